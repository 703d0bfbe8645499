"""What the loop asks of a strategy, and what a strategy may look at."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from random import Random
from typing import Protocol

from ..proof.nodes import Closure, Edge, Node
from ..settings import SearchSettings

JOBS_A_GOAL = 12
"""What `beam`, `dfs` and `greedy` give each goal in their first round."""


@dataclass(frozen=True)
class Choice:
    """The node whose next job is to be done."""

    node: Node
    path: tuple[Edge, ...] = ()
    """From the search's start down to the node."""
    why: tuple[tuple[str, float], ...] = ()


@dataclass
class Board:
    roots: tuple[Node, ...]
    """The search ends when all of these are closed."""
    settings: SearchSettings
    promise: Callable[[Node], float]
    """Of the node's next job. Minus infinity while it has none."""
    failures: Callable[[Node], int]
    values: dict[Node, float] = field(default_factory=dict[Node, float])
    """The value function's chance that a goal can be proved, as it was when the goal appeared."""
    random: Random = field(default_factory=Random)
    repeats: set[Edge] = field(default_factory=set[Edge])
    """Steps that leave what an earlier step from the same goal left, under other names."""

    def value(self, node: Node) -> float:
        if node.closure == Closure.CLOSED:
            return 1.0
        return 0.0 if node.counterexample is not None else self.values.get(node, 0.5)

    def edge_value(self, edge: Edge) -> float:
        return math.prod(map(self.value, edge.children)) if edge.usable else 0.0

    def is_open(self, node: Node) -> bool:
        return node.closure != Closure.CLOSED and node.counterexample is None

    def has_work(self, node: Node) -> bool:
        return self.is_open(node) and self.promise(node) > -math.inf

    def leads_on(self, edge: Edge) -> bool:
        """It leaves goals, and none of them is known to be false."""
        return (
            edge.usable
            and edge not in self.repeats
            and any(map(self.is_open, edge.children))
            and all(child.counterexample is None for child in edge.children)
        )

    def open_among(self, nodes: Iterable[Node]) -> list[Node]:
        return [node for node in dict.fromkeys(nodes) if self.is_open(node)]


class Strategy(Protocol):
    def select(self) -> Choice | None:
        """Called again before earlier choices have ended. None if there is nothing to do now."""

    def observe(self, choice: Choice, edge: Edge | None) -> None:
        """A choice has ended. `edge` is the tactic that it tried, if it tried one."""

    def refresh(self) -> None:
        """The tree or an agenda has changed by other hands."""
