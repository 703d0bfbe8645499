"""
A `mutual` block is one command, and an engine's check excuses all the other holes of a command.
But those of another declaration leave that one unfinished, so a proof may not rest on it.
"""

from ..proof.site import Hole
from .engine import Engine
from .holes import holes_in
from .lsp.declarations import Declaration
from .lsp.document import Document
from .lsp.lexer import names


async def unfinished_siblings(engine: Engine, hole: Hole, script: str) -> tuple[str, ...]:
    """Those that the hole's declaration names, or names by way of others, with `script` in it."""
    if "mutual" not in engine.text:
        return ()
    document = Document(engine.text)
    start, stop = map(document.lines.offset, (hole.site.start, hole.site.stop))
    command = next((c for c in document.commands if c.start <= start <= c.stop), None)
    if command is None or (own := command.around(start)) is None:
        return ()
    text, reached = document.text, list[Declaration]()
    pending = [f"{text[own.statement[0] : start]} {script}\n{text[stop : own.stop]}"]
    while pending:
        # By the last part of a name, since `t.size_pos` may mean `Tree.size_pos`.
        parts = {part for name in names(pending.pop()) for part in name.split(".")}
        for each in command.declarations:
            if each is not own and each not in reached and each.name.rpartition(".")[2] in parts:
                reached.append(each)
                pending.append(text[each.statement[0] : each.stop])
    if not reached:
        return ()
    holes = await holes_in(engine, hole.command, hole.hide)
    owners = {command.around(document.lines.offset(each.site.start)) for each in holes}
    return tuple(sorted(each.name for each in reached if each in owners))
