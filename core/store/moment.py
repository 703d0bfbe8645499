"""The tree of a `History` as it stood at one moment. Nodes and edges are their ids."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..proof import changes as c
from .history import History

_CACHED = 2**15
"""Visits are added up in pieces that stay in the processor's cache."""


class Visits(NamedTuple):
    times: int
    value_sum: float

    @property
    def mean(self) -> float:
        return self.value_sum / self.times


class Moment:
    """It answers as a `Tree` of the first `at` changes would. `go` moves it either way."""

    def __init__(self, history: History) -> None:
        self.history = history
        self.at = 0
        self._nodes = len(history.indices[c.NodeAdded])
        # One slot for each node, the last first, and then one for each edge.
        self._times = np.zeros(self._nodes + len(history.fanouts), int)
        self._sums = np.zeros(len(self._times))
        self._usable = history.ran.copy()
        self._epoch = -1
        self._closed_at = np.zeros(0)
        self.go(history.length)

    def go(self, at: int) -> None:
        history = self.history
        start, stop = sorted(
            history.visit_starts[history.count(c.Iteration, each)] for each in (self.at, at)
        )
        sign, self.at = 1 if at > self.at else -1, at
        for first in range(start, stop, _CACHED):
            piece = slice(first, min(first + _CACHED, stop))
            slots = history.visited[piece].astype(int) + self._nodes
            np.add.at(self._times, slots, sign)
            np.add.at(self._sums, slots, sign * history.values[piece].astype(float))
        marks, bans = (history.count(kind, at) for kind in (c.EdgeMarked, c.EdgeBanned))
        if marks + bans != self._epoch:
            self._epoch, self._usable = marks + bans, history.ran.copy()
            touched = {history.nth(c.EdgeMarked, n).edge for n in range(marks)}
            for edge in touched | {history.nth(c.EdgeBanned, n).edge for n in range(bans)}:
                self._usable[edge] = self.outcome(edge)[0] == "ok" and not self.banned(edge)
            self._closed_at = _closing_moments(history, self._usable)

    @property
    def roots(self) -> list[int]:
        return self.history.children(self.history.about(c.EdgeAdded, -1, self.at)[-1])

    def has(self, kind: type[c.NodeAdded | c.EdgeAdded], id: int) -> bool:
        return id < self.history.count(kind, self.at)

    def goals(self, node: int) -> tuple[str, ...]:
        restated = self.history.last(c.Restated, node, self.at)
        return (restated or self.history.nth(c.NodeAdded, node)).goals

    def note(self, node: int) -> str:
        noted = self.history.last(c.Noted, node, self.at)
        return noted.text if noted else ""

    def counterexample(self, node: int) -> str | None:
        refuted = self.history.last(c.Refuted, node, self.at)
        stands = refuted and self._latest(c.Refuted, node) > self._latest(c.Restated, node)
        return refuted.counterexample if refuted and stands else None

    def chosen(self, node: int) -> int | None:
        choice = self.history.last(c.Chosen, node, self.at)
        if choice is None or (edge := choice.edge) is None:
            return None
        # A step that was banned is no longer the choice, even once it is allowed again.
        bans = self.history.about(c.EdgeBanned, edge, self.at)
        since = bans[self.history.indices[c.EdgeBanned][bans] > self._latest(c.Chosen, node)]
        dropped = any(self.history.nth(c.EdgeBanned, number).banned for number in since)
        return edge if self.usable(edge) and not dropped else None

    def edges(self, node: int) -> list[int]:
        """Every try at the node, in order."""
        return self.history.about(c.EdgeAdded, node, self.at).tolist()

    def run(self, edge: int) -> c.EdgeAdded:
        return self.history.nth(c.EdgeAdded, edge)

    def outcome(self, edge: int) -> tuple[c.EdgeStatus, str]:
        latest = self.history.last(c.EdgeMarked, edge, self.at) or self.run(edge)
        return latest.status, latest.message

    def banned(self, edge: int) -> bool:
        ban = self.history.last(c.EdgeBanned, edge, self.at)
        return bool(ban and ban.banned)

    def usable(self, edge: int) -> bool:
        return bool(self._usable[edge])

    def closed(self, node: int) -> bool:
        """By the driver, perhaps through an unfinished lemma. Only a verdict says more."""
        return bool(self._closed_at[node] < self.at)

    def closes(self, edge: int) -> bool:
        return self.usable(edge) and all(map(self.closed, self.history.children(edge)))

    def edge_visits(self, edge: int) -> Visits:
        return Visits(int(self._times[self._nodes + edge]), float(self._sums[self._nodes + edge]))

    def node_visits(self, node: int) -> Visits:
        slots = np.append(self.history.about(c.EdgeAdded, node, self.at), ~node) + self._nodes
        return Visits(int(self._times[slots].sum()), float(self._sums[slots].sum()))

    def line(self) -> Iterator[tuple[int, int | None]]:
        """Each node of the person's line, once, with the step taken there."""
        seen: set[int] = set()
        stack = self.roots[::-1]
        while stack:
            if (node := stack.pop()) not in seen:
                seen.add(node)
                yield node, (edge := self.chosen(node))
                stack += [] if edge is None else self.history.children(edge)[::-1]

    def path_to(self, node: int) -> list[int] | None:
        """The edges from a root down to the node, or None if none leads there at this moment."""
        roots, below = self.roots, {node: list[int]()}
        queue = [node]
        for at in queue:
            if at in roots:
                return below[at]
            parents: list[int] = self.history.parents_of(np.array([at])).tolist()
            parents = [edge for edge in parents if self.has(c.EdgeAdded, edge)]
            for edge in sorted(parents, key=lambda edge: not self.usable(edge)):
                if (above := int(self.history.edge_nodes[edge])) >= 0 and above not in below:
                    below[above] = [edge, *below[at]]
                    queue.append(above)
        return None

    def _latest(self, kind: type[c.Change], subject: int) -> int:
        numbers = self.history.about(kind, subject, self.at)
        return self.history.indices[kind].item(numbers.item(-1)) if len(numbers) else -1


def _closing_moments(history: History, usable: NDArray[np.bool_]) -> NDArray[np.float64]:
    """For each node, the index of the change that closed it, with these edges to be had."""
    added, nodes = history.indices[c.EdgeAdded], history.edge_nodes
    closed_at = np.full(len(history.indices[c.NodeAdded]), np.inf)
    usable = usable & (nodes >= 0)
    ready = np.flatnonzero(usable & (history.fanouts == 0))
    when = added[ready].astype(float)
    # A level at a time, upwards, through only the edges above a node that has just closed sooner.
    while len(ready):
        before = closed_at[nodes[ready]]
        np.minimum.at(closed_at, nodes[ready], when)
        ready = history.parents_of(np.unique(nodes[ready][when < before]))
        ready = ready[usable[ready]]
        when = added[ready].astype(float)
        owners, children = history.children_of(ready)
        np.maximum.at(when, owners, closed_at[children])
    return closed_at
