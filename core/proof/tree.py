"""The AND/OR tree of one hole, which the person and every strategy share."""

import gc
from collections import defaultdict
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import contextmanager

from . import changes as c
from .goal import without_case
from .nodes import Closure, Edge, Node

_OPEN = c.Verdict("open")
_MANY_OBJECTS = 100_000


class Tree:
    def __init__(self, history: Iterable[c.Change] = ()) -> None:
        self.nodes: list[Node] = []
        self.edges: list[Edge] = []
        self.verdict = _OPEN
        self.unfinished = frozenset[str]()
        self.listeners: list[Callable[[c.Change], None]] = []
        self.top: Edge
        """The hole. Its children are the root goals."""
        self._by_shape: defaultdict[int, list[Node]] = defaultdict(list)
        self._closers: list[Edge] = []
        self._closed: list[Node] = []
        self._replaying = True
        with _uncollected():
            for change in history:
                self.apply(change)
        self._replaying = False
        self._close_again()

    def apply(self, change: c.Change) -> None:
        match change:
            case c.Iteration():
                self._back_up(change)
            case c.EdgeAdded():
                self._add_edge(change)
            case c.NodeAdded():
                self.nodes.append(node := Node(len(self.nodes), change.goals, change.shape))
                self._by_shape[node.shape].append(node)
            case c.EdgeMarked(edge, status, message):
                self.edges[edge].status, self.edges[edge].message = status, message
                self._reconsider(self.edges[edge])
            case c.EdgeBanned(edge, banned):
                self.edges[edge].banned = banned
                self._reconsider(self.edges[edge])
            case c.Restated(index, goals, shape):
                node = self.nodes[index]
                if node in (alike := self._by_shape[node.shape]):
                    alike.remove(node)
                node.goals, node.shape, node.counterexample = goals, shape, None
            case c.Chosen(node, edge):
                self.nodes[node].chosen = None if edge is None else self.edges[edge]
            case c.Noted(node, text):
                self.nodes[node].note = text
            case c.Refuted(node, counterexample):
                self.nodes[node].counterexample = counterexample
            case c.Unfinished(names):
                self.unfinished = frozenset(names)
                self._close_again()
            case c.Verdict():
                self.verdict = change
        for listener in self.listeners:
            listener(change)

    def node_for(self, goals: tuple[str, ...], shape: int, above: Sequence[Node] = ()) -> Node:
        """The node of these goals: a new one if there is none, or if it is among `above`."""
        key, alike = goal_key(goals, shape), self._by_shape[shape]
        known = next((node for node in alike if goal_key(node.goals, shape) == key), None)
        if known is None or known in above:
            self.apply(c.NodeAdded(goals, shape))
            return self.nodes[-1]
        return known

    def mark_unfinished(self, names: Iterable[str]) -> None:
        if (known := self.unfinished.union(names)) != self.unfinished:
            self.apply(c.Unfinished(tuple(sorted(known))))

    def closure(self, edge: Edge) -> Closure:
        if not edge.usable:
            return Closure.OPEN
        own = Closure.CLOSED if self.unfinished.isdisjoint(edge.run.uses) else Closure.CONDITIONAL
        return min(own, *(child.closure for child in edge.children)) if edge.children else own

    def line(self) -> Iterator[Node]:
        """The nodes of the person's line, each once, in the order of the script."""
        seen: set[Node] = set()
        stack = list(reversed(self.top.children))
        while stack:
            if (node := stack.pop()) not in seen:
                seen.add(node)
                yield node
                stack += reversed(node.chosen.children) if node.chosen else ()

    def open_nodes(self) -> list[Node]:
        return [node for node in self.line() if node.chosen is None]

    def path_to(self, node: Node) -> list[Edge]:
        """The steps that lead to a node from the nearest node of the person's line."""
        line = set(self.line())
        path: list[Edge] = []
        at: Node | None = node
        while at is not None and at not in line:
            path.append(next((edge for edge in at.parents if edge.usable), at.parents[0]))
            at = path[-1].node
        return path[::-1]

    def _add_edge(self, change: c.EdgeAdded) -> None:
        node = None if change.node is None else self.nodes[change.node]
        children = tuple([self.nodes[id] for id in change.children]) if change.children else ()
        edge = Edge(len(self.edges), node, change, children, change.status, change.message)
        self.edges.append(edge)
        for child in dict.fromkeys(children) if len(children) > 1 else children:
            if not child.parents:
                child.depth = node.depth + 1 if node else 0
            child.parents.append(edge)
        if node is None:
            self.top = edge
            return
        node.edges[change.tactic] = edge
        if edge.status == "ok":
            if not children:
                self._closers.append(edge)
            if not children or children[0].closure:
                self._close(edge)

    def _close(self, edge: Edge) -> None:
        stack = [edge]
        while stack:
            edge = stack.pop()
            if (node := edge.node) and (closure := self.closure(edge)) > node.closure:
                self._closed.append(node)
                node.closure, node.proof = closure, edge
                stack += node.parents

    def _reconsider(self, edge: Edge) -> None:
        if edge.node and edge.node.chosen is edge and not edge.usable:
            edge.node.chosen = None
        self._close_again()

    def _close_again(self) -> None:
        if self._replaying:
            return
        closed, self._closed = self._closed, []
        for node in closed:
            node.closure, node.proof = Closure.OPEN, None
        for edge in self._closers:
            self._close(edge)

    def _back_up(self, turn: c.Iteration) -> None:
        edges = self.edges
        for index, value in zip(turn.path, turn.values, strict=False):
            edge = edges[index]
            edge.visits += 1
            edge.value_sum += value
            if (node := edge.node) is not None:
                node.visits += 1
                node.value_sum += value
        node = self.nodes[turn.node]
        node.visits += 1
        node.value_sum += turn.values[-1] if turn.values else 0.0


@contextmanager
def _uncollected() -> Generator[None]:
    """A replay frees no cycle, so the collector would walk the growing tree again and again."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if gc.get_count()[0] > _MANY_OBJECTS:
            # This puts them in the oldest generation at once, and not by two walks of them all.
            gc.freeze()
            gc.unfreeze()
        if was_on:
            gc.enable()


def ancestors(node: Node) -> list[Node]:
    """The node, and every node from which some edge leads to it."""
    found = {node: None}
    stack = [node]
    while stack:
        for edge in stack.pop().parents:
            if edge.node and edge.node not in found:
                found[edge.node] = None
                stack.append(edge.node)
    return list(found)


def goal_key(goals: tuple[str, ...], shape: int) -> tuple[int, str]:
    return shape, "\n\n".join(map(without_case, goals))
