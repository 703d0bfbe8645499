"""The rows of the tree. Only what is unfolded is visited, so the tree's size does not matter."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from ...core.proof.nodes import Edge, Node
from ...core.proof.tree import Tree

Kind = Literal["goal", "step", "others", "failed"]

_WATCHED_STEPS = 5
_WATCHED_DEPTH = 6


@dataclass(frozen=True)
class Row:
    kind: Kind
    node: Node
    edge: Edge | None = field(default=None, compare=False)
    """A goal's row also stands for the step that the line takes there."""
    depth: int = field(default=0, compare=False)
    is_branch: bool = field(default=False, compare=False)
    count: int = field(default=0, compare=False)
    """How many steps are tried at a goal beside the line's own, or stand behind a fold."""
    step: int | None = None
    """Tells one goal's steps apart."""


class Outline:
    def __init__(self, tree: Tree) -> None:
        self.tree = tree
        self.opened: dict[Row, bool] = {}
        """The person's own choices."""
        self.collapsed: set[Node] = set()
        """Goals of the line whose later steps are hidden."""
        self.watched: tuple[Node, ...] = ()
        """The roots of a search. Their most visited branches unfold by themselves."""
        self._automatic: set[Row] = set()

    def is_open(self, row: Row) -> bool:
        return self.opened.get(row, row in self._automatic)

    def rows(self, cursor: Node) -> list[Row]:
        self._automatic = set(self._unfolding(cursor))
        rows: list[Row] = []
        seen: set[Row] = set()
        stack = self._goals(self.tree.top, 0)[::-1]
        while stack:
            # A goal that several steps share is drawn under each, and unfolded under the first.
            rows.append(row := stack.pop())
            if row not in seen:
                seen.add(row)
                stack += reversed(self._under(row, cursor))
        return rows

    def _unfolding(self, cursor: Node) -> Iterator[Row]:
        for edge in self.tree.path_to(cursor):
            yield from _way_through(edge)
        if any(edge.run.by == "person" for edge in _others(cursor) if edge.status == "ok"):
            yield Row("goal", cursor)
        level = self.watched
        for _ in range(_WATCHED_DEPTH):
            yield from (Row("goal", node) for node in level)
            steps = (edge for node in level for edge in node.steps() if edge.visits)
            if (best := max(steps, key=lambda edge: edge.visits, default=None)) is None:
                return
            yield from _way_through(best)
            level = tuple(child for child in best.children if not child.closure)

    def _under(self, row: Row, cursor: Node) -> list[Row]:
        node, depth = row.node, row.depth + 1
        if row.kind == "goal":
            rows = self._tried(node, depth, cursor) if self.is_open(row) else []
            if row.edge and node not in self.collapsed:
                rows += self._goals(row.edge, row.depth + (len(row.edge.children) > 1))
            return rows
        if not self.is_open(row):
            return []
        if row.kind == "step":
            return self._goals(row.edge, depth) if row.edge else []
        _, others, failed = self._sorted(node)
        return [_step(node, edge, depth) for edge in (others if row.kind == "others" else failed)]

    def _tried(self, node: Node, depth: int, cursor: Node) -> list[Row]:
        shown, others, failed = self._sorted(node)
        folds: tuple[tuple[Kind, list[Edge]], ...] = (("others", others), ("failed", failed))
        rows = [_step(node, edge, depth) for edge in shown]
        if self.opened.get(Row("goal", node)) or node is cursor or not rows:
            rows += [
                Row(kind, node, None, depth, count=len(edges)) for kind, edges in folds if edges
            ]
        return rows

    def _sorted(self, node: Node) -> tuple[list[Edge], list[Edge], list[Edge]]:
        """The steps that get a row at once, the other steps that ran, and the failures."""
        others = _others(node)
        ran = [edge for edge in others if edge.status == "ok"]
        ran.sort(key=lambda edge: (-self.tree.closure(edge), -edge.visits, -edge.run.score))
        asked = self.opened.get(Row("goal", node)) or node in self.watched
        best = ran[: _WATCHED_STEPS if asked else 2 if self.watched else 0]
        shown = [
            edge
            for edge in ran
            if edge in best
            or edge.banned
            or edge.run.by == "person"
            or self.is_open(_step(node, edge, 0))
        ]
        failed = [edge for edge in others if edge.status != "ok"]
        return shown, [edge for edge in ran if edge not in shown], failed

    def _goals(self, edge: Edge, depth: int) -> list[Row]:
        branches = len(edge.children) > 1
        return [
            Row("goal", node, node.chosen, depth, branches, len(node.edges) - bool(node.chosen))
            for node in edge.children
        ]


def _others(node: Node) -> list[Edge]:
    return [edge for edge in node.edges.values() if edge is not node.chosen]


def _step(node: Node, edge: Edge, depth: int) -> Row:
    return Row("step", node, edge, depth, step=edge.id)


def _way_through(edge: Edge) -> tuple[Row, ...]:
    return (Row("goal", edge.node), _step(edge.node, edge, 0)) if edge.node else ()
