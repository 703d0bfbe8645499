# A few of torch's signatures are only partly typed.
# pyright: reportUnknownMemberType=false
"""A training run, from a file of steps to a GGUF."""

import hashlib
import itertools
import math
import os
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any

import msgspec
import torch
from torch.utils.data import DataLoader

from ...errors import ProofwalkError
from ..prompt import render
from .batches import Batch, Batches, Examples, split
from .config import Summary, TrainingConfig
from .export import export
from .learner import Learner
from .names import NameSource
from .start import Start, read_start
from .steps import read_steps
from .vocabulary import FORMAT, Vocabulary

__all__ = ["Summary", "TrainingConfig", "fit"]

_VOCABULARY_DRAWS = 20_000
_FRESH = {"learning_rate": 2e-3, "dropout": 0.1, "prompt_weight": 0.1}
_ONWARD = {"learning_rate": 3e-4, "dropout": 0.0, "prompt_weight": 0.0}


@dataclass
class _Tally:
    steps: int = 0
    examples: int = 0
    tokens: int = 0
    seconds: float = 0.0
    best_loss: float = math.inf
    best_weights: dict[str, torch.Tensor] = field(default_factory=dict[str, torch.Tensor])

    def progress(self, config: TrainingConfig) -> float:
        by_steps = self.steps / (config.steps or math.inf)
        return max(by_steps, self.seconds / 60 / (config.minutes or math.inf))


def fit(steps: Path, out: Path, config: TrainingConfig, report: Callable[[str], None]) -> Summary:
    """Train on `steps`. `out` holds the best weights so far from the first validation on.

    A run that was stopped goes on from its checkpoint, if the steps and the config are the same.
    """
    gpu = torch.cuda.is_available()
    start = None if config.start_from is None else read_start(config.start_from)
    earlier, dither = (start.runs, start.rounded_alike) if start else ([], False)
    config = _settled(config, start, gpu)
    rows, workers = config.batch_rows or 1, config.workers or 0

    usable = [step for step in read_steps(steps) if step.weight > 0]
    if len(usable) < 2:
        raise ProofwalkError(f"{steps} holds too few steps to train on.")
    learned, held_out = split(usable, config.validation_share)
    report(f"{len(learned):,} steps to learn from and {len(held_out):,} to validate on")
    names = NameSource(learned)
    examples = Examples(learned, names, config)

    out.parent.mkdir(parents=True, exist_ok=True)
    inputs = steps.read_bytes() + msgspec.json.encode([config, earlier])
    run = hashlib.sha256(inputs).hexdigest()[:12]
    checkpoint = out.with_name(f"{out.name}.{run}.checkpoint")
    saved: dict[str, Any] = torch.load(checkpoint, "cpu") if checkpoint.exists() else {}
    if saved:
        vocabulary = Vocabulary.restored(saved["vocabulary"])
    elif start:
        vocabulary = start.vocabulary
    else:
        vocabulary = _learn_vocabulary(examples, min(_VOCABULARY_DRAWS, 4 * len(learned)), config)
    tally = _Tally(**saved.get("tally", {}))
    torch.manual_seed(config.seed + tally.steps)
    learner = Learner(config, len(vocabulary.tokens), torch.device("cuda" if gpu else "cpu"))
    checks = Batches(Examples(held_out, names, config), vocabulary, rows, config.context, "check")
    validation = list(itertools.islice(checks, config.validation_batches))
    if saved:
        learner.network.load_state_dict(saved["network"])
        learner.optimizer.load_state_dict(saved["optimizer"])
        report(f"Resuming after step {tally.steps:,}")
    elif start:
        learner.network.load_state_dict(start.weights)
        before = learner.measure(validation)
        report(f"Starting from {config.start_from}, at {before:.2f} nats a validation tactic")

    batches = Batches(examples, vocabulary, rows, config.context, f"{config.seed} {tally.steps}")
    loader = iter(DataLoader(batches, batch_size=None, num_workers=workers, collate_fn=_unchanged))
    device = torch.cuda.get_device_name() if gpu else "cpu"
    report(f"Training {learner.parameters:,} parameters on {device}")

    while True:
        loss, waited = _learn_until_validation(learner, loader, tally, config)
        held_loss = learner.measure(validation)
        if not math.isfinite(held_loss):
            raise ProofwalkError("Training diverged. Try a lower learning rate.")
        if held_loss < tally.best_loss:
            tally.best_loss, tally.best_weights = held_loss, learner.weights()
        counts = (learner.parameters, tally.steps, tally.examples, tally.tokens)
        summary = Summary(*counts, tally.seconds, tally.best_loss, device)
        export(out, tally.best_weights, vocabulary, config, summary, earlier, dither)
        # A GPU's minutes are too dear to spend on the disk.
        if not gpu:
            _save(checkpoint, learner, vocabulary, tally)
        report(
            f"{min(tally.progress(config), 1):4.0%}  step {tally.steps:,}"
            f"  epoch {tally.examples / len(learned):.1f}"
            f"  nats a tactic: {loss:.2f} training, {held_loss:.2f} validation"
            f"  {tally.tokens / tally.seconds:,.0f} tokens/s  {waited:.0%} waiting for data"
        )
        if tally.progress(config) >= 1:
            checkpoint.unlink(missing_ok=True)
            return summary


def _settled(config: TrainingConfig, start: Start | None, gpu: bool) -> TrainingConfig:
    """With nothing left to a default that depends on the machine or on the start."""
    defaults = (_ONWARD if start else _FRESH) | {
        "batch_rows": 64 if gpu else 8,
        "workers": min(max((os.process_cpu_count() or 1) - 2, 1), 14) if gpu else 0,
    }
    return msgspec.structs.replace(
        start.sized(config) if start else config,
        # A model may be passed on, so it names no folder. Its start is known by a hash.
        start_from=config.start_from and Path(config.start_from).name,
        **{name: value for name, value in defaults.items() if getattr(config, name) is None},
    )


def _learn_until_validation(
    learner: Learner, loader: Iterator[Batch], tally: _Tally, config: TrainingConfig
) -> tuple[float, float]:
    """Returns the mean training loss, and the share of the time that went on getting batches."""
    until = (
        math.floor(tally.progress(config) * config.validations + 1e-9) + 1
    ) / config.validations
    losses: list[torch.Tensor] = []
    before, began, waited = tally.seconds, time.monotonic(), 0.0
    while not losses or tally.progress(config) < min(until, 1):
        asked = time.monotonic()
        batch = next(loader)
        waited += time.monotonic() - asked
        losses.append(learner.learn(batch, tally.progress(config)))
        tally.steps += 1
        tally.examples += batch.count_examples()
        tally.tokens += int((batch.example > 0).sum())
        tally.seconds = before + time.monotonic() - began
    return torch.stack(losses).mean().item(), waited / (tally.seconds - before)


def _learn_vocabulary(examples: Examples, draws: int, config: TrainingConfig) -> Vocabulary:
    random = Random(config.seed)
    drawn = (examples.draw(random) for _ in range(draws))
    texts = (render(FORMAT, query) + tactic for query, tactic in drawn)
    return Vocabulary.learn(texts, config.vocabulary)


def _save(checkpoint: Path, learner: Learner, vocabulary: Vocabulary, tally: _Tally) -> None:
    state = {
        "vocabulary": vocabulary.saved,
        "network": learner.network.state_dict(),
        "optimizer": learner.optimizer.state_dict(),
        "tally": vars(tally),
    }
    partial = checkpoint.with_suffix(".partial")
    torch.save(state, partial)
    partial.replace(checkpoint)


def _unchanged(batch: Any) -> Any:
    return batch
