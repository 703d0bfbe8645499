"""What can be told of Lean text without Lean's parser. Every mask keeps every offset."""

import re
from collections.abc import Iterator

from ...proof.goal import IDENTIFIER

OPENERS, CLOSERS = "([{⟨⦃⟦‹", ")]}⟩⦄⟧›"
DOC, MODULE_DOC, UNCLOSED = "\x01", "\x02", "\x03"
"""In masked text: where a docstring starts, a `/-!`, and a comment or a string with no end."""

NAME = re.compile(rf"(?<![\w'!?✝`]){IDENTIFIER.pattern}(?:\.{IDENTIFIER.pattern})*")

_HIDDEN = re.compile(
    r"""--[^\n]*|/-|(?<!\w)r(#*)".*?"\1|"(?:[^"\\]|\\.)*"|"|«[^»\n]*»"""
    r"""|(?<![\w'\]✝!?])'(?:\\.[^'\n]{0,6}|[^'\\\n])'""",
    re.DOTALL,
)
_NESTING = re.compile(r"/-|-/")
_BRACKET = re.compile(f"[{re.escape(OPENERS + CLOSERS)}]")


def words(*alternatives: str) -> re.Pattern[str]:
    """Matches any of these as a whole token, and not as a part of a name."""
    return re.compile(rf"(?<![\w'`«?])(?<![\w)\]]\.)(?:{'|'.join(alternatives)})(?![\w'!?»])")


SORRY = words("sorry", "admit")


def masked(text: str) -> str:
    """With comments blank, and nothing but quotation marks in strings and characters."""
    parts: list[str] = []
    at = 0
    while found := _HIDDEN.search(text, at):
        start, stop, seen = found.start(), found.end(), found[0]
        if seen == "/-":
            mark = {"-": DOC, "!": MODULE_DOC}.get(text[stop : stop + 1], " ")
            end = _comment_end(text, stop + (mark != " "))
            mark, stop = (mark, end) if end else (UNCLOSED, len(text))
            mask = mark + _blank(text[start + 1 : stop])
            mask = f'{mask[:-1]}"' if mark == MODULE_DOC else mask
        elif seen == '"':
            stop, mask = len(text), UNCLOSED + _blank(text[stop:])
        elif seen[0] == "«":
            mask = f"«{re.sub(r'[^A-Za-z0-9]', '_', seen[1:-1])}»"
        else:
            mask = _blank(seen) if seen[0] == "-" else '"' * len(seen)
        parts += (text[at:start], mask)
        at = stop
    return "".join(parts) + text[at:]


def code_of(text: str) -> str:
    """Masked, and with syntax quotations masked as strings are: they are data too."""
    code, parts, at = masked(text), list[str](), 0
    while (start := code.find("`(", at)) >= 0 and (stop := closing(code, start + 1)):
        parts += (code[at:start], '"' * (stop - start))
        at = stop
    return "".join(parts) + code[at:]


def closing(code: str, opener: int) -> int | None:
    """The offset after the bracket that closes the one at `opener`."""
    depth = 0
    for found in _BRACKET.finditer(code, opener):
        depth += 1 if found[0] in OPENERS else -1
        if depth == 0:
            return found.end()
    return None


def flat(code: str) -> str:
    """With all that stands inside brackets as quotation marks."""
    parts: list[str] = []
    at = 0
    while found := _BRACKET.search(code, at):
        stop = closing(code, found.start()) if found[0] in OPENERS else None
        inside = '"' * (stop - found.end() - 1) + code[stop - 1] if stop else ""
        parts += (code[at : found.end()], inside)
        at = stop or found.end()
    return "".join(parts) + code[at:]


def is_closed(code: str) -> bool:
    """It closes each bracket, comment and string that it opens, and no other."""
    depth = 0
    for found in _BRACKET.finditer(code):
        depth += 1 if found[0] in OPENERS else -1
        if depth < 0:
            return False
    return depth == 0 and UNCLOSED not in code


def names(text: str) -> Iterator[str]:
    return (text[found.start() : found.end()] for found in NAME.finditer(masked(text)))


def column(text: str, at: int) -> int:
    return at - text.rfind("\n", 0, at) - 1


def first_token(code: str, start: int, stop: int) -> int:
    """Or `stop`, if the span has none."""
    return stop - len(code[start:stop].lstrip())


def last_token_end(code: str, start: int, stop: int) -> int:
    return start + len(code[start:stop].rstrip())


def _blank(text: str) -> str:
    return re.sub(r"[^\n]", " ", text)


def _comment_end(text: str, at: int) -> int | None:
    depth = 1
    for found in _NESTING.finditer(text, at):
        depth += 1 if found[0] == "/-" else -1
        if depth == 0:
            return found.end()
    return None
