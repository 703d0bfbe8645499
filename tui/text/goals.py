"""A goal as lines, with a mark in the margin for what a step added, changed or removed."""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from itertools import groupby

from textual.content import Content

from ...core.proof.goal import Goal
from .layout import muted, styled
from .lean import lean

_MARKS = {"+": "success", "~": "warning", "-": "error", " ": "muted"}


def goal_lines(
    text: str, before: str | None = None, hidden: Collection[str] = (), brief: bool = False
) -> list[Content]:
    """`before` is the goal that the step began from. `brief` omits what the step left alone."""
    return list(_lines(text, before, frozenset(hidden), brief))


@lru_cache(maxsize=64)
def _lines(text: str, before: str | None, hidden: frozenset[str], brief: bool) -> list[Content]:
    goal = Goal.parse(text)
    old = Goal.parse(before) if before else goal
    marks, removed = _differences(old, goal)
    lines: list[Content] = []
    for hypothesis in goal.hypotheses:
        shown = (name for name in hypothesis.names if name not in hidden)
        for mark, names in groupby(shown, marks.__getitem__):
            if mark != " " or not brief:
                lines += _marked(mark, _hypothesis(list(names), hypothesis.type))
    if removed:
        lines += _marked("-", muted(" ".join(removed)).stylize("strike"))
    target = styled("⊢ ", "turnstile") + lean(goal.target).stylize_before("$target")
    return lines + _marked(" " if goal.target == old.target else "~", target.stylize("bold"))


def goals_lines(
    goals: Sequence[str],
    before: str | None = None,
    hidden: Collection[str] = (),
    brief: bool = False,
) -> list[Content]:
    """Several goals, each under its case."""
    lines: list[Content] = []
    for number, text in enumerate(goals, 1):
        if len(goals) > 1:
            case = Goal.parse(text).case
            lines.append(styled(f"case {case}" if case else f"goal {number}", "keyword"))
        lines += goal_lines(text, before, hidden, brief)
    return lines


def _hypothesis(names: list[str], kind: str) -> Content:
    if all("✝" in name for name in names):
        return muted(f"{' '.join(names)} : {kind}")
    parts = (styled(name, "muted" if "✝" in name else "hypothesis") for name in names)
    return Content(" ").join(parts) + muted(" : ") + lean(kind)


def _marked(mark: str, entry: Content) -> list[Content]:
    first, *rest = entry.split("\n")
    return [styled(f"{mark} ", _MARKS[mark]) + first, *(line.pad_left(2) for line in rest)]


def _differences(old: Goal, new: Goal) -> tuple[dict[str, str], list[str]]:
    """Each name's mark, and the names that are gone. Lean renumbers `✝` names, so stems count."""
    left = dict(_entries(old))
    marks: dict[str, str] = {}
    for name, entry in _entries(new):
        same = name if left.get(name) == entry else None
        if same is None and "✝" in name:
            same = next((other for other, known in left.items() if known == entry), None)
        if same:
            marks[name] = " "
            del left[same]
    for name in new.names:
        if name not in marks:
            marks[name] = "~" if left.pop(name, None) else "+"
    return marks, list(left)


def _entries(goal: Goal) -> Iterator[tuple[str, tuple[str, str]]]:
    for hypothesis in goal.hypotheses:
        for name in hypothesis.names:
            yield name, (name.partition("✝")[0], " ".join(hypothesis.type.split()))
