"""The person's line through the tree: their steps, their cursor, undo and redo."""

from collections.abc import Iterable
from typing import NamedTuple

from .changes import Chosen
from .nodes import Edge, Node
from .tree import Tree


class _Move(NamedTuple):
    choices: dict[Node, Edge | None]
    cursor: Node


class Line:
    def __init__(self, tree: Tree) -> None:
        self._tree = tree
        self._done: list[_Move] = []
        self._undone: list[_Move] = []
        self.cursor = next(iter(tree.open_nodes()), tree.top.children[0])

    def take(self, edges: Iterable[Edge]) -> None:
        """Take the steps, and those that lead to the first, as one move. The cursor goes on."""
        edges = list(edges)
        start = edges[0].node
        assert start
        path = self._tree.path_to(start)
        choices: dict[Node, Edge | None] = {e.node: e for e in (*path, *edges) if e.node}
        self._done.append(self._make(_Move(choices, start))._replace(cursor=start))
        self._undone.clear()
        line = list(self._tree.line())
        after = line.index(start) if start in line else 0
        self.cursor = next((n for n in line[after:] + line[:after] if n.chosen is None), start)

    def undo(self) -> bool:
        """With no move left since the tree was opened, the line's last step is taken back."""
        if self._done:
            move = self._done.pop()
        elif taken := [node for node in self._tree.line() if node.chosen]:
            move = _Move({taken[-1]: None}, taken[-1])
        else:
            return False
        self._undone.append(self._make(move))
        return True

    def redo(self) -> bool:
        if not self._undone:
            return False
        self._done.append(self._make(self._undone.pop()))
        return True

    def mended(self) -> Node:
        """The cursor after steps have gone stale: where it is, if that can still be reached."""
        path = self._tree.path_to(self.cursor)
        if all(edge.usable and edge.node for edge in path):
            return self.cursor
        return next(iter(self._tree.open_nodes()), self._tree.top.children[0])

    def _make(self, move: _Move) -> _Move:
        """Returns the move that takes it back. A step that has failed since is left out."""
        back = _Move({node: node.chosen for node in move.choices}, self.cursor)
        for node, edge in move.choices.items():
            wanted = edge if edge and edge.usable else None
            if node.chosen is not wanted:
                self._tree.apply(Chosen(node.id, wanted.id if wanted else None))
        self.cursor = move.cursor
        return back
