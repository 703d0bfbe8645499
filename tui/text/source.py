"""The text around a hole."""

import re
from functools import lru_cache

from textual.content import Content

from ...core.proof.site import Hole, Text, offset
from .layout import muted, styled
from .lean import lean_lines


@lru_cache(maxsize=2)
def source_lines(source: str, hole: Hole, above: int, below: int) -> tuple[list[Content], int]:
    """Numbered lines, and the index of the hole's own among them."""
    first = max(1, hole.line - above)
    shown = Text(source.rstrip()).lines[first - 1 : hole.line + below]
    digits = len(str(first + len(shown)))
    lines = [
        (styled(f"▶{n:>{digits}} ", "accent") if n == hole.line else muted(f" {n:>{digits}} "))
        + line
        for n, line in enumerate(lean_lines("\n".join(shown)), first)
    ]
    return lines, hole.line - first


def docstring(source: str, hole: Hole) -> Content:
    """That of the hole's declaration, as one paragraph, with its `code` picked out."""
    above = source[: offset(source, hole.site.start)].rpartition("\n\n")[2]
    found = re.search(r"/--(.*?)-/", above, re.DOTALL)
    parts = " ".join(found[1].split()).split("`") if found else []
    return Content("").join(
        styled(part, "accent").stylize("bold") if index % 2 else Content(part)
        for index, part in enumerate(parts)
    )
