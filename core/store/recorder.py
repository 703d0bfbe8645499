"""Saves a session as it goes: the person's own moves at once, and a search twice a second."""

import asyncio
import time
from collections.abc import Callable

from ..proof import changes as c
from .batch import BATCH_CHANGES
from .database import Database, StoreFault
from .records import Place
from .saved import Saved, append, insert

_FLUSH_SECONDS = 0.5


class SessionRecorder:
    """
    It keeps every batch that it has seen, packed. So it can catch up after a fault, and can save
    the whole session anew if another instance has added to it or deleted it.
    """

    def __init__(
        self,
        database: Database,
        headless: bool,
        warn: Callable[[str], None],
        id: int | None = None,
        saved: Saved | None = None,
        stored: int = 0,
    ) -> None:
        """The first `stored` batches of `saved` are in the store, under `id`."""
        self.id = id
        self._database, self._headless, self._warn = database, headless, warn
        self._saved, self._stored = saved, stored
        self._waiting: list[c.Change] = []
        self._moved = False
        self._wanted = headless
        """Until something is done at a hole, its suggestions are not worth a place in the store."""
        self._timer: asyncio.TimerHandle | None = None
        self._failing = self._held = False

    def move(self, place: Place) -> None:
        if self._saved is None:
            self._saved = Saved(place, headless=self._headless)
        elif place != self._saved.place:
            # By now Lean has replayed an import, and has dropped what it only claimed.
            self._saved.place, self._saved.checked, self._moved = place, True, True
            if self.id:
                self._flush()

    def record(self, change: c.Change) -> None:
        self._waiting.append(change)
        if self._is_urgent(change):
            self._wanted = True
            self._flush()
            return
        if not self._wanted:
            self._wanted = self._is_work(change)
        if self._saved and len(self._waiting) == BATCH_CHANGES:
            # Packed as they come, so that a step never waits for a backlog.
            self._flush(write=False)
        if self._wanted and self._timer is None:
            self._timer = asyncio.get_running_loop().call_later(_FLUSH_SECONDS, self._flush)

    def hold(self, held: bool) -> None:
        self._held = held

    def close(self) -> None:
        if self._wanted:
            self._flush()

    def _is_urgent(self, change: c.Change) -> bool:
        if isinstance(change, c.Verdict):
            # An edit to the file opens the verdict again even at a hole that was only looked at.
            return change.status != "open" or self._wanted or self.id is not None
        return isinstance(change, (c.Chosen, c.Noted, c.EdgeBanned))

    def _is_work(self, change: c.Change) -> bool:
        if isinstance(change, c.EdgeAdded):
            return change.by == "person" and change.node is not None
        return isinstance(change, c.Iteration) and not self._held

    def _flush(self, write: bool = True) -> None:
        if write and self._timer:
            self._timer.cancel()
            self._timer = None
        if (saved := self._saved) is None:
            return
        try:
            saved.extend(self._waiting)
            self._waiting = []
            if write and (self._moved or len(saved.batches) > self._stored):
                self._write(saved)
        except (StoreFault, UnicodeError) as fault:
            if not self._failing:
                self._failing = True
                self._warn(f"Your work is not being saved. {fault}")

    def _write(self, saved: Saved) -> None:
        saved.updated = time.time()
        saved.headless = saved.headless and self._headless
        old = self.id
        with self._database.writing(wait=not self._failing) as db:
            kept = old is not None and append(db, old, saved, self._stored, self._moved)
            id = old if kept else insert(db, saved)
        self.id, self._stored, self._moved, self._failing = id, len(saved.batches), False, False
        if old not in (None, id):
            self._warn(
                f"Session {old} was continued or deleted elsewhere. "
                f"Your work goes on as session {id}."
            )
