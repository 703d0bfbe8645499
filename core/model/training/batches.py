"""From steps to endless batches: drawn by weight, augmented, tokenized and packed into rows."""

import itertools
import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from torch.utils.data import IterableDataset, get_worker_info

from ...errors import ProofwalkError
from ..prompt import fitted, render
from ..query import Query
from ..spelling import spell
from .augment import augment
from .config import TrainingConfig
from .names import NameSource
from .steps import Step
from .vocabulary import END, FORMAT, Vocabulary

_MOST_SKIPPED = 2000


class Batch(NamedTuple):
    """Arrays of (rows, context). They reach the trainer by pipe: shared memory may be scarce."""

    tokens: NDArray[np.int32]
    example: NDArray[np.int16]
    """Which of its row's examples a token belongs to, from 1. Padding has 0."""
    in_tactic: NDArray[np.bool_]

    def count_examples(self) -> int:
        return int(self.example.max(axis=1).sum())


def split(steps: Sequence[Step], share: float) -> tuple[list[Step], list[Step]]:
    """Training and validation steps. They share no file, unless there is only one."""
    sizes = Counter(step.file for step in steps)
    if len(sizes) == 1:
        cut = len(steps) - max(1, round(len(steps) * share))
        return list(steps[:cut]), list(steps[cut:])
    held: set[str] = set()
    room = share * len(steps)
    for file in sorted(sizes, key=lambda file: zlib.crc32(file.encode())):
        if sizes[file] <= min(room, share * len(steps) / 3):
            held.add(file)
            room -= sizes[file]
    held = held or {min(sizes, key=sizes.__getitem__)}
    return [s for s in steps if s.file not in held], [s for s in steps if s.file in held]


class Examples:
    def __init__(self, steps: Sequence[Step], names: NameSource, config: TrainingConfig) -> None:
        self._steps, self._names, self._chances = steps, names, config.augmentation
        self._weights = list(itertools.accumulate(step.weight for step in steps))

    def draw(self, random: Random) -> tuple[Query, str]:
        [step] = random.choices(self._steps, cum_weights=self._weights)
        step = augment(step, self._chances, self._names, random)
        query = Query(
            step.goal, tuple(step.definitions), tuple(step.premises), example=step.example
        )
        return query, spell(step.tactic)


class Batches(IterableDataset[Batch]):
    def __init__(
        self, examples: Examples, vocabulary: Vocabulary, rows: int, context: int, seed: str
    ) -> None:
        self._examples, self._vocabulary, self._seed = examples, vocabulary, seed
        self._shape = (rows, context)
        self._form = FORMAT.within(context)

    def __iter__(self) -> Iterator[Batch]:
        worker = get_worker_info()
        encoded = self._encoded(Random(f"{self._seed} {worker.id if worker else 0}"))
        rows, context = self._shape
        waiting: list[tuple[list[int], list[int]]] = []
        while True:
            batch = Batch(
                np.full(self._shape, END, np.int32),
                np.zeros(self._shape, np.int16),
                np.zeros(self._shape, np.bool_),
            )
            used, counts = [0] * rows, [0] * rows
            # What fits no row opens the next batch, so that long goals are drawn as often as any.
            stream, waiting = itertools.chain(waiting, encoded), []
            while len(waiting) <= rows // 2:
                prompt, tactic = next(stream)
                size = len(prompt) + len(tactic)
                row = next((row for row in range(rows) if used[row] + size <= context), None)
                if row is None:
                    waiting.append((prompt, tactic))
                    continue
                start, end = used[row], used[row] + size
                used[row], counts[row] = end, counts[row] + 1
                batch.tokens[row, start:end] = prompt + tactic
                batch.example[row, start:end] = counts[row]
                batch.in_tactic[row, end - len(tactic) : end] = True
            yield batch

    def _encoded(self, random: Random) -> Iterator[tuple[list[int], list[int]]]:
        form, encode = self._form, self._vocabulary.encode
        skipped = 0
        while skipped < _MOST_SKIPPED:
            query, text = self._examples.draw(random)
            tactic = [*encode(text), END]
            # Decoding never reaches the end of a longer tactic.
            skipped = skipped + 1 if len(tactic) > form.max_tokens else 0
            if not skipped:
                room = form.context - form.max_tokens
                _, prompt = fitted(query, lambda query: encode(render(form, query)), room)
                yield prompt, tactic
        raise ProofwalkError(f"Training needs tactics of fewer than {form.max_tokens} tokens.")
