"""Finds a file's holes, elaborating no more of it than the target needs."""

import asyncio
import itertools
from collections import deque
from collections.abc import AsyncGenerator

from msgspec.structs import replace

from ..errors import ProofwalkError
from ..proof.site import Hole, Position
from . import wire
from .engine import Engine, Handle
from .target import Target


class NoHole(ProofwalkError):
    pass


async def commands(engine: Engine, first: int = 0) -> AsyncGenerator[tuple[int, wire.Outline]]:
    for index in itertools.count(first):
        outline = await engine.outline(index)
        if outline is None:
            return
        yield index, outline


async def first_command(engine: Engine) -> Position:
    """Where the imports end."""
    outline = await engine.outline(0)
    return outline.start if outline else Position(1, 0)


async def holes_in(engine: Engine, command: int, hide: int | None = None) -> list[Hole]:
    scan, child = await engine.scan(command, hide)
    engine.drop(Handle(child, group.state) for found in scan.holes for group in found.groups)
    return [
        Hole(found.slot.site, found.decl, goals, command, hide)
        for found in scan.holes
        if (goals := tuple(goal for group in found.groups for goal in group.goals))
    ]


async def numbered(engine: Engine, hole: Hole) -> Hole:
    """The engines may count a file's commands differently, and a saved hole may be the other's."""

    def holds(outline: wire.Outline | None) -> bool:
        return outline is not None and outline.start <= hole.site.start <= outline.stop

    if not holds(await engine.outline(hole.command)):
        async for index, outline in commands(engine):
            if holds(outline):
                return replace(hole, command=index)
    return hole


async def all_holes(engine: Engine, jobs: int = 2, first: int = 0) -> AsyncGenerator[Hole]:
    """In file order. Every proof is elaborated, since one without a `sorry` may leave goals."""
    ahead: deque[asyncio.Task[list[Hole]]] = deque()
    try:
        async for index, _ in commands(engine, first):
            ahead.append(asyncio.create_task(holes_in(engine, index)))
            while ahead and (len(ahead) > jobs or ahead[0].done()):
                for hole in await ahead.popleft():
                    yield hole
        while ahead:
            for hole in await ahead.popleft():
                yield hole
    finally:
        for task in ahead:
            task.cancel()


async def find_holes(engine: Engine, target: Target, jobs: int = 2) -> AsyncGenerator[Hole]:
    """Raises `NoHole` if a line or a name selects none. A whole file may have none."""
    if target.line is not None:
        yield await _at_line(engine, target, target.line)
    elif target.decl is not None:
        for hole in await _in_declaration(engine, target, target.decl):
            yield hole
    else:
        async for hole in all_holes(engine, jobs):
            yield hole


async def first_hole(engine: Engine, target: Target, quickly: bool = False) -> Hole:
    """`quickly` looks for a `sorry` first, and may pass over a proof that leaves goals."""
    if quickly and target.line is None and target.decl is None:
        async for hole in sorries_from(engine, 0, 1):
            return hole
    holes = find_holes(engine, target)
    try:
        return await anext(holes)
    except StopAsyncIteration:
        raise await no_hole(engine) from None
    finally:
        await holes.aclose()


async def sorries_from(engine: Engine, command: int, by: int) -> AsyncGenerator[Hole]:
    """Onward or back from a command, passing over the proofs that have no `sorry`."""
    for index in itertools.count(command, by):
        if index < 0 or (outline := await engine.outline(index)) is None:
            return
        for hole in (await holes_in(engine, index))[::by] if outline.has_sorry else ():
            yield hole


async def no_hole(engine: Engine) -> NoHole:
    """An error may be what keeps Lean from reaching a `sorry`."""
    async for index, _ in commands(engine):
        if why := await first_error(engine, index):
            return NoHole(f"{engine.path} has no hole that Lean reaches.{why}")
    return NoHole(f"{engine.path} has no hole. Put `sorry` where a proof is wanted.")


async def first_error(engine: Engine, command: int, hide: int | None = None) -> str:
    """A sentence to add to a message, after a space. Empty if the command has no error."""
    errors = (await engine.scan(command, hide))[0].errors
    return "".join(f" Line {e.position.line} has an error: {e.text}" for e in errors[:1])


async def _at_line(engine: Engine, target: Target, line: int) -> Hole:
    around: list[Hole] = []
    why = ""
    async for index, outline in commands(engine):
        if outline.start.line <= line <= outline.stop.line:
            around += await holes_in(engine, index)
            why = why or ("" if around else await first_error(engine, index))
        if outline.stop.line > line or (around and target.column is None):
            break
    on_line = [hole for hole in around if hole.line == line]
    column = target.column or 0
    reached = [hole for hole in on_line if column <= hole.site.stop.column + 1]
    if found := reached or on_line[-1:] or around:
        return found[0]
    raise NoHole(f"{target}: no hole on this line or in a declaration around it.{why}")


async def _in_declaration(engine: Engine, target: Target, name: str) -> list[Hole]:
    """The full name wins. Otherwise the name may leave out namespaces, if that leaves no doubt."""
    matches: list[tuple[int, wire.Declared]] = []
    async for index, outline in commands(engine):
        if exact := [(index, d) for d in outline.declares if d.name == name]:
            matches = exact
            break
        matches += [(index, d) for d in outline.declares if d.name.endswith(f".{name}")]
    if not matches:
        raise NoHole(f"{target.path} has no declaration named {name}.")
    if len(matches) > 1:
        names = ", ".join(declared.name for _, declared in matches)
        raise NoHole(f"{target}: the name could mean {names}.")
    index, declared = matches[0]

    def own(holes: list[Hole]) -> list[Hole]:
        return [hole for hole in holes if f"{hole.decl}.".startswith(f"{declared.name}.")]

    holes = own(await holes_in(engine, index))
    if not holes and declared.hide is not None:
        holes = own(await holes_in(engine, index, declared.hide))
    if not holes:
        raise NoHole(f"{target}: this declaration has no hole.{await first_error(engine, index)}")
    return holes
