"""The saved sessions. Each is its place and the list of its tree's changes."""

import sqlite3
import sys
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from msgspec.structs import replace

from ..errors import ProofwalkError
from ..paths import data_dir
from ..proof import changes as c
from .database import Database, StoreFault
from .freshness import CLAIMS, files_changed, shown_status
from .records import Place, Recorder, Summary
from .saved import NoSession, Saved, drop_unused_sources, insert, read

HEADLESS_SESSIONS = 5000
HEADLESS_BYTES = 500_000_000
"""Beyond either, the oldest sessions that no person has touched are dropped."""

NAME_LENGTH = 200
_TRIM_EVERY = 100


class NeedsConsent(ProofwalkError):
    def __init__(self, id: int, file: str) -> None:
        super().__init__(
            f"Session {id} was imported. Continuing it has Lean run the source and the tactics "
            f"that came with it, as {file}, and these can do whatever a program can. "
            f"`proofwalk sessions trust {id}` shows them and asks."
        )


class Store:
    def __init__(self, path: Path | None = None) -> None:
        self.database = Database(path or data_dir() / "sessions.sqlite")
        self._loaded: dict[int, tuple[Saved, int]] = {}
        self._told: set[str] = set()
        self._headless_recorders = 0

    def sessions(self) -> list[Summary]:
        """The latest first."""
        with self.database.reading() as db:
            rows = db.execute(
                "SELECT file, above_length, above_crc, status, checked, id, line, decl, name, "
                "nodes, updated, size, headless, imported FROM sessions "
                "ORDER BY updated DESC, id DESC"
            ).fetchall()
        changed = files_changed(row[:3] for row in rows if row[3] in CLAIMS and row[4])
        found: list[Summary] = []
        for file, length, crc, status, checked, id, line, decl, name, *rest in rows:
            nodes, updated, size, headless, imported = rest
            shown = shown_status(status, checked and (file, length, crc) not in changed)
            flags = bool(headless), bool(imported)
            found.append(Summary(id, file, line, decl, name, shown, nodes, updated, size, *flags))
        return found

    def summary(self, id: int) -> Summary:
        if found := next((each for each in self.sessions() if each.id == id), None):
            return found
        raise NoSession(id)

    def read(self, id: int) -> Saved:
        """To look at or to export. Nothing in it may be run: that is what `load` is for."""
        with self.database.reading() as db:
            return read(db, _existing(db, id))

    def load(self, id: int) -> tuple[Place, Iterator[c.Change]]:
        """
        To continue, with `recorder(id)` called next. A verdict that Lean has yet to confirm is
        opened again. Raises `NeedsConsent` for an import, until `trust` has been called.
        """
        saved = self.read(id)
        if saved.imported:
            raise NeedsConsent(id, saved.place.file)
        self._loaded[id] = saved, len(saved.batches)
        if saved.shown_status() == "unchecked":
            saved.extend([c.Verdict("open")])
        if not saved.checked:
            # No Lean goes by this name, so the session replays its line and drops its refutations.
            toolchain = f"{saved.place.toolchain.removesuffix(' elsewhere')} elsewhere"
            saved.place = replace(saved.place, toolchain=toolchain)
        batches = list(saved.batches)
        return saved.place, (change for batch in batches for change in batch.changes())

    def recorder(
        self,
        id: int | None = None,
        headless: bool = False,
        warn: Callable[[str], None] | None = None,
    ) -> Recorder:
        """For a new session, or to go on from what `load` gave. A fault goes to `warn`, once."""
        from .recorder import SessionRecorder

        warn = warn or self._tell
        if headless:
            if self._headless_recorders % _TRIM_EVERY == 0:
                self._trim()
            self._headless_recorders += 1
        if id is None:
            return SessionRecorder(self.database, headless, warn)
        if id not in self._loaded:
            self.load(id)
        return SessionRecorder(self.database, headless, warn, id, *self._loaded.pop(id))

    def add(self, saved: Saved) -> int:
        with self.database.writing() as db:
            return insert(db, saved)

    def rename(self, id: int, name: str) -> None:
        """A session that the person has named is theirs, and is never dropped unasked."""
        name = " ".join(name.encode(errors="replace").decode().split())
        if len(name) > NAME_LENGTH:
            raise ProofwalkError(f"A name has at most {NAME_LENGTH} characters.")
        with self.database.writing() as db:
            query = "UPDATE sessions SET name = ?, headless = 0 WHERE id = ?"
            db.execute(query, (name, _existing(db, id)))

    def trust(self, id: int) -> None:
        """The person has agreed to let Lean run an imported session."""
        with self.database.writing() as db:
            db.execute("UPDATE sessions SET imported = 0 WHERE id = ?", (_existing(db, id),))

    def remove(self, ids: Iterable[int]) -> None:
        """All of them or, if one does not exist, none."""
        with self.database.writing() as db:
            _delete(db, [_existing(db, id) for id in ids])
        self.database.shrink()

    def close(self) -> None:
        self.database.close()

    def _trim(self) -> None:
        try:
            with self.database.writing() as db:
                _delete(db, _beyond_limits(db))
        except StoreFault:
            # The recorder meets the same fault, and tells of it.
            return

    def _tell(self, text: str) -> None:
        if text not in self._told:
            self._told.add(text)
            print(text, file=sys.stderr, flush=True)


def _existing(db: sqlite3.Connection, id: int) -> int:
    if not (0 < id < 2**63 and db.execute("SELECT 1 FROM sessions WHERE id = ?", (id,)).fetchone()):
        raise NoSession(id)
    return id


def _delete(db: sqlite3.Connection, ids: list[int]) -> None:
    if ids:
        db.executemany("DELETE FROM sessions WHERE id = ?", [(id,) for id in ids])
        drop_unused_sources(db)


def _beyond_limits(db: sqlite3.Connection) -> list[int]:
    """The latest is spared whatever its size: it may be last night's search."""
    rows = db.execute(
        "SELECT id, sessions.size, source, sources.size FROM sessions "
        "JOIN sources ON digest = source WHERE headless ORDER BY updated DESC, id DESC"
    ).fetchall()
    total, sources = 0, set[bytes]()
    for count, (_, size, source, source_size) in enumerate(rows):
        total += size + source_size * (source not in sources)
        sources.add(source)
        if count >= HEADLESS_SESSIONS or (count and total > HEADLESS_BYTES):
            return [row[0] for row in rows[count:]]
    return []
