"""Fits a `Network` with Adam."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from .network import Features, Floats, Network, sigmoid

_BATCH = 256
_LEAST_USES = 8


def vocabulary(rows: Sequence[Features]) -> Network:
    """A network with no weights yet, whose `matrix` takes these rows."""
    uses = Counter(name for row in rows for name in row)
    return Network(sorted(name for name, count in uses.items() if count >= _LEAST_USES), [])


def fit(
    inputs: Sequence[str],
    x: Floats,
    y: Floats,
    amounts: Sequence[int] = (),
    hidden: int = 32,
    updates: int = 8000,
    decay: float = 0.15,
    seed: int = 0,
) -> Network:
    """The outputs are chances, except those listed as `amounts`, whose mean is learned."""
    random = np.random.default_rng(seed)
    outputs = y.shape[1]
    shapes = [(len(inputs), hidden), (1, hidden), (hidden, outputs), (len(inputs), outputs)]
    scales = [0.1, 0.0, 0.1, 0.0]
    weights = [
        random.normal(0, s, shape).astype(np.float32)
        for s, shape in zip(scales, shapes, strict=True)
    ]
    network = Network(inputs, [*weights, np.log(y.mean(axis=0, keepdims=True) + 1e-6)])
    means = [np.zeros_like(part) for part in network.weights]
    squares = [np.zeros_like(part) for part in network.weights]
    columns = list(amounts)
    for update in range(1, updates + 1):
        drawn = random.integers(len(x), size=_BATCH)
        batch, wanted = x[drawn], y[drawn]
        raw, middle = network(batch), network.hidden(batch)
        error = sigmoid(raw) - wanted
        error[:, columns] = np.exp(np.minimum(raw[:, columns], 3)) - wanted[:, columns]
        back = (error @ network.weights[2].T) * (middle > 0)
        slopes = [batch.T @ back, back.sum(0), middle.T @ error, batch.T @ error, error.sum(0)]
        rate = 0.004 * min(update / 100, 1 - (update - 1) / updates)
        for part, slope, mean, square in zip(network.weights, slopes, means, squares, strict=True):
            mean += 0.1 * (slope - mean)
            square += 0.005 * (slope * slope - square)
            # The large constant keeps a feature that is seldom seen from taking full steps.
            part -= rate * (mean / (np.sqrt(square) + 0.3) + decay * part * (len(part) > 1))
    return network
