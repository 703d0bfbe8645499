"""Finds a hole again after its file has changed."""

import difflib

from ..proof.site import Hole, Text
from .engine import Engine
from .holes import commands, holes_in


async def relocate(engine: Engine, hole: Hole, old: str) -> Hole | None:
    """
    A hole of the same declaration: the one on the same line of text, or else one with the same
    goals, or else the only one. A finished proof is found again only if its text is as it was.
    """
    before, after = Text(old), Text(engine.text)
    line = _moved_line(before.lines, after.lines, hole.line)
    found: list[Hole] = []
    async for index, outline in commands(engine):
        named = [d for d in outline.declares if f"{hole.decl}.".startswith(f"{d.name}.")]
        if hole.hide is not None:
            found += [
                h
                for d in named
                if d.hide is not None
                for h in await holes_in(engine, index, d.hide)
            ]
        elif named or (
            not outline.declares
            and (line is None or outline.start.line <= line <= outline.stop.line)
        ):
            found += await holes_in(engine, index)
        found = [
            h for h in found if h.decl == hole.decl and (h.hide is None) == (hole.hide is None)
        ]
        if found and (named or line is not None):
            break
    if hole.hide is not None:
        proof = before.between(hole.site.start, hole.site.stop)
        return next((h for h in found if after.between(h.site.start, h.site.stop) == proof), None)
    in_place = [h for h in found if (h.line, h.column) == (line, hole.column)]
    alike = sorted(
        (h for h in found if h.goals == hole.goals), key=lambda h: abs(h.line - hole.line)
    )
    reworded = [
        h
        for h in found
        if len(found) == 1 and h.decl != "example" and _same_spot(before, hole, after, h)
    ]
    return next(iter(in_place or alike or reworded), None)


def _same_spot(before: Text, old: Hole, after: Text, new: Hole) -> bool:
    """The statement was edited on the hole's own line, and what follows the hole was not."""
    rest = before.lines[old.site.stop.line - 1][old.site.stop.column :]
    return (
        old.site.kind == new.site.kind
        and rest == after.lines[new.site.stop.line - 1][new.site.stop.column :]
    )


def _moved_line(old: list[str], new: list[str], line: int) -> int | None:
    """Where the line is now, if it is unchanged. Only the part that differs is compared."""
    head = next(
        (i for i, (a, b) in enumerate(zip(old, new, strict=False)) if a != b),
        min(len(old), len(new)),
    )
    if line <= head:
        return line
    pairs = zip(reversed(old[head:]), reversed(new[head:]), strict=False)
    tail = next((i for i, (a, b) in enumerate(pairs) if a != b), min(len(old), len(new)) - head)
    if line > len(old) - tail:
        return line + len(new) - len(old)
    matcher = difflib.SequenceMatcher(
        None, old[head : len(old) - tail], new[head : len(new) - tail]
    )
    at = line - 1 - head
    return next(
        (line + b - a for a, b, size in matcher.get_matching_blocks() if a <= at < a + size), None
    )
