"""A network with one hidden layer over named features. Its outputs are logits or logarithms."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import chain, repeat
from pathlib import Path
from typing import Any

import msgspec
import numpy as np
from numpy.typing import NDArray
from threadpoolctl import ThreadpoolController  # pyright: ignore[reportMissingTypeStubs]

Floats = NDArray[np.float32]
Features = Mapping[str, float]

FOLDER = Path(__file__).parent

_POOLS: Any = ThreadpoolController()
"""BLAS is held to one thread. Others would spin after each product, on cores that Lean needs."""


class _Stored(msgspec.Struct):
    inputs: list[str]
    weights: list[list[list[float]]]


@dataclass(frozen=True)
class Network:
    inputs: Sequence[str]
    """A feature that is not among these was too rare to learn from, and counts for nothing."""
    weights: Sequence[Floats]
    """Inputs to hidden, its bias, hidden to outputs, inputs straight to outputs, their bias."""

    @cached_property
    def _columns(self) -> dict[str, int]:
        return {name: column for column, name in enumerate(self.inputs)}

    def matrix(self, rows: Sequence[Features], shared: Features | None = None) -> Floats:
        columns = self._columns
        x = np.zeros((len(rows), len(columns) + 1), np.float32)
        for name, value in (shared or {}).items():
            x[:, columns.get(name, -1)] = value
        places = map(columns.get, chain.from_iterable(rows), repeat(-1))
        values = chain.from_iterable([row.values() for row in rows])
        owners = np.repeat(np.arange(len(rows)), [len(row) for row in rows])
        x[owners, np.fromiter(places, np.intp)] = np.fromiter(values, np.float32)
        return x[:, :-1]

    def hidden(self, x: Floats) -> Floats:
        return np.maximum(x @ self.weights[0] + self.weights[1], 0)

    def __call__(self, x: Floats) -> Floats:
        with _POOLS.limit(limits=1):
            return self.hidden(x) @ self.weights[2] + x @ self.weights[3] + self.weights[4]

    def as_features_join(self, x: Floats, more: Features) -> list[Floats]:
        """The outputs, and again as each of `more` is added to every row, at little more cost."""
        first, bias, second, direct, last = self.weights
        with _POOLS.limit(limits=1):
            middle, straight = x @ first + bias, x @ direct + last
        added = np.cumsum(self.matrix([{}, *({name: more[name]} for name in more)]), axis=0)
        return [np.maximum(middle + a @ first, 0) @ second + straight + a @ direct for a in added]

    def save(self, path: Path) -> None:
        weights = [part.astype(float).round(4).tolist() for part in self.weights]
        path.write_bytes(msgspec.json.encode(_Stored(list(self.inputs), weights)) + b"\n")


@cache
def bundled(name: str) -> Network:
    stored = msgspec.json.decode((FOLDER / f"{name}.json").read_bytes(), type=_Stored)
    return Network(stored.inputs, [np.array(part, np.float32) for part in stored.weights])


def sigmoid(x: Floats) -> Floats:
    return 1 / (1 + np.exp(np.minimum(-x, 30)))
