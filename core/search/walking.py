"""The base of the strategies that are easiest told as a walk down the tree."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Generator

from ..proof.nodes import Edge, Node
from .strategy import Board, Choice

Walk = Generator[Choice | None]


class Walking(ABC):
    """The walk yields None where it must wait for Lean."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.done = Counter[Node]()
        self.running = 0
        self.round = 0
        self._walk: Walk | None = None

    @abstractmethod
    def visit(self, node: Node, path: tuple[Edge, ...]) -> Walk: ...

    def refresh(self) -> None:
        self._walk = None

    def select(self) -> Choice | None:
        """A walk that ends without a proof starts over, and may try more in each round."""
        for _ in range(3):
            if self._walk is None:
                self.round += 1
                self._walk = self.enter(self.board.roots, ())
            for choice in self._walk:
                if choice:
                    self.done[choice.node] += 1
                    self.running += 1
                return choice
            self._walk = None
        return None

    def observe(self, choice: Choice, edge: Edge | None) -> None:
        self.running -= 1

    def enter(self, goals: tuple[Node, ...], path: tuple[Edge, ...]) -> Walk:
        """Every goal is needed, so the first that stays open ends the visit."""
        for goal in goals:
            if self.board.is_open(goal):
                yield from self.visit(goal, path)
            if self.board.is_open(goal) or goal.counterexample is not None:
                return

    def work(self, node: Node, path: tuple[Edge, ...], jobs: int) -> Walk:
        """Until the node has had that many jobs in all, and they have ended."""
        while self.running or (self.done[node] < jobs and self.board.has_work(node)):
            ready = self.done[node] < jobs and self.board.has_work(node)
            why = (("round", self.round), ("value", self.board.value(node)))
            yield Choice(node, path, why) if ready else None
