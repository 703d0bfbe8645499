"""
A `mutual` block, or a declaration with its `where`, is one command, and an engine's check excuses
all the other holes of a command. But those of another declaration leave that one unfinished, so a
proof may not rest on it.
"""

from collections.abc import Iterator
from typing import NamedTuple

from ..proof.site import Hole, Text
from .engine import Engine
from .holes import holes_in
from .syntax.declarations import Declaration
from .syntax.document import Document
from .syntax.lexer import names


class _Part(NamedTuple):
    name: str
    start: int
    stop: int


async def unfinished_siblings(engine: Engine, hole: Hole, script: str) -> tuple[str, ...]:
    """Those that the hole's declaration names, or names by way of others, with `script` in it."""
    outline = await engine.outline(hole.command)
    if outline is None:
        return ()
    source = Text(engine.text).between(outline.start, outline.stop)
    if "mutual" not in source and "where" not in source:
        return ()
    document = Document(engine.text)
    start, stop = map(document.lines.offset, (hole.site.start, hole.site.stop))
    commands = (c for c in document.commands if c.start <= start <= c.stop)
    parts = [part for c in commands for each in c.declarations for part in _parts(each)]

    def around(at: int) -> _Part | None:
        return next((part for part in reversed(parts) if part.start <= at <= part.stop), None)

    if (own := around(start)) is None:
        return ()
    text, reached = document.text, list[_Part]()
    pending = [f"{text[own.start : start]} {script}\n{text[stop : own.stop]}"]
    while pending:
        # By the last part of a name, since `t.size_pos` may mean `Tree.size_pos`.
        words = {word for name in names(pending.pop()) for word in name.split(".")}
        for each in parts:
            if each is not own and each not in reached and each.name.rpartition(".")[2] in words:
                reached.append(each)
                pending.append(text[each.start : each.stop])
    holes = await holes_in(engine, hole.command, hole.hide) if reached else []
    owners = {around(document.lines.offset(each.site.start)) for each in holes}
    return tuple(sorted(each.name for each in reached if each in owners))


def _parts(declaration: Declaration) -> Iterator[_Part]:
    starts = [(declaration.statement[0], declaration.name), *declaration.helpers]
    stops = [*(start for start, _ in declaration.helpers), declaration.stop]
    for (start, name), stop in zip(starts, stops, strict=True):
        yield _Part(name, start, stop)
