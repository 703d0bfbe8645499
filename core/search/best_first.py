"""Best-first: work on the goal with the highest Σ log-probability / depth^α."""

import heapq
import itertools
import math

from ..proof.nodes import Edge, Node
from .strategy import Board, Choice

# Rounded from a logistic regression on recorded searches: was the tactic in the proof found?
_STEP, _ALLOWANCE = -0.45, 1.2
"""The log-probability that each step costs, and what a path may cost and still equal the start."""
_OWN_VALUE, _VALUE_ABOVE = 0.6, 0.25
"""The ranker judges a goal's tactics by the goal too, so its value counts only in part."""
_SIBLING_VALUE = 1.6
"""Over 1, so the hardest goal of a step goes first: without it the others are of no use."""
_FATIGUE = 1.0
"""How fast failures at a goal lower the hope for the goals that need it."""


class BestFirst:
    def __init__(self, board: Board) -> None:
        self._board = board
        self._heap: list[tuple[float, int, Node]] = []
        self._order = itertools.count()
        self._paths: dict[Node, tuple[Edge, ...]] = {}
        self._queued: dict[Node, float] = {}
        self._unspread: set[Node] = set()
        """Goals with steps whose own goals have no value yet."""
        self.refresh()

    def refresh(self) -> None:
        self._paths = dict.fromkeys(self._board.roots, ())
        for root in self._board.roots:
            self._spread(root)

    def select(self) -> Choice | None:
        """Scores fall unannounced, so the top of the heap is scored again before it is believed."""
        while self._heap:
            stored, _, node = heapq.heappop(self._heap)
            if self._queued.get(node) != -stored:
                continue
            del self._queued[node]
            parts = self._parts(node)
            if parts and (not self._heap or self._score(node, parts) >= -self._heap[0][0] - 1e-9):
                self._push(node)
                return Choice(node, self._paths[node], parts)
            self._push(node)
        return None

    def observe(self, choice: Choice, edge: Edge | None) -> None:
        if choice.node in self._unspread:
            self._unspread.remove(choice.node)
            self._spread(choice.node)
        self._push(choice.node)
        if edge and self._board.leads_on(edge):
            for child in self._adopt(choice.node, edge):
                self._spread(child)
        # A goal that closes raises the scores of all that waited beside it.
        for step in reversed(choice.path):
            if choice.node.proof is None:
                break
            if open_goals := self._board.open_among(step.children):
                for child in open_goals:
                    self._spread(child)
                break

    def _adopt(self, node: Node, edge: Edge) -> list[Node]:
        """The edge's open goals. One that several steps lead to keeps the best way there."""
        path = (*self._paths[node], edge)
        if len(path) >= self._board.settings.depth:
            return []
        children = self._board.open_among(edge.children)
        for child in children:
            known = self._paths.get(child)
            if known is None or (
                known != path and self._along(path, child) > self._along(known, child)
            ):
                self._paths[child] = path
        return children

    def _spread(self, node: Node) -> None:
        seen, stack = {node}, [node]
        while stack:
            self._push(node := stack.pop())
            for edge in filter(self._board.leads_on, node.edges.values()):
                if edge.children[0] not in self._board.values:
                    self._unspread.add(node)
                    continue
                fresh = [child for child in self._adopt(node, edge) if child not in seen]
                seen.update(fresh)
                stack += fresh

    def _push(self, node: Node) -> None:
        parts = self._parts(node)
        if parts and self._queued.get(node) != (score := self._score(node, parts)):
            self._queued[node] = score
            heapq.heappush(self._heap, (-score, next(self._order), node))

    def _score(self, node: Node, parts: tuple[tuple[str, float], ...]) -> float:
        (_, path), (_, job) = parts
        return path / max(1, len(self._paths[node])) ** self._board.settings.alpha + job

    def _parts(self, node: Node) -> tuple[tuple[str, float], ...]:
        if node not in self._paths or not self._board.has_work(node):
            return ()
        path = self._along(self._paths[node], node)
        return (("path", path), ("next job", self._board.promise(node))) if path > -math.inf else ()

    def _along(self, path: tuple[Edge, ...], node: Node) -> float:
        board = self._board
        total, weight = _ALLOWANCE, _OWN_VALUE
        for edge in reversed(path):
            if edge.node is None or not board.is_open(edge.node) or not board.leads_on(edge):
                return -math.inf
            total += _STEP + weight * math.log(board.value(node) + 1e-4)
            for other in edge.children:
                if other is not node and board.is_open(other):
                    tired = _FATIGUE * math.log1p(board.failures(other) / 4)
                    total += _SIBLING_VALUE * math.log(board.value(other) + 1e-4) - tired
            node, weight = edge.node, _VALUE_ABOVE
        return min(total, 0.0)
