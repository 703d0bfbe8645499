"""Ranks items by how well their text matches what was typed."""

import re
from collections.abc import Callable, Iterable

_GAP = 8


def matching[T](query: str, items: Iterable[T], text: Callable[[T], str]) -> list[T]:
    """Each word's letters must occur in order, close together. The best match comes first."""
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
    gaps = (f"[^{letter}]{{0,{_GAP}}}{letter}" for letter in map(re.escape, word[1:]))
    found = re.search(re.escape(word[0]) + "".join(gaps), text)
    return len(found[0]) if found else None
