"""Greedy: take the first tactic that runs. Where a goal resists, step back and take another."""

from ..proof.nodes import Edge, Node
from .strategy import JOBS_A_GOAL
from .walking import Walk, Walking

_FIRST_DEPTH = 2


class Greedy(Walking):
    def visit(self, node: Node, path: tuple[Edge, ...]) -> Walk:
        board = self.board
        may_descend = len(path) + 1 < min(_FIRST_DEPTH + self.round, board.settings.depth)
        taken: set[Edge] = set()
        while board.is_open(node):
            steps = (
                edge for edge in node.edges.values() if edge not in taken and board.leads_on(edge)
            )
            if may_descend and (edge := next(steps, None)):
                taken.add(edge)
                yield from self.enter(edge.children, (*path, edge))
            elif self.done[node] < JOBS_A_GOAL * self.round and board.has_work(node):
                yield from self.work(node, path, self.done[node] + 1)
            else:
                return
