"""The holes of the file or project in hand, and what has become of each."""

import asyncio
import time
from collections.abc import Callable, Sequence
from contextlib import aclosing
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ...core.errors import ProofwalkError
from ...core.lean.project.lake import Unbuilt
from ...core.lean.source import read_source
from ...core.proof.changes import Status
from ...core.proof.site import Hole
from .desk import Desk

if TYPE_CHECKING:
    from ...core.session import Session


@dataclass(frozen=True)
class Entry:
    """Equal for a hole that has only moved."""

    path: Path
    identity: tuple[str, tuple[str, ...], int]
    """The declaration, the goals, and how many holes before it in the file have both."""
    hole: Hole = field(compare=False)
    source: str = field(compare=False, repr=False)

    @classmethod
    def unlisted(cls, path: Path, hole: Hole, source: str) -> Entry:
        return cls(path, ("", (), 0), hole, source)


class Mark(NamedTuple):
    status: Status
    text: str
    """The proof, or why there is none."""
    searched: bool = False

    @property
    def has_proof(self) -> bool:
        return self.status in ("proved", "conditional")


class Listing:
    def __init__(self, desk: Desk) -> None:
        self.files: Sequence[Path] = ()
        self.problems: dict[Path, str] = {}
        self.unbuilt: dict[Path, Unbuilt] = {}
        self.marks: dict[Entry, Mark] = {}
        self.changed: Callable[[], object] = lambda: None
        self.reading: Path | None = None
        self.spent: dict[Path, float] = {}
        """The seconds that have gone on a file's scans since one last came to its end."""
        self._desk = desk
        self._entries: dict[Path, list[Entry]] = {}
        self._read: dict[Path, str] = {}

    @property
    def entries(self) -> list[Entry]:
        return [entry for path in self.files for entry in self._entries.get(path, ())]

    def of(self, path: Path, text: str) -> list[Entry] | None:
        """None until Lean has been through this very text."""
        return self._entries[path] if self._read.get(path) == text else None

    def entry(self, session: Session) -> Entry | None:
        listed = self.of(session.workspace.path, session.source) or ()
        return next((entry for entry in listed if entry.hole == session.hole), None)

    def forget_marks(self, path: Path) -> None:
        """After an edit by someone else, no verdict on the file stands."""
        self.marks = {entry: mark for entry, mark in self.marks.items() if entry.path != path}

    def forget(self, path: Path) -> None:
        """Its imports have changed, so it is to be read again."""
        self.forget_marks(path)
        self._read.pop(path, None)

    async def scan(self, paths: Sequence[Path]) -> None:
        """Those that have changed. In a project, Lean is not started on a file with no `sorry`."""
        try:
            for path in paths:
                self.problems.pop(path, None)
                began = time.monotonic() - self.spent.pop(path, 0)
                try:
                    await self._scan(path, read_source(path))
                    self.unbuilt.pop(path, None)
                except asyncio.CancelledError:
                    self.spent[path] = time.monotonic() - began
                    raise
                except ProofwalkError as error:
                    self._entries[path] = []
                    self._read.pop(path, None)
                    if isinstance(error, Unbuilt):
                        self.unbuilt[path] = error
                    else:
                        self.unbuilt.pop(path, None)
                        self.problems[path] = str(error)
        finally:
            self.reading = None
            self.changed()

    async def _scan(self, path: Path, text: str) -> None:
        if self._read.get(path) == text:
            return
        found: list[Entry] = []
        is_open = self._desk.workspace and self._desk.workspace.path == path
        if is_open or len(self.files) == 1 or "sorry" in text or "admit" in text:
            self.reading = path
            self.changed()
            earlier = self._entries.get(path, [])
            if not is_open:
                self.forget_marks(path)
            async with self._desk.visiting(path) as workspace, aclosing(workspace.holes()) as holes:
                text = workspace.text
                async for hole in holes:
                    alike = sum(entry.identity[:2] == (hole.decl, hole.goals) for entry in found)
                    found.append(Entry(path, (hole.decl, hole.goals, alike), hole, text))
                    if len(found) > len(earlier):
                        self._entries[path] = found
                        self._read.pop(path, None)
                        self.changed()
        self._entries[path], self._read[path] = found, text
