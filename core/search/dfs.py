"""Tree-of-Thoughts DFS: enter a state's best few children in turn, and none of too low a value."""

from ..proof.nodes import Edge, Node
from .strategy import JOBS_A_GOAL
from .walking import Walk, Walking

_FIRST_DEPTH = 2


class DepthFirst(Walking):
    def visit(self, node: Node, path: tuple[Edge, ...]) -> Walk:
        board, settings = self.board, self.board.settings
        yield from self.work(node, path, JOBS_A_GOAL * self.round)
        if len(path) + 1 >= min(_FIRST_DEPTH + self.round, settings.depth):
            return
        children = sorted(
            filter(board.leads_on, node.edges.values()), key=board.edge_value, reverse=True
        )
        for edge in children[: settings.width]:
            if board.is_open(node) and board.edge_value(edge) >= settings.prune_below:
                yield from self.enter(edge.children, (*path, edge))
