"""The steps that the `memory` source recalls: those that a person took, and those of `learn`."""

import contextlib
import sqlite3
from collections.abc import Iterable
from pathlib import Path

import msgspec
import numpy as np

from ..errors import ProofwalkError
from ..lean import wire
from ..lemmas.index import Index
from ..lemmas.shelf import Shelf
from ..proof.goal import Goal, split_rename

_RECALLED = 5
_LEAST_LIKENESS = 0.3
_MOST_ENTRIES = 50_000
_FRESH_ENTRIES = 200


class Entry(msgspec.Struct, frozen=True, array_like=True):
    tactic: str
    closed: bool
    variables: list[tuple[str, str]]
    target: tuple[int, ...]
    given: tuple[int, ...]

    @classmethod
    def of(cls, goal: Goal, facts: wire.Facts, tactic: str, closed: bool) -> Entry:
        target, given = _features(facts)
        return cls(split_rename(tactic)[1], closed, signature(goal, facts), target, given)


def signature(goal: Goal, facts: wire.Facts) -> list[tuple[str, str]]:
    return [(goal.aliased(h.name), f"{h.role} {h.head}") for h in facts.hypotheses]


class Notebook:
    def __init__(self, path: Path | None) -> None:
        """With no path it starts empty, and keeps nothing past this run."""
        self._path = path
        self._entries: list[Entry] = []
        if path and path.exists():
            # Everything here can be learned again, so a damaged file must not stop a proof.
            with contextlib.suppress(sqlite3.Error, msgspec.DecodeError), self._open(path) as db:
                rows = db.execute(
                    "SELECT entry FROM steps ORDER BY rowid DESC LIMIT ?", (_MOST_ENTRIES,)
                )
                self._entries = [msgspec.msgpack.decode(row[0], type=Entry) for row in rows]
        self._settled = len(self._entries)
        self._old, self._new = _index(self._entries), _index([])

    def add(self, entries: Iterable[Entry]) -> None:
        entries = list(entries)
        self._entries += entries
        if len(self._entries) - self._settled > _FRESH_ENTRIES:
            self._old, self._settled = _index(self._entries), len(self._entries)
        self._new = _index(self._entries[self._settled :], self._old)
        if self._path:
            try:
                self._path.parent.mkdir(parents=True, exist_ok=True)
                with self._open(self._path) as db, db:
                    rows = ((msgspec.msgpack.encode(entry),) for entry in entries)
                    db.executemany("REPLACE INTO steps VALUES (?)", rows)
            except (OSError, sqlite3.Error) as error:
                raise ProofwalkError(f"{self._path} cannot be written: {error}.") from error

    def recall(self, facts: wire.Facts) -> list[tuple[Entry, float]]:
        """With how alike the goals are, from 0 to 1."""
        if not self._entries:
            return []
        target, given = (np.array(part, np.uint32) for part in _features(facts))
        size = self._new.rarity(target).sum() + self._new.rarity(given).sum() / 2
        likeness = np.concatenate(
            [
                (2 * index.shared(target)[:, 0] + index.shared(given)[:, 2])
                / (index.totals[:, 0] + index.totals[:, 2] / 2 + size + 0.01)
                for index in (self._old, self._new)
            ]
        )
        best: list[int] = np.argsort(-likeness, kind="stable")[:_RECALLED].tolist()
        return [
            (self._entries[i], min(1.0, float(likeness[i])))
            for i in best
            if likeness[i] > _LEAST_LIKENESS
        ]

    @staticmethod
    def _open(path: Path) -> contextlib.closing[sqlite3.Connection]:
        db = sqlite3.connect(path, timeout=2)
        db.execute("PRAGMA synchronous = OFF")
        db.execute("CREATE TABLE IF NOT EXISTS steps (entry BLOB UNIQUE)")
        return contextlib.closing(db)


def _features(facts: wire.Facts) -> tuple[tuple[int, ...], tuple[int, ...]]:
    given = {feature for h in facts.hypotheses if h.role == "proof" for feature in h.features}
    return tuple(sorted(facts.target.features)), tuple(sorted(given))


def _index(entries: list[Entry], background: Index | None = None) -> Index:
    return Index(
        [Shelf.of("", [wire.Lemma("", 0, e.target, (), e.given, 0) for e in entries])], background
    )
