"""A file's edits as a unified diff. It is made from the edits, so nothing has to be compared."""

import difflib
import os
import re
from collections.abc import Iterator
from pathlib import PurePath

from ..proof.placement import Edit

_LINE = re.compile(r"[^\n]*\n|[^\n]+")
_NO_NEWLINE = "\n\\ No newline at end of file\n"


class Patch:
    def __init__(self, text: str) -> None:
        self.text = text
        """With the edits made."""
        self._old: list[str] = _LINE.findall(text)
        self._origins: list[int | None] = list(range(len(self._old)))
        """For each line of `text`: the old line that it comes from, unless an edit added it."""

    def add(self, edit: Edit) -> None:
        self.text = edit.applied_to(self.text)
        first, last = edit.start.line - 1, edit.stop.line
        # Its first line may be as it was: tactics can be added below one.
        own = [*self._origins[first : first + 1], *[None] * edit.text.count("\n")]
        self._origins[first:last] = own

    def unified(self, name: PurePath) -> bytes:
        """For `git apply` and `patch -p1`. Lines keep their own ends. Empty if nothing changed."""
        new: list[str] = _LINE.findall(self.text)
        hunks = "".join(self._hunks(new)).encode()
        head = b"--- %b\n+++ %b\n" % (_quoted("a", name), _quoted("b", name))
        return head + hunks if hunks else b""

    def _hunks(self, new: list[str]) -> Iterator[str]:
        blocks: list[difflib.Match] = []
        for at, (origin, line) in enumerate(zip(self._origins, new, strict=False)):
            if origin is None or self._old[origin] != line:
                continue
            a, b, size = blocks[-1] if blocks else (-1, -1, 0)
            if (a + size, b + size) == (origin, at):
                blocks[-1] = difflib.Match(a, b, size + 1)
            else:
                blocks.append(difflib.Match(origin, at, 1))
        blocks.append(difflib.Match(len(self._old), len(new), 0))
        for group in _Known(blocks).get_grouped_opcodes():
            (_, a, _, b, _), (_, _, a_stop, _, b_stop) = group[0], group[-1]
            yield f"@@ -{a + 1},{a_stop - a} +{b + 1},{b_stop - b} @@\n"
            for tag, a, a_stop, b, b_stop in group:
                yield from _marked(" " if tag == "equal" else "-", self._old[a:a_stop])
                yield from _marked("+", [] if tag == "equal" else new[b:b_stop])


class _Known(difflib.SequenceMatcher[str]):
    def __init__(self, blocks: list[difflib.Match]) -> None:
        super().__init__()
        self._blocks = blocks

    def get_matching_blocks(self) -> list[difflib.Match]:
        return self._blocks


def _marked(mark: str, lines: list[str]) -> Iterator[str]:
    return (mark + line + ("" if line.endswith("\n") else _NO_NEWLINE) for line in lines)


def _quoted(side: str, name: PurePath) -> bytes:
    """As git writes a name: a tab ends one with a space, and C's escapes serve for the rest."""
    raw = os.fsencode(f"{side}/{name.as_posix()}")
    escaped = re.sub(rb'[\x00-\x1f"\\\x7f]', lambda found: b"\\%03o" % found[0][0], raw)
    return b'"%b"' % escaped if escaped != raw else raw + b"\t" * (b" " in raw)
