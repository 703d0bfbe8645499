"""A node's suggestions, in the order in which they are shown."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ..proof.goal import split_rename
from ..proof.nodes import Closure, Edge, Node
from ..proof.tree import Tree
from .ranker import family

_FULL_LIST = 10
_REPEATED = 0.7
"""What is left of a score for each better step of its family, so that the list is varied."""


class Suggestion(NamedTuple):
    edge: Edge
    score: float
    """Over 0.5 exactly where it closes the goal."""


def suggestions(tree: Tree, node: Node, prefix: str = "") -> list[Suggestion]:
    """The best first. Tactics that leave the same goals, up to names, count as one."""
    scored = [
        Suggestion(edge, _score(tree, edge))
        for edge in node.steps()
        if (edge.tactic.startswith(prefix) or split_rename(edge.tactic)[1].startswith(prefix))
        and [child.shape for child in edge.children] != [node.shape]
    ]
    best: dict[object, Suggestion] = {}
    for each in sorted(scored, key=_place):
        best.setdefault(_likeness(each.edge), each)
    return sorted(_varied(tree, best.values()), key=_place)


def is_full(node: Node) -> bool:
    return len({_likeness(edge) for edge in node.steps()}) >= _FULL_LIST


def has_closer(tree: Tree, node: Node) -> bool:
    """One tactic does as much as any longer proof that is known."""
    return any(not e.children and tree.closure(e) == node.closure for e in node.steps())


def _place(each: Suggestion) -> tuple[float, int, str]:
    return -each.score, len(each.edge.tactic), each.edge.tactic


def _varied(tree: Tree, ranked: Iterable[Suggestion]) -> Iterator[Suggestion]:
    before = Counter[str]()
    for edge, score in ranked:
        if edge.children and tree.closure(edge) != Closure.CLOSED:
            score = round(score * _REPEATED ** before[kin := family(edge.tactic)], 3)
            before[kin] += 1
        yield Suggestion(edge, score)


def _likeness(edge: Edge) -> object:
    return tuple(child.shape for child in edge.children) or edge


def _score(tree: Tree, edge: Edge) -> float:
    if not edge.children:
        brevity = 1 / (1 + len(edge.tactic) / 40 + edge.run.seconds)
        return round(
            0.75 + 0.25 * brevity if tree.closure(edge) == Closure.CLOSED else 0.51 + 0.2 * brevity,
            3,
        )
    if any(child.counterexample is not None for child in edge.children):
        return 0.0
    return round(
        0.49 * (1 if tree.closure(edge) == Closure.CLOSED else 0.9 * math.sqrt(edge.run.score)), 3
    )
