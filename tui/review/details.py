"""The review's text: about a row, about a moment, and about where the time went."""

from textual.content import Content

from ...core.proof import changes as c
from ...core.store.costs import Costs
from ...core.store.moment import Moment, Visits
from ..text.goals import goals_lines
from ..text.layout import muted, styled
from ..text.lean import lean_lines, tactic_line
from ..text.outcomes import counterexample_lines, failure_lines, note_lines, result_lines
from ..text.plain import counted
from .tree import goal_badge, step_badge


def goal_details(moment: Moment, node: int) -> list[Content]:
    lines = goals_lines(moment.goals(node))
    lines += [*counterexample_lines(moment.counterexample(node)), *note_lines(moment.note(node))]
    tried = counted(len(moment.edges(node)), "tactic")
    facts = muted(f" · {tried} tried{_visits(moment.node_visits(node))}")
    return [*lines, goal_badge(moment, node).label + facts]


def step_details(moment: Moment, edge: int) -> list[Content]:
    run, (status, message) = moment.run(edge), moment.outcome(edge)
    assert run.node is not None
    origin = f"from {run.source}" + (f", run by {run.by}" if run.by != run.source else "")
    facts = f" · {origin} · score {run.score:.3g} · {run.seconds * 1000:.0f} ms"
    badge = step_badge(moment, edge).label + muted(facts + _visits(moment.edge_visits(edge)))
    if status == "ok":
        goals = [goal for child in run.children for goal in moment.goals(child)]
        result = result_lines(goals, moment.goals(run.node)[0], message, brief=True)
    else:
        result = failure_lines(message)
    return [*lean_lines(run.tactic), badge, *result]


def event(moment: Moment, unchecked: bool) -> Content:
    """What had just happened."""

    def about(words: str, edge: int | None) -> Content:
        return muted(words) + tactic_line("" if edge is None else moment.run(edge).tactic)

    match moment.history.change(moment.at - 1):
        case c.Iteration(strategy, _, edge, why):
            parts = ", ".join(f"{name} {value:g}" for name, value in why)
            return about(f"{strategy}{f' ({parts})' * bool(parts)} tried ", edge)
        case c.Chosen(_, edge):
            return about("took a step back" if edge is None else "took ", edge)
        case c.Noted(_, text):
            return muted("noted ") + Content(" ".join(text.split()))
        case c.EdgeBanned(edge, banned):
            return about("banned " if banned else "allowed ", edge)
        case c.EdgeMarked(edge, status):
            return about(f"marked as {status}: ", edge)
        case c.Verdict(status, message):
            words = f"{status}{' (unchecked)' * unchecked} {' '.join(message.split())}"
            return muted("verdict: ") + Content(words)
        case _:
            opening = moment.at == moment.history.stops[0]
            return muted("the hole was opened" if opening else "the end of the session")


def cost_lines(costs: Costs, taken: list[c.EdgeAdded]) -> list[Content]:
    lines = [styled("The line, and who found each step", "keyword")]
    steps = [muted(f"{run.source:<12}{run.by:<12}") + tactic_line(run.tactic) for run in taken]
    lines += steps or [muted("No step has been taken.")]
    table = costs.lines()
    for above, line in zip(["-", *table], table, strict=False):
        lines.append(Content(line) if above else styled(line, "keyword"))
    return lines


def _visits(visits: Visits) -> str:
    return f" · {counted(visits.times, 'visit')}, value {visits.mean:z.2f}" if visits.times else ""
