"""An inverted index from a goal's features to the lemmas that share them."""

import re
from collections.abc import Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from ..learned.network import Floats
from .shelf import ELIMINATOR, Shelf

Hashes = NDArray[np.uint32]

_PRINCIPLE = re.compile("ind|rec|cases", re.IGNORECASE)
"""By its shape alone, `∀ x ∈ [], p x` would pass for one."""
_TOO_COMMON = 8000
"""A feature of more lemmas than this says little, and reading its list would cost the most."""


class Index:
    def __init__(self, shelves: Sequence[Shelf], background: Index | None = None) -> None:
        """How rare a feature is gets judged over the `background` as well."""
        self.names = [name for shelf in shelves for name in shelf.names]
        self.flags = np.frombuffer(b"".join(shelf.flags for shelf in shelves), np.uint8)
        self.modules = [shelf.module for shelf in shelves]
        self.module_of = np.repeat(np.arange(len(shelves)), [len(shelf.names) for shelf in shelves])
        sizes = np.frombuffer(b"".join(shelf.sizes for shelf in shelves), np.uint32)
        features = np.frombuffer(b"".join(shelf.features for shelf in shelves), np.uint32)
        order = np.argsort(features)
        self._parts = np.repeat(np.arange(len(sizes), dtype=np.int32), sizes)[order]
        self._features, self._starts, self._counts = np.unique(
            features[order], return_index=True, return_counts=True
        )
        self._background = background
        self.totals = self._sums(self._parts, np.repeat(self.rarity(self._features), self._counts))
        """For each lemma, the rarity of its left side, its right side and its hypotheses."""
        self.constant_totals = self.shared(self._features[self._features % 2 == 0])

    @cached_property
    def positions(self) -> dict[str, int]:
        return {name: position for position, name in enumerate(self.names)}

    @cached_property
    def eliminators(self) -> dict[str, list[str]]:
        """The principles of induction and of cases, by their namespace."""
        found: dict[str, list[str]] = {}
        for position in np.flatnonzero(self.flags & ELIMINATOR):
            space, _, word = (name := self.names[int(position)]).rpartition(".")
            if space and _PRINCIPLE.search(word):
                found.setdefault(space, []).append(name)
        return found

    def rarity(self, features: Hashes) -> Floats:
        indexes = [self, self._background] if self._background else [self]
        lemmas = max(20_000, sum(len(index.names) for index in indexes))
        uses = np.sum([index._lookup(features)[1] for index in indexes], axis=0)
        return (np.log(lemmas / (uses + 3.0)) * (uses <= _TOO_COMMON)).astype(np.float32)

    def shared(self, features: Hashes) -> Floats:
        """As `totals`, over these features only."""
        rarity = self.rarity(features)
        starts, counts = self._lookup(features)
        counts = counts * (rarity > 0)
        shifts = np.repeat(starts - np.cumsum(counts) + counts, counts)
        entries = shifts + np.arange(len(shifts))
        return self._sums(self._parts[entries], np.repeat(rarity, counts))

    def _lookup(self, features: Hashes) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
        if not len(self._features):
            return np.zeros(len(features), np.intp), np.zeros(len(features), np.intp)
        at = np.minimum(np.searchsorted(self._features, features), len(self._features) - 1)
        return self._starts[at], self._counts[at] * (self._features[at] == features)

    def _sums(self, parts: NDArray[np.int32], weights: Floats) -> Floats:
        sums = np.bincount(parts, weights, 3 * len(self.names))
        return sums.astype(np.float32).reshape(-1, 3)
