"""Steps from one goal that come to much the same, of which a search need follow only one."""

from ..proof.nodes import Edge, Node
from .strategy import Board

_WEAKER = 0.2
_LEAST_DIFFERENCE = 12
"""In characters of hypotheses. Less may be a matter of names."""


def discount_repeats(board: Board, edge: Edge) -> None:
    """Call it once the edge's goals have their values."""
    assert edge.node
    shapes = [child.shape for child in edge.children]
    for other in edge.node.steps():
        if other.id >= edge.id or len(other.children) != len(shapes):
            continue
        if all(shapes) and [child.shape for child in other.children] == shapes:
            board.repeats.add(edge)
            return
        pairs = list(zip(edge.children, other.children, strict=True))
        if len(pairs) > 1 and all(a.goal.target == b.goal.target for a, b in pairs):
            for pair in pairs:
                _discount_the_weaker(board, *sorted(pair, key=_length))


def _discount_the_weaker(board: Board, weaker: Node, stronger: Node) -> None:
    """`cases n` leaves what `induction n` leaves, less the hypothesis."""
    if _length(stronger) - _length(weaker) > _LEAST_DIFFERENCE and weaker in board.values:
        board.values[weaker] = min(board.values[weaker], _WEAKER * board.value(stronger))


def _length(node: Node) -> int:
    return sum(len(hypothesis.type) for hypothesis in node.goal.hypotheses)
