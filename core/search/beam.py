"""Tree-of-Thoughts BFS: expand a whole level, and keep its best few states for the next."""

from collections import Counter

from ..proof.nodes import Edge, Node
from .strategy import JOBS_A_GOAL, Board, Choice

_FIRST_DEPTH = 3


class Beam:
    """When a sweep ends without a proof, the next goes one level deeper and tries more tactics."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._level: dict[Node, tuple[Edge, ...]] = {}
        self._done = Counter[Node]()
        self._running = 0
        self._sweep = 0
        self._depth = 0

    def refresh(self) -> None:
        pass

    def select(self) -> Choice | None:
        restarts = 0
        while restarts < 2:
            for node, path in self._level.items():
                if self._done[node] < JOBS_A_GOAL * self._sweep and self._board.has_work(node):
                    self._done[node] += 1
                    self._running += 1
                    return Choice(
                        node, path, (("level", self._depth), ("value", self._board.value(node)))
                    )
            if self._running:
                return None
            self._level, self._depth = self._next_level(), self._depth + 1
            if not self._level:
                self._level, self._depth = dict.fromkeys(self._board.roots, ()), 0
                self._sweep += 1
                restarts += 1
        return None

    def observe(self, choice: Choice, edge: Edge | None) -> None:
        self._running -= 1

    def _next_level(self) -> dict[Node, tuple[Edge, ...]]:
        board = self._board
        if self._depth + 1 >= min(_FIRST_DEPTH + self._sweep, board.settings.depth):
            return {}
        states = [
            (*path, edge)
            for node, path in self._level.items()
            if board.is_open(node)
            for edge in filter(board.leads_on, node.edges.values())
        ]

        def merit(path: tuple[Edge, ...]) -> float:
            value = board.edge_value(path[-1]) + 1e-6
            # Keeping the largest u^(1/value) draws without replacement, in proportion to value.
            return board.random.random() ** (1 / value) if board.settings.sample else value

        kept = sorted(states, key=merit, reverse=True)[: board.settings.width]
        return {goal: path for path in kept for goal in board.open_among(path[-1].children)}
