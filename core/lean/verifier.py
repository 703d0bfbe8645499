"""The final check, and what its findings mean. Nothing else may call a proof `proved`."""

from dataclasses import dataclass

import msgspec
from msgspec.structs import replace

from ..child import ChildRefused
from ..proof import changes as c
from ..proof.nodes import Edge
from ..proof.placement import Edit
from ..proof.plan import Plan, Step, edges_of, follow, walk
from ..proof.script import Style, fill, script
from .runner import TRUSTED, Runner
from .siblings import unfinished_siblings
from .supervisor import Restarted
from .wire import LIMIT, Checked

_USUAL_AXIOMS = ("propext", "Classical.choice", "Quot.sound")


@dataclass(frozen=True)
class Finding:
    verdict: c.Verdict
    """`open` says that Lean takes the script as far as it goes."""
    edit: Edit
    tainted: tuple[str, ...] = ()
    """The theorems through which the proof rests on a `sorry`."""

    @property
    def failed(self) -> bool:
        return self.verdict.status in ("error", "limit")


async def verify(runner: Runner, plan: Plan, refuted: set[str]) -> Finding:
    """Check the plan in the best style that Lean takes, with `sorry` at the goals it leaves."""
    tree, engine = runner.tree, runner.engine
    slot, steps = tree.top.run.slots[0], follow(tree.top.children, plan)
    findings: dict[Edit, Finding] = {}
    for style in Style:
        edit = fill(engine.text, slot, steps, style)
        if edit in findings:
            continue
        checked = await _check(runner, edit)
        if isinstance(checked, str):
            return Finding(c.Verdict("limit", checked), edit)
        if not checked.errors and (
            siblings := await unfinished_siblings(engine, runner.hole, edit.text)
        ):
            unfinished = tuple(sorted({*checked.unfinished, *siblings}))
            checked = replace(checked, unfinished=unfinished, tainted=checked.tainted + siblings)
        verdict = _judge(checked, steps, "\n".join(script(slot, steps, style)), refuted)
        findings[edit] = finding = Finding(verdict, edit, checked.tainted)
        if not checked.errors:
            return finding
    return next(iter(findings.values()))


async def reject_culprit(runner: Runner, plan: Plan, finding: Finding, refuted: set[str]) -> Edge:
    """Mark the first step with which the plan fails, found by halving."""
    edges = edges_of(follow(runner.tree.top.children, plan))
    passes, fails = 0, len(edges)
    # Past a limit, each further check would cost as much again.
    while passes + 1 < fails and finding.verdict.status != "limit":
        middle = (passes + fails) // 2
        first = {edge.node: edge for edge in edges[:middle]}
        if (part := await verify(runner, first.get, refuted)).failed:
            fails, finding = middle, part
        else:
            passes = middle
    runner.tree.apply(c.EdgeMarked(edges[fails - 1].id, "rejected", finding.verdict.message))
    return edges[fails - 1]


async def _check(runner: Runner, edit: Edit) -> Checked | str:
    """Or else the limit that the check passed."""
    seconds = runner.engine.limits.check_seconds
    cause = ""
    for _ in range(4):
        try:
            return await runner.engine.check(runner.hole, edit.start, edit.stop, edit.text, seconds)
        except TimeoutError:
            return f"the final check passed its time limit of {seconds:g} s"
        except (ChildRefused, msgspec.ValidationError) as refusal:
            return f"the final check could not run: {refusal}"
        except Restarted as restart:
            cause = f"{restart} in the final check"
    return cause


def _judge(checked: Checked, steps: tuple[Step, ...], proof: str, refuted: set[str]) -> c.Verdict:
    if checked.errors:
        return c.Verdict("limit" if LIMIT.search(checked.errors[0]) else "error", checked.errors[0])
    recursive = any(edge.run.recursive for edge in edges_of(steps))
    if recursive and checked.old_errors:
        why = "Lean does not check a recursive call while the declaration has another error"
        return c.Verdict("error", f"{why}: {checked.old_errors[0]}")
    typed = all(edge.run.source in TRUSTED for edge in edges_of(steps))
    if (false := refuted.intersection(checked.unfinished)) and not typed:
        return c.Verdict("error", f"the proof rests on {min(false)}, which is false")
    if any(step.edge is None for step in walk(steps)):
        return c.Verdict("open")
    if checked.is_open:
        return c.Verdict("error", "the proof leaves a goal, or a `sorry`")
    axioms = tuple(axiom for axiom in checked.axioms if axiom not in _USUAL_AXIOMS)
    doubts = [f"the declaration has an error elsewhere: {text}" for text in checked.old_errors[:1]]
    if checked.unfinished and not doubts:
        doubts.append(f"rests on {', '.join(checked.unfinished)}, which is not finished")
    if recursive and checked.termination_open:
        doubts.append("the recursive call rests on the open `decreasing_by`")
    doubts += checked.doubts
    notes = [*doubts, *([f"uses the axioms {', '.join(axioms)}"] if axioms else [])]
    return c.Verdict(
        "conditional" if doubts else "proved", "; ".join(notes), axioms, checked.unfinished, proof
    )
