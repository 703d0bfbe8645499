"""Finds a session's file again after it, or its whole project, has been moved."""

import itertools
import os
from collections.abc import Iterator
from pathlib import Path

from ..errors import ProofwalkError
from ..lean.source import read_source
from .records import Place

_MAX_FOLDERS = 5000
_ALIKE = 0.5


def find_file(place: Place, near: Path | None = None) -> Path | None:
    """
    The file where it was, or else the most alike of those with its name: around `near`, which is
    by default the working folder, and then around where it was. None if it is gone, and the saved
    source has to stand in for it.
    """
    # A session may have come from another system, with the other separator.
    parts = [part for part in place.file.replace("\\", "/").split("/") if part]
    old, near = Path(place.file), (near or Path.cwd()).absolute()
    if os.path.isfile(old):  # noqa: PTH113 (`Path.is_file` raises at a folder that is not ours)
        return old
    tails = [Path(*parts[start:]) for start in range(len(parts))]
    searches = (
        (folder / tail for tail in tails for folder in (near, *near.parents)),
        _named(parts[-1], near),
        (path for folder in _surviving(old) for path in _named(parts[-1], folder)),
    )
    for search in searches:
        scores = {path: _likeness(place, path) for path in search}
        best = max(scores, key=lambda p: (scores[p], _shared_tail(p, parts)), default=None)
        if best and scores[best] >= _ALIKE:
            return best
    return None


def _surviving(old: Path) -> list[Path]:
    """Where the file's folder was renamed. A file missing from a folder still there was deleted."""
    folder = next((f for f in old.parents if os.path.isdir(f)), None)  # noqa: PTH112
    return [folder] if folder and folder not in (old.parent, Path(old.anchor)) else []


def _named(name: str, root: Path) -> Iterator[Path]:
    """The nearest first, leaving out hidden folders such as `.lake`."""
    folders = [root]
    for folder in itertools.islice(folders, _MAX_FOLDERS):
        for _, inner, files in itertools.islice(os.walk(folder), 1):
            if name in files:
                yield folder / name
            folders += [folder / each for each in sorted(inner) if not each.startswith(".")]


def _likeness(place: Place, path: Path) -> float:
    """The share of the saved lines that the file has, if it mentions the declaration at all."""
    try:
        text = read_source(path)
    except ProofwalkError:
        return 0.0
    if text == place.source:
        return 2.0
    name = place.hole.decl.rpartition(".")[2]
    if name in place.source and name not in text:
        return 0.0
    old, new = ({line.strip() for line in each.split("\n")} - {""} for each in (place.source, text))
    return len(old & new) / max(len(old), 1)


def _shared_tail(path: Path, parts: list[str]) -> int:
    pairs = zip(reversed(path.parts), reversed(parts), strict=False)
    return sum(1 for _ in itertools.takewhile(lambda pair: pair[0] == pair[1], pairs))
