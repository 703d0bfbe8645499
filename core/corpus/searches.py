"""Recorded searches, and the ranker and the value function that are fitted to them."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import msgspec
import numpy as np
from msgspec.structs import replace

from ..errors import ProofwalkError
from ..learned.fit import fit, vocabulary
from ..learned.network import Features
from ..model.training.steps import Step
from ..suggest.lists import entries
from ..suggest.ranker import OUTPUTS
from .steps import OWN_WEIGHT

_LONGEST_LIST = 4
_PASSES, _DECAY = 20, 0.3

Example = tuple[dict[str, float], tuple[float, ...]]


class Recording(msgspec.Struct):
    """One search."""

    file: str
    decl: str
    tactics: list[Example]
    goals: list[Example]
    steps: list[Step]
    """The proofs that it found, of any goal, for the model to learn."""


def found_steps(recordings: Sequence[Recording]) -> Iterator[Step]:
    """The proofs that the searches found, less those with a list that nobody would write."""
    for step in (step for recording in recordings for step in recording.steps):
        if len(entries(step.tactic)) <= _LONGEST_LIST:
            yield replace(step, file=Path(step.file).name, weight=OWN_WEIGHT / 2)


def read(paths: Sequence[Path]) -> list[Recording]:
    decoder, found = msgspec.json.Decoder(Recording), list[Recording]()
    for path in paths:
        try:
            found += decoder.decode_lines(path.read_bytes())
        except (msgspec.DecodeError, UnicodeError) as error:
            raise ProofwalkError(f"{path} does not hold recorded searches: {error}") from error
    return found


def _uses_grind(features: Features) -> bool:
    return any("grind" in name for name in features)


def fit_rankers(
    recordings: Sequence[Recording], folder: Path, report: Callable[[str], None]
) -> None:
    """Writes `tactics.json` and `goals.json`."""
    # In a file at the start of Lean's library `grind` parses, but lacks what it needs.
    able = {r.file for r in recordings for x, y in r.tactics if y[1] and _uses_grind(x)}
    tactics = [e for r in recordings for e in r.tactics if r.file in able or not _uses_grind(e[0])]
    goals = [example for recording in recordings for example in recording.goals]
    if not (tactics and goals):
        raise ProofwalkError("There are too few recorded searches to learn from.")
    for name, examples, amounts, hidden_size in (
        ("tactics", tactics, [OUTPUTS.index("seconds")], 48),
        ("goals", goals, [], 16),
    ):
        rows = [features for features, _ in examples]
        blank = vocabulary(rows)
        y = np.array([outputs for _, outputs in examples], np.float32)
        updates = max(500, _PASSES * len(rows) // 256)
        network = fit(blank.inputs, blank.matrix(rows), y, amounts, hidden_size, updates, _DECAY)
        network.save(folder / f"{name}.json")
        report(f"{name}.json: {len(rows):,} examples, {len(blank.inputs)} features")
