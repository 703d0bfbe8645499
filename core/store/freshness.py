"""
Whether a saved verdict still speaks of the file on disk, judged without Lean.

It does while the text above the hole is as it was. Writing this proof, or one further down, leaves
that text alone. Where the file is gone, the saved source is all there is to speak of.
"""

import itertools
import zlib
from collections.abc import Iterable
from pathlib import Path
from typing import Literal

from ..proof.changes import Status
from ..proof.site import offset
from .records import Place

Mark = tuple[str, int, int]
"""A file, and the length and checksum of the bytes that it began with."""

CLAIMS: tuple[Status, ...] = ("proved", "conditional", "refuted")


def shown_status(status: Status, holds: bool) -> Status | Literal["unchecked"]:
    return "unchecked" if status in CLAIMS and not holds else status


def above_hole(place: Place) -> tuple[int, int]:
    above = place.source[: offset(place.source, place.hole.site.start)].rstrip().encode()
    return len(above), zlib.crc32(above)


def files_changed(marks: Iterable[Mark]) -> set[Mark]:
    """The marks that no longer fit. Each file is read once, and only as far as its last hole."""
    changed: set[Mark] = set()
    for file, group in itertools.groupby(sorted(marks), key=lambda mark: mark[0]):
        own = list(group)
        if (text := _beginning(Path(file), own[-1][1])) is None:
            continue
        done = crc = 0
        for mark in own:
            crc, done = zlib.crc32(text[done : mark[1]], crc), mark[1]
            if crc != mark[2]:
                changed.add(mark)
    return changed


def _beginning(path: Path, length: int) -> bytes | None:
    try:
        # A pipe would never answer.
        if path.is_file():
            with path.open("rb") as file:
                return file.read(length)
    except OSError:
        pass
    return None
