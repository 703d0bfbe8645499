"""A network with one hidden layer over named features. Its outputs are logits or logarithms."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import msgspec
import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]
Features = Mapping[str, float]

FOLDER = Path(__file__).parent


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
        x[
            [index for index, row in enumerate(rows) for _ in row],
            [columns.get(name, -1) for row in rows for name in row],
        ] = [value for row in rows for value in row.values()]
        return x[:, :-1]

    def hidden(self, x: Floats) -> Floats:
        return np.maximum(x @ self.weights[0] + self.weights[1], 0)

    def __call__(self, x: Floats) -> Floats:
        return self.hidden(x) @ self.weights[2] + x @ self.weights[3] + self.weights[4]

    def as_features_join(self, x: Floats, more: Features) -> list[Floats]:
        """The outputs, and again as each of `more` is added to every row, at little more cost."""
        first, bias, second, direct, last = self.weights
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
