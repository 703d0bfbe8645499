"""Places in Lean source, and the holes that stand at them."""

import textwrap
from typing import Literal

from msgspec import Struct


class Position(Struct, frozen=True, order=True):
    """As Lean counts: lines from 1, and columns from 0 in characters."""

    line: int
    column: int


class Site(Struct, frozen=True):
    """The text that a proof replaces, in a file or in a tactic that has a `sorry` of its own."""

    kind: Literal["tactic", "term", "value", "tail"]
    """`value` is a whole proof by equations; `tail` is the empty end of a block that left goals."""
    start: Position
    stop: Position
    crowded: bool = False
    """Goals that are not this hole's stand behind its own."""
    block: int | None = None
    """For a `tail`: the column of the block's tactics, if it has any."""


class Slot(Struct, frozen=True):
    """A site, and how many subgoals Lean met there at each visit: `cases b <;> sorry` has two."""

    site: Site
    visits: tuple[int, ...]


class Hole(Struct, frozen=True):
    site: Site
    decl: str
    goals: tuple[str, ...]
    command: int
    """The index of the file's command that holds it."""
    hide: int | None = None
    """Set where the hole is a finished proof, put aside: the driver's name for that proof."""

    @property
    def line(self) -> int:
        return self.site.start.line

    @property
    def column(self) -> int:
        """From 1, as people count."""
        return self.site.start.column + 1


def offset(text: str, at: Position) -> int:
    """The index of a position. Only a line feed ends a line, so CRLF text needs no converting."""
    rest = text.split("\n", at.line - 1)[-1]
    return len(text) - len(rest) + at.column


def position(text: str, at: int) -> Position:
    """The inverse of `offset`."""
    return Position(text.count("\n", 0, at) + 1, at - text.rfind("\n", 0, at) - 1)


class Text:
    """For reading many spans of one source."""

    def __init__(self, source: str) -> None:
        self.lines = source.replace("\r\n", "\n").split("\n")

    def between(self, start: Position, stop: Position) -> str:
        lines = self.lines[start.line - 1 : stop.line]
        lines[-1] = lines[-1][: stop.column]
        lines[0] = lines[0][start.column :]
        return "\n".join(lines)

    def block(self, start: Position, stop: Position) -> str:
        """The span, moved left to start in the first column."""
        return textwrap.dedent(" " * start.column + self.between(start, stop)).strip()
