"""
Writes a way through the tree as a tactic script.

What reads best rests on guesses about Lean's grammar. So there are plainer styles to fall back on,
and the final check chooses.
"""

import re
from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto

from .goal import IDENTIFIER, split_rename, with_rename
from .placement import WIDTH, Edit, Lines, bullet, indent, place
from .plan import Step
from .site import Slot

_TAKES_ARMS = re.compile(r"(induction|cases|fun_induction|fun_cases) (?!.*( with\b|;|--)).*")


class Style(Enum):
    NEAT = auto()
    """With `induction ... with` arms and `<;>`."""
    BULLETS = auto()
    BRACKETED = auto()
    """Bullets, and in brackets wherever the script is put."""


def script(slot: Slot, steps: Sequence[Step], style: Style = Style.NEAT) -> Lines:
    """The tactics for a hole. Where Lean passes it more than once, they serve every visit."""
    rest = iter(steps)
    bodies = [tuple(_sequence([next(rest) for _ in range(n)], style)) for n in slot.visits]
    distinct = sorted(dict.fromkeys(bodies), key=lambda body: "sorry" in "\n".join(body))
    if len(distinct) == 1:
        return list(distinct[0])
    if all(len(body) == 1 and not re.search(r"\||--", body[0]) for body in distinct):
        line = f"solve | {' | '.join(body[0] for body in distinct)}"
        if len(line) < WIDTH * 2 // 3:
            return [line]
    return ["solve", *(line for body in distinct for line in bullet(list(body), "|"))]


def as_tactic(step: Step, style: Style) -> str:
    """A step and all that is below it."""
    return "\n".join(_lines(step, style))


def fill(text: str, slot: Slot, steps: Sequence[Step], style: Style = Style.NEAT) -> Edit:
    """The edit that puts the steps into a hole of `text`."""
    return place(text, slot.site, script(slot, steps, style), style != Style.BRACKETED)


def _sequence(steps: Sequence[Step], style: Style) -> Lines:
    """Goals that share a metavariable cannot be focused one at a time, and so get no bullet."""
    lines: Lines = []
    for step in steps:
        own = _lines(step, style)
        lines += own if len(steps) == 1 or len(step.node.goals) > 1 else bullet(own)
    return lines


def _lines(step: Step, style: Style, tactic: str | None = None) -> Lines:
    lines: Lines = []
    # A loop, since a person's line may be longer than Python's stack.
    while step.edge:
        text, rest = with_slots_filled(step, tactic or step.edge.tactic, style)
        names, bare = split_rename(text) if style == Style.NEAT else ([], text)
        lines += [f"rename_i {' '.join(names)}"] if names else []
        may_join = style == Style.NEAT and len(step.node.goals) == 1 and rest and "\n" not in bare
        if may_join and (joined := _arms(step, bare, rest) or _combined(bare, rest)):
            return lines + joined
        lines += bare.split("\n")
        if len(rest) != 1:
            return lines + _sequence(rest, style)
        step, tactic = rest[0], None
    return lines + ["sorry"] * len(step.node.goals)


def with_slots_filled(step: Step, text: str, style: Style) -> tuple[str, Sequence[Step]]:
    """The step's tactic with scripts for its own `sorry`s, and the steps that come after it."""
    assert step.edge
    edits: list[Edit] = []
    rest = step.children
    for slot in step.edge.run.slots:
        count = sum(slot.visits)
        edits.append(fill(text, slot, rest[:count], style))
        rest = rest[count:]
    for edit in reversed(edits):
        text = edit.applied_to(text)
    return text, rest


def _combined(tactic: str, children: Sequence[Step]) -> Lines:
    """`tactic <;> closer`, where every branch is closed alike."""
    closers = {c.edge.tactic if c.edge and not c.children else "\n" for c in children}
    line = f"{tactic} <;> {next(iter(closers))}"
    simple = not re.search(r"\n|(?<!<);|--|\bby\b|=>|\bfirst\b|\btry\b|\?_ <;>", line)
    single = all(len(child.node.goals) == 1 for child in children)
    fits = len(children) > 1 and len(closers) == 1 and len(line) < WIDTH - 10
    return [line] if simple and single and fits else []


def _arms(step: Step, tactic: str, children: Sequence[Step]) -> Lines:
    """`induction x with | ...`, whose arms give the names that a `rename_i` would have given."""
    tags = [child.node.goal.case.rpartition(".")[2] for child in children]
    distinct = len(set(tags)) == len(tags) and all(map(IDENTIFIER.fullmatch, tags))
    if not _TAKES_ARMS.fullmatch(tactic) or not distinct or _combined(tactic, children):
        return []
    if any(len(child.node.goals) > 1 for child in children):
        return []
    lines = [f"{tactic} with"]
    for tag, child in zip(tags, children, strict=True):
        head, body = _arm(step, tactic, child)
        head = " ".join(["|", tag, *head, "=>"])
        short = len(body) == 1 and len(head) + len(body[0]) < WIDTH - 10
        lines += [f"{head} {body[0]}"] if short else [head, *indent(body, 2)]
    return lines if len(children) > 1 or lines[1].split()[2] != "=>" else []


def _arm(step: Step, tactic: str, child: Step) -> tuple[list[str], Lines]:
    names, bare = split_rename(child.edge.tactic) if child.edge else ([], "")
    if not names or (child.edge and child.edge.run.slots):
        return [], _lines(child, Style.NEAT)
    unnamed = list(child.node.goal.aliases)
    given = dict(zip(reversed(unnamed), reversed(names), strict=False))
    old = Counter(_stem(name) for name in step.node.goal.aliases)
    old.subtract(
        _stem(name) for name, alias in step.node.goal.aliases.items() if alias in tactic.split()
    )
    fields: list[str] = []
    for name in unnamed:
        old[_stem(name)] -= 1
        if old[_stem(name)] < 0:
            fields.append(name)
    head = [given.get(name, "_") for name in fields]
    left = [given.get(n, "_") for n in unnamed if n not in fields or n not in given]
    return head, _lines(child, Style.NEAT, with_rename(left, bare))


def _stem(name: str) -> str:
    return name.partition("✝")[0]
