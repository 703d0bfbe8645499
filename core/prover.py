"""Searches a hole with nobody watching, and checks again a proof that was found elsewhere."""

import time
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from .lean.verifier import Finding, verify
from .proof.changes import Status
from .proof.nodes import Edge, Node
from .proof.placement import Edit
from .proof.plan import chosen, edges_of, follow
from .proof.tree import Tree
from .session import Session


class Result(msgspec.Struct, kw_only=True):
    file: str
    line: int
    column: int = 1
    decl: str
    status: Status
    proof: str | None = None
    seconds: float
    """The search and the final check."""
    tactics_tried: int = 0
    message: str = ""
    axioms: tuple[str, ...] = ()
    sources: tuple[str, ...] = ()
    """Those that offered the steps of the proof."""
    written: bool = False
    kept: bool = False
    """It was found by an earlier run, which was interrupted."""

    @property
    def accepted(self) -> bool:
        return self.status in ("proved", "conditional")


class _Step(NamedTuple):
    tactic: str
    source: str
    children: tuple[int, ...]


class Way(msgspec.Struct, frozen=True):
    """A proof apart from its tree and from its place in the file. Goals go by number."""

    roots: tuple[int, ...]
    steps: dict[int, _Step]

    @classmethod
    def of(cls, tree: Tree) -> Way:
        steps = {
            edge.node.id: _Step(edge.tactic, edge.run.source, edge.run.children)
            for edge in edges_of(follow(tree.top.children, chosen))
            if edge.node
        }
        return cls(tree.top.run.children, steps)


async def prove_hole(session: Session, file: str) -> Result:
    return (await _search(session, file))[0]


async def fill_hole(session: Session, file: str) -> tuple[Result, Edit | None]:
    """With the edit that the final check has passed, if there is a proof."""
    result, finding = await _search(session, file)
    if not result.accepted:
        return result, None
    if finding is None or finding.verdict != session.tree.verdict:
        finding = await _checked(session)
        result.status, result.message = finding.verdict.status, finding.verdict.message
    return result, finding.edit if result.accepted else None


async def retrace(session: Session, way: Way) -> Edit | None:
    """Run the steps in a new session, then the final check. None unless that accepts them."""
    runner, top = (await session.attached()).runner, session.tree.top
    plan: dict[Node, Edge] = {}
    seconds = runner.engine.limits.tactic_seconds
    pending = [(top, way.roots)]
    while pending:
        above, numbers = pending.pop()
        if not above.usable or len(above.children) != len(numbers):
            return None
        for node, number in zip(above.children, numbers, strict=True):
            if node in plan:
                continue
            if (step := way.steps.get(number)) is None:
                return None
            plan[node], _ = await runner.attempt(node, step.tactic, seconds, step.source, "kept")
            pending.append((plan[node], step.children))
    session.line.take(edges_of(follow(top.children, plan.get)))
    finding = await _checked(session)
    return finding.edit if finding.verdict.accepted else None


async def _checked(session: Session) -> Finding:
    advisor = await session.attached()
    finding = await verify(advisor.runner, chosen, advisor.resources.refuted)
    session.tree.apply(finding.verdict)
    return finding


async def _search(session: Session, file: str) -> tuple[Result, Finding | None]:
    began = time.monotonic()
    hole = session.hole
    result = Result(
        file=file, line=hole.line, column=hole.column, decl=hole.decl, status="open", seconds=0
    )
    if why := await _why_not_to_search(session):
        return replace(result, message=why), None
    attempt = await session.prove()
    verdict = await session.settle()
    result = replace(
        result,
        status=verdict.status,
        proof=verdict.proof or None,
        seconds=round(time.monotonic() - began, 3),
        tactics_tried=attempt.search.tried,
        message=verdict.message or attempt.message,
        axioms=verdict.axioms,
        sources=tuple(sorted({edge.run.source for edge in attempt.proof})),
    )
    return result, attempt.finding


async def _why_not_to_search(session: Session) -> str | None:
    """`def sort (xs : List Nat) : List Nat := sorry` is not to be "proved" by `exact xs`."""
    advisor = await session.attached()
    for root in session.tree.top.children:
        # A Lean that has only just started may need a second try.
        context = await advisor.context(root) or await advisor.context(root)
        if context is None:
            return "Lean cannot describe the goal in time"
        if context.facts.wants_value:
            return "the hole wants a value, and a search would give just any: fill it yourself"
    return None
