"""
A saved session for review, opened without replaying it.

The outlines give the tree's shape as arrays. Text is decoded only for what is asked for. A change
is known by its index in the session, and a moment by how many changes had been made.
"""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..proof import changes as c
from .batch import KINDS, Batch
from .saved import Saved

Numbers = NDArray[np.int_]

EVENTS = (c.Iteration, c.Chosen, c.Noted, c.EdgeBanned, c.EdgeMarked, c.Verdict)


def _starts(lengths: Numbers | list[int]) -> Numbers:
    return np.concatenate(([0], np.cumsum(lengths, dtype=int)))


def _spread(starts: Numbers, stops: Numbers) -> tuple[Numbers, Numbers]:
    """Every number of several ranges, with the position of the range that it is in."""
    owners = np.repeat(np.arange(len(starts)), stops - starts)
    return owners, np.arange(len(owners)) + (starts - _starts(stops - starts)[:-1])[owners]


class _Groups:
    """The positions at which each key occurs, in order."""

    def __init__(self, keys: Numbers) -> None:
        self._order = np.argsort(keys, kind="stable")
        self._keys = keys[self._order]

    def __getitem__(self, key: int) -> Numbers:
        # Of the keys' own type, or numpy would convert all of them for each search.
        start, stop = self._keys.searchsorted(np.array((key, key + 1), self._keys.dtype))
        return self._order[start:stop]

    def of(self, keys: Numbers) -> Numbers:
        keys = keys.astype(self._keys.dtype)
        starts, stops = self._keys.searchsorted(keys), self._keys.searchsorted(keys, "right")
        return self._order[_spread(starts, stops)[1]]


class History:
    def __init__(self, saved: Saved) -> None:
        self.saved = saved
        outlines = [batch.outline() for batch in saved.batches]

        def column(name: str, kind: str) -> NDArray[Any]:
            return np.frombuffer(b"".join(getattr(each, name) for each in outlines), kind)

        self._batch_starts = _starts([len(each.kinds) for each in outlines])
        self._decoded = lru_cache(256)(Batch.changes)
        self._kinds, self._subjects = column("kinds", "u1"), column("subjects", "<i4")
        self.length = len(self._kinds)
        self.indices = {kind: np.flatnonzero(self._kinds == code) for kind, code in KINDS.items()}
        """Of each kind of change. Those of nodes and of edges are in the order of their ids."""
        self._about: dict[type, _Groups] = {}
        self.edge_nodes = self._subjects[self.indices[c.EdgeAdded]]
        """-1 for the hole."""
        self.ran, self.fanouts = column("ran", "?"), column("fanouts", "<i4")
        self._children, self._child_starts = column("children", "<i4"), _starts(self.fanouts)
        self.visited, self.values = column("visited", "<i4"), column("values", "<f4")
        self.visit_starts = _starts(column("lengths", "<i4"))
        opening = self.indices[c.EdgeAdded][0]
        is_stop = np.isin(self._kinds, [KINDS[kind] for kind in EVENTS])
        is_stop[:opening], is_stop[opening], is_stop[-1] = False, True, True
        self.stops = np.flatnonzero(is_stop) + 1
        """The moments of the timeline: the opening, each iteration and move, and the end."""

    def change(self, index: int) -> c.Change:
        number = int(self._batch_starts.searchsorted(index, "right")) - 1
        return self._decoded(self.saved.batches[number])[int(index - self._batch_starts[number])]

    def nth[C: c.Change](self, kind: type[C], number: int) -> C:
        change = self.change(self.indices[kind].item(number))
        assert isinstance(change, kind)
        return change

    def count(self, kind: type[c.Change], moment: int) -> int:
        return int(self.indices[kind].searchsorted(moment))

    def about(self, kind: type[c.Change], subject: int, moment: int) -> Numbers:
        """Which changes of the kind, before the moment, had this node or edge as their subject."""
        if kind not in self._about:
            self._about[kind] = _Groups(self._subjects[self.indices[kind]])
        numbers = self._about[kind][subject]
        return numbers[: numbers.searchsorted(self.count(kind, moment))]

    def last[C: c.Change](self, kind: type[C], subject: int, moment: int) -> C | None:
        numbers = self.about(kind, subject, moment)
        return self.nth(kind, numbers[-1]) if len(numbers) else None

    def children(self, edge: int) -> list[int]:
        return self._children[self._child_starts[edge] : self._child_starts[edge + 1]].tolist()

    def children_of(self, edges: Numbers) -> tuple[Numbers, Numbers]:
        """For each child of these edges: the position of its edge among them, and the child."""
        owners, spots = _spread(self._child_starts[edges], self._child_starts[edges + 1])
        return owners, self._children[spots]

    def parents_of(self, nodes: Numbers) -> Numbers:
        """The edges that lead to any of them, at any time."""
        return np.unique(self._child_starts.searchsorted(self._by_child.of(nodes), "right") - 1)

    def find(self, text: str, start: int, backwards: bool = False) -> Iterator[int]:
        """
        The changes after `start` whose goal, tactic or note has the text, going once around. Case
        counts only outside ASCII, where `δ` and `Δ` are two things.
        """
        wanted, step = text.encode(errors="replace").lower(), -1 if backwards else 1
        count = len(self.saved.batches)
        first = int(self._batch_starts.searchsorted(start, "right")) - 1
        for turn in range(count + 1):
            number = (first + turn * step) % count
            if self.saved.batches[number].may_mention(wanted):
                for index in range(*self._batch_starts[number : number + 2])[::step]:
                    ahead = (index - start) * step > 0
                    in_turn = ahead if turn == 0 else not ahead if turn == count else True
                    if in_turn and wanted in _text(self.change(index)).encode().lower():
                        yield index

    @cached_property
    def _by_child(self) -> _Groups:
        return _Groups(self._children)


def _text(change: c.Change) -> str:
    match change:
        case c.NodeAdded(goals) | c.Restated(_, goals):
            return "\n".join(goals)
        case c.EdgeAdded(_, text) | c.Noted(_, text):
            return text
        case _:
            return ""
