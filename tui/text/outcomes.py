"""What Lean made of a step, a goal or a proof. Each state has a glyph as well as a colour."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.content import Content

from ...core.proof.changes import Verdict
from ...core.proof.goal import IDENTIFIER, split_rename
from ...core.proof.nodes import Closure, Edge, Node
from ...core.proof.tree import Tree
from .goals import goals_lines
from .layout import muted, prose, spread, styled
from .lean import tactic_line
from .plain import counted


class Badge(NamedTuple):
    glyph: str
    word: str
    role: str

    @property
    def mark(self) -> Content:
        return styled(self.glyph, self.role)

    @property
    def label(self) -> Content:
        return styled(f"{self.glyph} {self.word}", self.role)


STATUSES = {
    "proved": Badge("✓", "proved", "success"),
    "conditional": Badge("◐", "conditional", "warning"),
    "open": Badge("○", "open", "muted"),
    "unchecked": Badge("?", "unchecked", "muted"),
    "refuted": Badge("↯", "false", "error"),
    "error": Badge("✗", "error", "error"),
    "limit": Badge("✗", "limit", "warning"),
}
BANNED = Badge("⊘", "banned", "muted")
_LOOP = "It leaves a goal that this line has already had."


def step_line(edge: Edge) -> Content:
    """For a row. A `rename_i` would fill it, so the goal's own `✝` names stand in."""
    if edge.run.slots and "\n" in edge.tactic:
        # The later lines hold the `sorry`s, which are goals with rows of their own.
        return tactic_line(edge.tactic.partition("\n")[0]) + muted(" …")
    names, tactic = split_rename(edge.tactic)
    if edge.node is None or not names or len(names) > len(edge.node.goal.aliases):
        return tactic_line(edge.tactic)
    unnamed = dict(zip(reversed(names), reversed(edge.node.goal.aliases), strict=False))
    unnamed.pop("_", None)
    shown = IDENTIFIER.sub(lambda word: unnamed.get(word[0], word[0]), tactic)
    return tactic_line(edge.tactic if shown == tactic else shown)


def step_row(left: Content, edge: Edge | None, right: Content, width: int) -> Content:
    """`left` ends in the step. Cut short, a proof of several lines would look like its first."""
    room = width - (right.cell_length + 1 if right else 0)
    if edge and "\n" in edge.tactic and not edge.run.slots and left.cell_length > room:
        left = spread(left, muted(counted(len(edge.tactic.split("\n")), "line")), room)
    return spread(left, right, width)


def step_badge(tree: Tree, edge: Edge) -> Badge:
    if edge.banned:
        return BANNED
    if edge.status != "ok":
        return Badge("✗", edge.status, "error")
    if any(child.counterexample is not None for child in edge.children):
        return Badge("↯", "false", "error")
    match tree.closure(edge):
        case Closure.CLOSED:
            return Badge("✓", "solvable" if edge.children else "closes", "success")
        case Closure.CONDITIONAL:
            return Badge("◐", "solvable" if edge.children else "closes", "warning")
        case Closure.OPEN:
            return Badge("→", counted(len(edge.goals), "goal"), "accent")


def goal_badge(node: Node) -> Badge:
    if node.counterexample is not None:
        return STATUSES["refuted"]
    closed = (STATUSES["open"], STATUSES["conditional"], STATUSES["proved"])[node.closure]
    return closed._replace(word="closed") if node.closure else closed


def result_lines(goals: Sequence[str], before: str, message: str, brief: bool) -> list[Content]:
    """Of a tactic that ran: its goals, then its warnings and traces."""
    left = goals_lines(goals, before, brief=brief) or [styled("✓ No goals are left.", "success")]
    return left + prose(message, "warning")


def failure_lines(message: str) -> list[Content]:
    """Lean has no word against a step that only loops."""
    return prose(message or _LOOP, "error")


def step_lines(tree: Tree, edge: Edge, brief: bool) -> list[Content]:
    if edge.status != "ok" or edge.node is None:
        return failure_lines(edge.message)
    lines = result_lines(edge.goals, edge.node.goals[0], edge.message, brief)
    if unfinished := sorted(tree.unfinished.intersection(edge.run.uses)):
        lines += prose(f"◐ It uses {', '.join(unfinished)}, which rests on a sorry.", "warning")
    refuted = (counterexample_lines(child.counterexample) for child in edge.children)
    return [line for each in refuted for line in each] + lines


def counterexample_lines(example: str | None) -> list[Content]:
    if example is None:
        return []
    return prose(f"↯ This goal is false{f': {example}' if example else '.'}", "error")


def note_lines(note: str) -> list[Content]:
    return prose(f"✎ {note}" if note else "", "warning")


def verdict_lines(verdict: Verdict) -> list[Content]:
    """For a line with no goal left. Until the final check has spoken, it is not called proved."""
    if verdict.status == "proved":
        lines = [styled("✓ Proved.", "success").stylize("bold") + " Lean's kernel accepts it."]
    elif verdict.status == "conditional":
        rests = f" It rests on {', '.join(verdict.unfinished)}, still a sorry."
        lines = [styled("◐ Conditional.", "warning").stylize("bold") + rests]
    elif verdict.message:
        lines = prose(verdict.message, "error")
    else:
        lines = [muted("No goals are left. Lean is checking the whole proof…")]
    axioms = f"Further axioms: {', '.join(verdict.axioms)}" if verdict.axioms else ""
    return lines + prose(axioms, "warning")
