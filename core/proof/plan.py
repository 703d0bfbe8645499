"""One way through the tree, taken out of it: what a script is written from."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from .nodes import Edge, Node

Plan = Callable[[Node], Edge | None]
"""The step to take at each node. None leaves the node open."""


@dataclass(frozen=True)
class Step:
    node: Node
    edge: Edge | None
    children: tuple["Step", ...]


def chosen(node: Node) -> Edge | None:
    return node.chosen


def follow(nodes: tuple[Node, ...], plan: Plan) -> tuple[Step, ...]:
    edges = ((node, plan(node)) for node in nodes)
    return tuple(Step(n, edge, follow(edge.children, plan) if edge else ()) for n, edge in edges)


def walk(steps: tuple[Step, ...]) -> Iterator[Step]:
    for step in steps:
        yield step
        yield from walk(step.children)


def edges_of(steps: tuple[Step, ...]) -> list[Edge]:
    """Each once, in the order of the script."""
    return list(dict.fromkeys(step.edge for step in walk(steps) if step.edge))
