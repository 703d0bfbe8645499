"""Ranks items by how well their text matches what was typed."""

from collections.abc import Callable, Iterable
from typing import TypeVar

T = TypeVar("T")


def matching(query: str, items: Iterable[T], text: Callable[[T], str]) -> list[T]:
    """Each word's letters must occur in order. The closest and earliest matches come first."""
    words = query.lower().split()
    scored: list[tuple[float, T]] = []
    for item in items:
        lowered = text(item).lower()
        costs = [_cost(word, lowered) for word in words]
        if None not in costs:
            scored.append((sum(cost or 0 for cost in costs), item))
    return [item for _, item in sorted(scored, key=lambda pair: pair[0])]


def _cost(word: str, text: str) -> float | None:
    if (at := text.find(word)) >= 0:
        return at / (at + 1)
    for letter in word:
        if (at := text.find(letter, at + 1)) < 0:
            return None
    return 1.0 + at
