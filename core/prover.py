"""Searches holes with nobody watching: one hole, or each hole of a file in turn."""

import time
from collections.abc import AsyncGenerator, Callable

import msgspec

from .errors import ProofwalkError
from .lean.holes import holes_in
from .lean.relocate import relocate
from .lean.target import Target
from .proof.changes import Status
from .proof.site import Hole
from .session import Session
from .store.records import Recorder
from .workspace import Workspace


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

    @property
    def accepted(self) -> bool:
        return self.status in ("proved", "conditional")


async def prove_hole(session: Session, file: str) -> Result:
    began = time.monotonic()
    hole = session.hole
    if await _wants_a_value(session):
        why = "the hole wants a value, and a search would give just any: fill it yourself"
        return Result(
            file=file, line=hole.line, decl=hole.decl, status="open", seconds=0, message=why
        )
    attempt = await session.prove()
    verdict = await session.settle()
    return Result(
        file=file,
        line=hole.line,
        column=hole.column,
        decl=hole.decl,
        status=verdict.status,
        proof=verdict.proof or None,
        seconds=round(time.monotonic() - began, 3),
        tactics_tried=attempt.search.tried,
        message=verdict.message or attempt.message,
        axioms=verdict.axioms,
        sources=tuple(sorted({edge.run.source for edge in attempt.proof})),
    )


async def _wants_a_value(session: Session) -> bool:
    """`def sort (xs : List Nat) : List Nat := sorry` is not to be "proved" by `exact xs`."""
    context = await (await session.attached()).context(session.cursor)
    return context is not None and context.facts.wants_value


async def prove_file(
    workspace: Workspace, target: Target, write: bool, recorder: Callable[[], Recorder | None]
) -> AsyncGenerator[Result]:
    """In file order. A proof that is written is there for the holes below it."""
    holes = [hole async for hole in workspace.holes(target)]
    if write and any(hole.hide is not None for hole in holes):
        raise ProofwalkError(
            f"{target} is already proved, and --write does not replace a finished proof."
        )
    read = expected = workspace.text
    for number, listed in enumerate(holes):
        if workspace.text == read:
            hole = listed
        elif workspace.text == expected:
            hole = await _after_writes(workspace, holes[number:])
        else:
            hole = await relocate(workspace.engine, listed, read)
        if hole is None:
            continue
        async with await Session.open(workspace, hole, recorder()) as session:
            result = await prove_hole(session, str(target.path))
            if write and result.accepted:
                try:
                    verdict = await session.write()
                    result.status, result.message, result.written = (
                        verdict.status,
                        verdict.message,
                        True,
                    )
                except ProofwalkError as error:
                    result.status, result.message = "error", str(error)
                if result.written and session.source == expected:
                    expected = workspace.text
        # Callers know a hole by where it stood when they asked.
        result.line, result.column = listed.line, listed.column
        yield result


async def _after_writes(workspace: Workspace, left: list[Hole]) -> Hole | None:
    """Our own writes leave each command its number, and a declaration's later holes their order."""
    first = left[0]
    from_end = sum((hole.command, hole.decl) == (first.command, first.decl) for hole in left)
    found = [
        hole for hole in await holes_in(workspace.engine, first.command) if hole.decl == first.decl
    ]
    return found[-from_end] if from_end <= len(found) else None
