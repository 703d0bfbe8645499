"""One whole session as the store holds it, and its way into and out of the tables."""

import hashlib
import sqlite3
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal

from msgspec import msgpack

from ..errors import ProofwalkError
from ..proof import changes as c
from ..proof.site import Hole
from .batch import BATCH_CHANGES, Batch, Damaged, pack, unpack
from .freshness import above_hole, files_changed, shown_status
from .records import Place

_HOLE = msgpack.Decoder(Hole)
_TEXT = msgpack.Decoder(str)


class NoSession(ProofwalkError):
    def __init__(self, id: int) -> None:
        super().__init__(f"There is no session {id}. `proofwalk sessions list` shows them.")


@dataclass
class Saved:
    place: Place
    name: str = ""
    created: float = field(default_factory=time.time)
    updated: float = field(default_factory=time.time)
    headless: bool = False
    imported: bool = False
    checked: bool = True
    """False for an import, until Lean has opened it here."""
    status: c.Status = "open"
    nodes: int = 0
    size: int = 0
    batches: list[Batch] = field(default_factory=list[Batch])

    def changes(self) -> Iterator[c.Change]:
        for batch in self.batches:
            yield from batch.changes()

    def extend(self, changes: Sequence[c.Change]) -> None:
        starts = range(0, len(changes), BATCH_CHANGES)
        batches = [Batch.of(changes[start : start + BATCH_CHANGES]) for start in starts]
        self.batches += batches
        self.size += sum(batch.size for batch in batches)
        for change in changes:
            if isinstance(change, c.NodeAdded):
                self.nodes += 1
            elif isinstance(change, c.Verdict):
                self.status = change.status

    def shown_status(self) -> c.Status | Literal["unchecked"]:
        mark = (self.place.file, *above_hole(self.place))
        return shown_status(self.status, self.checked and not files_changed([mark]))


def read(db: sqlite3.Connection, id: int) -> Saved:
    row = db.execute(
        "SELECT file, text, hole, toolchain, batches, name, created, updated, headless, imported, "
        "checked, status, nodes, sessions.size FROM sessions "
        "JOIN sources ON digest = source JOIN holes ON session = id WHERE id = ?",
        (id,),
    ).fetchone()
    if row is None:
        raise NoSession(id)
    file, text, hole, toolchain, count, *rest = row
    saved = Saved(Place(file, unpack(text, _TEXT), unpack(hole, _HOLE), toolchain), *rest)
    rows = db.execute("SELECT body, outline FROM batches WHERE session = ? ORDER BY number", (id,))
    saved.batches = [Batch(*row) for row in rows]
    if len(saved.batches) != count:
        raise Damaged
    return saved


def insert(db: sqlite3.Connection, saved: Saved) -> int:
    columns = _place_columns(db, saved.place) | _progress_columns(saved)
    columns |= {"name": saved.name, "created": saved.created, "headless": saved.headless}
    columns |= {"imported": saved.imported}
    id = db.execute(
        f"INSERT INTO sessions ({', '.join(columns)}) VALUES (:{', :'.join(columns)})", columns
    ).lastrowid
    assert id
    db.execute("INSERT INTO holes VALUES (?, ?)", (id, pack(saved.place.hole)))
    _add_batches(db, id, saved, 0)
    return id


def append(db: sqlite3.Connection, id: int, saved: Saved, stored: int, moved: bool) -> bool:
    """Add the batches after the first `stored`. False if that is no longer what the store has."""
    if db.execute("SELECT batches FROM sessions WHERE id = ?", (id,)).fetchone() != (stored,):
        return False
    columns = _progress_columns(saved) | (_place_columns(db, saved.place) if moved else {})
    if not saved.headless:
        columns["headless"] = False
    settings = ", ".join(f"{name} = :{name}" for name in columns)
    db.execute(f"UPDATE sessions SET {settings} WHERE id = :id", columns | {"id": id})
    if moved:
        db.execute("UPDATE holes SET hole = ? WHERE session = ?", (pack(saved.place.hole), id))
        drop_unused_sources(db)
    _add_batches(db, id, saved, stored)
    return True


def drop_unused_sources(db: sqlite3.Connection) -> None:
    db.execute("DELETE FROM sources WHERE digest NOT IN (SELECT source FROM sessions)")


def _add_batches(db: sqlite3.Connection, id: int, saved: Saved, first: int) -> None:
    rows = ((id, number, *batch) for number, batch in enumerate(saved.batches[first:], first))
    db.executemany("INSERT INTO batches VALUES (?, ?, ?, ?)", rows)


def _progress_columns(saved: Saved) -> dict[str, object]:
    return {
        "updated": saved.updated,
        "checked": saved.checked,
        "status": saved.status,
        "nodes": saved.nodes,
        "batches": len(saved.batches),
        "size": saved.size,
    }


def _place_columns(db: sqlite3.Connection, place: Place) -> dict[str, object]:
    """Stores the source too, unless it is there already."""
    digest = hashlib.sha256(place.source.encode()).digest()
    if not db.execute("SELECT 1 FROM sources WHERE digest = ?", (digest,)).fetchone():
        text = pack(place.source)
        db.execute("INSERT INTO sources VALUES (?, ?, ?)", (digest, len(text), text))
    length, crc = above_hole(place)
    return {
        "file": place.file,
        "line": place.hole.line,
        "decl": place.hole.decl,
        "toolchain": place.toolchain,
        "source": digest,
        "above_length": length,
        "above_crc": crc,
    }
