"""Sessions in SQLite: each is its place and the list of its tree's changes."""

import asyncio
import sqlite3
import time
from pathlib import Path

import msgspec

from ..errors import ProofwalkError
from ..paths import data_dir
from ..proof import changes as c
from .records import Place

_SCHEMA = """
CREATE TABLE IF NOT EXISTS sessions (id INTEGER PRIMARY KEY, file, decl, status, nodes, updated, place);
CREATE TABLE IF NOT EXISTS changes (session, batch);
"""
_FLUSH_SECONDS = 0.5


class Summary(msgspec.Struct, frozen=True):
    id: int
    file: str
    decl: str
    status: str
    nodes: int
    updated: float


class Store:
    def __init__(self, path: Path | None = None) -> None:
        path = path or data_dir() / "sessions.sqlite"
        path.parent.mkdir(parents=True, exist_ok=True)
        self.db = sqlite3.connect(path)
        self.db.executescript(_SCHEMA)

    def sessions(self) -> list[Summary]:
        """The latest first."""
        query = "SELECT id, file, decl, status, nodes, updated FROM sessions ORDER BY updated DESC"
        return [Summary(*row) for row in self.db.execute(query)]

    def load(self, id: int) -> tuple[Place, list[c.Change]]:
        row = self.db.execute("SELECT place FROM sessions WHERE id = ?", (id,)).fetchone()
        if row is None:
            raise ProofwalkError(f"There is no session {id}.")
        batches = self.db.execute(
            "SELECT batch FROM changes WHERE session = ? ORDER BY rowid", (id,)
        )
        changes = [
            x for (batch,) in batches for x in msgspec.json.decode(batch, type=list[c.Change])
        ]
        return msgspec.json.decode(row[0], type=Place), changes

    def recorder(self, id: int | None = None, headless: bool = False) -> "SessionRecorder":
        """For a new session, or to go on with a saved one."""
        return SessionRecorder(self.db, id)

    def close(self) -> None:
        self.db.close()


class SessionRecorder:
    """A hole that was only looked at is not saved: saving starts with a step, a note or a search."""

    def __init__(self, db: sqlite3.Connection, id: int | None) -> None:
        self.id = id
        self._db = db
        self._place: Place | None = None
        self._waiting: list[c.Change] = []
        self._timer: asyncio.TimerHandle | None = None

    def move(self, place: Place) -> None:
        self._place = place

    def record(self, change: c.Change) -> None:
        self._waiting.append(change)
        if isinstance(change, c.Chosen | c.Noted | c.Verdict):
            self._flush()
        elif self._timer is None and (self.id or isinstance(change, c.Iteration)):
            self._timer = asyncio.get_running_loop().call_later(_FLUSH_SECONDS, self._flush)

    def close(self) -> None:
        if self.id or self._timer:
            self._flush()

    def _flush(self) -> None:
        if self._timer:
            self._timer.cancel()
        batch, self._waiting, self._timer = self._waiting, [], None
        with self._db as db:
            if self.id is None:
                self.id = db.execute(
                    "INSERT INTO sessions (status, nodes) VALUES ('open', 0)"
                ).lastrowid
            if place := self._place:
                values = (place.file, place.hole.decl, msgspec.json.encode(place), self.id)
                db.execute("UPDATE sessions SET file = ?, decl = ?, place = ? WHERE id = ?", values)
            status = next((x.status for x in reversed(batch) if isinstance(x, c.Verdict)), None)
            nodes = sum(isinstance(x, c.NodeAdded) for x in batch)
            db.execute(
                "UPDATE sessions SET status = coalesce(?, status), nodes = nodes + ?, updated = ? WHERE id = ?",
                (status, nodes, time.time(), self.id),
            )
            db.execute("INSERT INTO changes VALUES (?, ?)", (self.id, msgspec.json.encode(batch)))
