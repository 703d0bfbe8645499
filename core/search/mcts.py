"""Monte Carlo tree search: select by PUCT, try one more tactic, back the result up."""

import math
from collections import Counter

from ..proof.nodes import Edge, Node
from .strategy import Board, Choice

_TRY_PRIOR = 0.35
"""Scales the promise of a node's next job, a chance for each second, to a prior like an edge's."""


class Mcts:
    def __init__(self, board: Board) -> None:
        self._board = board
        self._pending = Counter[Edge]()
        """Virtual losses: visits that have begun and brought nothing yet."""
        self._idle: set[Node] = set()
        """Nodes with no job at or below them, until something changes."""
        self._rollout: list[tuple[Choice, int]] = []
        self._rolling: dict[Node, int] = {}

    def refresh(self) -> None:
        self._idle.clear()

    def select(self) -> Choice | None:
        choice = self._roll_on() or self._through(self._board.roots, ())
        if choice:
            self._pending.update(choice.path)
        return choice

    def observe(self, choice: Choice, edge: Edge | None) -> None:
        self._pending.subtract(choice.path)
        self._idle.clear()
        left = self._rolling.pop(choice.node, self._board.settings.rollout)
        if left and edge and self._board.leads_on(edge):
            goal = self._board.open_among(edge.children)[0]
            self._rollout.append(
                (Choice(goal, (*choice.path, edge), (("rollout", left),)), left - 1)
            )
        elif (
            choice.why[0][0] == "rollout"
            and self._board.failures(choice.node) < self._board.settings.width
        ):
            self._rollout.append((choice, left))

    def _roll_on(self) -> Choice | None:
        while self._rollout:
            choice, left = self._rollout.pop()
            if self._board.has_work(choice.node) and len(choice.path) < self._board.settings.depth:
                self._rolling[choice.node] = left
                return choice
        return None

    def _through(self, goals: tuple[Node, ...], path: tuple[Edge, ...]) -> Choice | None:
        """All the goals are needed, so the one that has had the least goes next."""
        for goal in sorted(self._board.open_among(goals), key=lambda node: node.visits):
            if goal not in self._idle:
                if choice := self._descend(goal, path):
                    return choice
                self._idle.add(goal)
        return None

    def _descend(self, node: Node, path: tuple[Edge, ...]) -> Choice | None:
        board, c = self._board, self._board.settings.exploration
        deep_enough = len(path) + 1 >= board.settings.depth
        edges = (
            [] if deep_enough else [edge for edge in node.edges.values() if board.leads_on(edge)]
        )
        root_of_visits = math.sqrt(1 + node.visits)
        options: list[tuple[float, float, Edge | None]] = []
        for edge in edges:
            prior = board.edge_value(edge)
            visits = edge.visits + self._pending[edge]
            mean = (edge.value_sum + prior) / (visits + 1)
            options.append((mean, c * prior * root_of_visits / (1 + visits), edge))
        if board.has_work(node):
            # An untried tactic is an edge with no visits, so a node can always be expanded again.
            prior = min(1.0, _TRY_PRIOR * math.exp(board.promise(node)))
            options.append((0.0, c * prior * root_of_visits, None))
        for mean, bonus, edge in sorted(options, key=lambda option: -option[0] - option[1]):
            if edge is None:
                return Choice(node, path, (("Q", mean), ("U", bonus)))
            if choice := self._through(edge.children, (*path, edge)):
                return (
                    Choice(choice.node, choice.path, (("Q", mean), ("U", bonus)))
                    if not path
                    else choice
                )
        return None
