"""Fits `Content` to a width."""

import re

from rich.cells import set_cell_size
from textual.content import Content

from .plain import defused

_MARGIN = re.compile(r"^(?:[ ▶] *\d+ +|[ +~-]*)")
"""A source line's number and indent, or a goal's mark and indent."""


def harmless(line: Content) -> Content:
    """Control characters would reach the terminal as commands. All that is drawn passes here."""
    plain = defused(line.plain)
    return line if plain == line.plain else Content(plain, list(line.spans))


def styled(text: str, role: str) -> Content:
    return harmless(Content(text)).stylize(f"${role}")


def muted(text: str) -> Content:
    return styled(text, "muted")


def prose(text: str, role: str = "foreground") -> list[Content]:
    return [styled(line, role) for line in text.expandtabs(2).splitlines()]


def share(value: float) -> str:
    """From .00 to .99, which keeps a column narrow."""
    return f"{min(value, 0.99):.2f}"[1:]


def fitted(line: Content, width: int) -> Content:
    return harmless(line).truncate(max(width, 1), ellipsis=True, pad=True)


def spread(left: Content, right: Content, width: int) -> Content:
    """`right` at the right edge. `left` gives way to it."""
    return fitted(left, width - right.cell_length - 1) + " " + harmless(right) if right else left


def bar(part: float, width: int, role: str = "accent") -> Content:
    full = round(max(0.0, min(part, 1.0)) * width)
    return styled("━" * full, role) + styled("┄" * (width - full), "rule")


def wrapped(line: Content, width: int) -> list[Content]:
    """Broken at spaces. The further lines of an indented line hang under its first."""
    if line.cell_length <= width or width < 8:
        return [line]
    text = line.plain
    margin = len(_MARGIN.findall(text)[0])
    indent = min(margin + 2, width // 2) if margin else 0
    cuts, room = [0], width
    while (end := cuts[-1] + _holds(text[cuts[-1] : cuts[-1] + room], room)) < len(text):
        space = text.rfind(" ", cuts[-1] + indent + 1, end + 1)
        cuts.append(space + 1 if space > 0 else end)
        room = width - indent
    parts = (part.rstrip() for part in line.divide(cuts[1:]) if part)
    return [part.pad_left(indent if number else 0) for number, part in enumerate(parts)]


def _holds(text: str, cells: int) -> int:
    """How many of its characters fit."""
    return len(text) if set_cell_size(text, cells).startswith(text) else cells // 2
