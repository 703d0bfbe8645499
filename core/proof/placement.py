"""Lays a script out in the place of a hole, to suit the text around it."""

import re
from dataclasses import dataclass

from .site import Position, Site, offset, position

WIDTH = 100
Lines = list[str]

_OPENS_BLOCK = re.compile(r"(\bby|\bdecreasing_by|\ball_goals|=>)\s+$")
_OPENS_TERM = re.compile(r"(^|:=|=>|↦|<\||[(⟨,]|\bfrom|\bthen|\belse)\s*$")
_ENDS_TERM = re.compile(r"\s*($|--|[)⟩},]|else\b)")
_ENDS_LINE = re.compile(r"\s*($|--)")
_MARGIN = re.compile(r"\s*([·.] +)*")


@dataclass(frozen=True)
class Edit:
    start: Position
    stop: Position
    text: str
    """With line feeds only."""

    def applied_to(self, source: str) -> str:
        """New lines end as the hole's own line does, or failing that the one above it."""
        start, stop = offset(source, self.start), offset(source, self.stop)
        end = source.find("\n", start)
        end = source.rfind("\n") if end < 0 else end
        newline = "\r\n" if end > 0 and source[end - 1] == "\r" else "\n"
        return source[:start] + self.text.replace("\n", newline) + source[stop:]


def indent(lines: Lines, columns: int) -> Lines:
    return [" " * columns + line if line else line for line in lines]


def bullet(lines: Lines, mark: str = "·") -> Lines:
    return [f"{mark} {lines[0]}", *indent(lines[1:], 2)]


def place(source: str, site: Site, lines: Lines, neat: bool) -> Edit:
    """The plain layout brackets the script and lines it up, which Lean accepts anywhere."""
    around = _Around(source, site)
    if site.kind == "tail":
        return around.tail(lines, neat)
    if site.kind == "value":
        head = source[: offset(source, site.start)].rstrip()
        if "--" in head.rpartition("\n")[2]:
            return Edit(site.start, site.stop, f":= by{_below(lines, 2)}")
        start = position(source, len(head))
        return Edit(start, site.stop, f" := by{_below(lines, 2)}")
    if site.kind == "term":
        return around.term(lines, neat)
    if site.crowded and (len(lines) > 1 or not neat or re.search(r"_goals|repeat", lines[0])):
        lines = bullet(lines)
    return around.tactics(lines, neat)


class _Around:
    def __init__(self, source: str, site: Site) -> None:
        self.site = site
        start, stop = offset(source, site.start), offset(source, site.stop)
        self.before = source[start - site.start.column : start]
        after, _, rest = source[stop : stop + 4000].partition("\n")
        self.after = after.rstrip("\r")
        self.ends_line = bool(_ENDS_LINE.match(self.after))
        margin = len(m[0]) if (m := _MARGIN.match(self.before)) else 0
        self.starts_line = margin == len(self.before)
        # The rest of a `calc` or a structure may stand deeper than its first line does.
        following = len(m[1]) if (m := re.match(r"(?:\s*\n)?( *)\S", rest)) else 0
        self.deeper = max(margin, following) + 2

    def tactics(self, lines: Lines, neat: bool) -> Edit:
        column = self.site.start.column
        if not neat:
            return self._replace(_aligned(lines, column, "(", ")"))
        chained = self.before.rstrip().endswith(("<;>", "|"))
        if not self.starts_line and self.ends_line and _OPENS_BLOCK.search(self.before):
            if len(lines) > 1 or column + len(lines[0]) > WIDTH:
                start = Position(self.site.start.line, len(self.before.rstrip()))
                return Edit(start, self.site.stop, _below(lines, self.deeper))
        elif len(lines) > 1 and not (self.starts_line and self.ends_line):
            lines = _joined(lines, WIDTH - column - len(self.after))
        alone = self.starts_line or (
            _OPENS_BLOCK.search(self.before) and _ENDS_TERM.match(self.after)
        )
        if alone or (len(lines) == 1 and not (chained and re.search(r"(?<!<);", lines[0]))):
            return self._replace(_aligned(lines, column))
        return self._replace(_aligned(lines, column, "(", ")"))

    def term(self, lines: Lines, neat: bool) -> Edit:
        column = self.site.start.column
        bare = neat and _OPENS_TERM.search(self.before) and _ENDS_TERM.match(self.after)
        if lines == ["sorry"]:
            return self._replace("sorry")
        if neat and len(lines) == 1 and re.fullmatch(r"exact (?!.*(;|--|\?_)).*", lines[0]):
            term = lines[0].removeprefix("exact ")
            return self._replace(term if bare or " " not in term else f"({term})")
        if not bare:
            return self._replace(_aligned(lines, column, "(by ", ")"))
        if self.ends_line and (len(lines) > 1 or column + 3 + len(lines[0]) > WIDTH):
            return self._replace(f"by{_below(lines, self.deeper)}")
        return self._replace(_aligned(_joined(lines, WIDTH - column - 3), column, "by "))

    def tail(self, lines: Lines, neat: bool) -> Edit:
        site = self.site
        if site.block is None and not (neat and self.ends_line and not self.starts_line):
            return self._replace(_aligned(lines, site.start.column, " "))
        # A comment stays with the line that it was written for.
        at = Position(site.stop.line, site.stop.column + len(self.after) * self.ends_line)
        return Edit(at, at, _below(lines, self.deeper if site.block is None else site.block))

    def _replace(self, text: str) -> Edit:
        return Edit(self.site.start, self.site.stop, text)


def _below(lines: Lines, column: int) -> str:
    return "\n" + " " * column + _aligned(lines, column)


def _aligned(lines: Lines, column: int, left: str = "", right: str = "") -> str:
    column += len(left)
    lines = [part for line in lines for part in _wrapped(line, WIDTH - column)]
    if right and "--" in lines[-1]:
        lines, right = [*lines, right], ""
    return left + "\n".join([lines[0], *indent(lines[1:], column)]) + right


def _joined(lines: Lines, room: int) -> Lines:
    """`a; b`, where the lines are a short run of tactics that cannot swallow what follows them."""
    line = "; ".join(lines)
    flat = not any(
        re.search(r"^[\s·|]|--|\b(by|with|try|first|all_goals)\b|=>", part) for part in lines
    )
    return [line] if flat and len(line) <= room else lines


def _wrapped(line: str, room: int) -> Lines:
    """Breaks a long list of lemmas after its commas."""
    bracket = line.find("[")
    if len(line) <= room or bracket < 0 or room < 40 or re.search(r'"|--|\bby\b', line):
        return [line]
    lead = re.match(r"\s*([·|] +)*(.*? => )?", line[:bracket])
    margin = " " * (len(lead[0] if lead else "") + 2)
    first, *items = line[bracket:].split(", ")
    parts = [line[:bracket] + first]
    for item in items:
        if len(parts[-1]) + len(item) + 3 <= room:
            parts[-1] += f", {item}"
        else:
            parts[-1:] = [f"{parts[-1]},", margin + item]
    return parts
