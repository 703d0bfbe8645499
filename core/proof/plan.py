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
    children: tuple[Step, ...]


def chosen(node: Node) -> Edge | None:
    return node.chosen


def follow(nodes: tuple[Node, ...], plan: Plan) -> tuple[Step, ...]:
    """Without recursion, since a person's line may be longer than Python's stack."""
    made: dict[Node, Step] = {}
    stack = list(nodes)
    while stack:
        edge = plan(node := stack[-1])
        children = edge.children if edge else ()
        if missing := [child for child in children if child not in made]:
            stack += missing
        else:
            made[stack.pop()] = Step(node, edge, tuple(made[child] for child in children))
    return tuple(made[node] for node in nodes)


def walk(steps: tuple[Step, ...]) -> Iterator[Step]:
    stack = list(reversed(steps))
    while stack:
        yield (step := stack.pop())
        stack += reversed(step.children)


def edges_of(steps: tuple[Step, ...]) -> list[Edge]:
    """Each once, in the order of the script."""
    return list(dict.fromkeys(step.edge for step in walk(steps) if step.edge))
