"""What the detail pane says about a step, a goal, a typed tactic or a turn of the search."""

from textual.content import Content

from ...core.lean.wire import Outcome
from ...core.proof.changes import Iteration
from ...core.proof.nodes import Edge, Node
from ...core.proof.tree import Tree
from ..text.goals import goals_lines
from ..text.layout import fitted, muted, prose, styled
from ..text.lean import lean_line, script_lines, tactic_line
from ..text.outcomes import (
    counterexample_lines,
    note_lines,
    result_lines,
    step_badge,
    step_line,
    step_lines,
)
from ..text.plain import counted

Detail = tuple[Content, list[Content]]


def of_step(tree: Tree, edge: Edge, width: int, brief: bool) -> Detail:
    """A tactic that is too long for the heading is given in full above its goals."""
    lines = step_lines(tree, edge, brief)
    word = "After" if edge.status == "ok" else "Lean refuses"
    if "\n" in edge.tactic or len(edge.tactic) + len(word) + 8 > width:
        script = script_lines(edge.tactic)
        what = f"these {len(script)} lines" if len(script) > 1 else "this tactic"
        return Content(f"{word} {what}"), script + lines
    return Content(f"{word} ") + tactic_line(edge.tactic), lines


def of_goal(node: Node) -> Detail:
    """Its row also stands for the step taken there, which the row may have cut short."""
    taken = [muted("The step taken"), *script_lines(node.chosen.tactic)] if node.chosen else []
    heading = "That goal"
    if node.visits:
        heading += f" · {counted(node.visits, 'visit')} · value {node.value_sum / node.visits:.2f}"
    return Content(heading), [
        *note_lines(node.note),
        *goals_lines(node.goals),
        *counterexample_lines(node.counterexample),
        *taken,
    ]


def of_typed(node: Node, outcome: Outcome | None, is_checking: bool, brief: bool) -> Detail:
    dots = muted(" …" if is_checking else "")
    if outcome is None:
        hint = "Lean checks the tactic as you type. \\to gives →, and \\<> gives ⟨⟩."
        return Content("Your tactic") + dots, [muted(hint)]
    message = "\n".join(outcome.messages).strip()
    if outcome.status != "ok":
        return styled("✗ Your tactic fails", "error") + dots, prose(message, "error")
    goals = [goal for group in outcome.subgoals for goal in group.goals]
    heading = styled("✓ Your tactic ", "success") + styled(
        f"leaves {counted(len(goals), 'goal')}" if goals else "closes the goal", "success"
    )
    return heading + dots, result_lines(goals, node.goals[0], message, brief)


def of_turn(tree: Tree, turn: Iteration, width: int, in_full: bool) -> Detail:
    """One line a part, so that the eye can stay in one place from step to step."""
    path = Content(" › ").join(step_line(tree.edges[id]) for id in turn.path)
    why = "  ".join(f"{name} {part:g}" for name, part in turn.why)
    parts = {
        "selected": path or Content("the start"),
        "its goal": "⊢ " + lean_line(tree.nodes[turn.node].goal.target),
        "why": Content(why or "the only choice"),
    }
    said: list[Content] = []
    if turn.edge is not None:
        edge = tree.edges[turn.edge]
        said = step_lines(tree, edge, True) if in_full else []
        parts["tried"] = step_line(edge)
        parts["Lean said"] = step_badge(tree, edge).label + muted(
            " " + " ".join(edge.message.split())
        )
    parts["backed up"] = Content(" ← ".join(f"{value:g}" for value in turn.values))
    lines = [fitted(muted(f"{name:10}") + part, width) for name, part in parts.items()]
    return Content("The search's last turn"), [*lines, *said]
