"""Many answers from one pass over the prompt: beam search, or sampling side by side."""

import functools
import heapq
import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .backend import Check, Job
from .network import Context, Network, Scores
from .query import Completion

# A beam this many nats below the best answer is not worth a row in the batch.
_HOPELESS = 14.0


class _Beam(NamedTuple):
    text: bytes
    logprob: float
    token: int
    sequence: int
    """Where llama.cpp holds the tokens before `token`."""


def decode(context: Context, job: Job, check: Check) -> list[Completion]:
    """An answer's log-probability is that of its tokens, up to the one that ends it."""
    network = context.network
    width = min(job.count, context.width)
    start = job.start.encode()
    random = None if job.beam else np.random.default_rng(job.seed % 2**64)
    answers: dict[str, float] = {}
    beams = [_Beam(b"", 0.0, -1, 0)]
    scores = context.read(job.prompt, check)
    for step in range(job.max_tokens):
        for row, beam in enumerate(beams):
            if len(beam.text) < len(start):
                scores[row, ~_agreeing(network, start[len(beam.text) :])] = -np.inf
        if random:
            rows = np.arange(len(beams)) if step else np.zeros(width, dtype=np.intp)
            noise = random.gumbel(size=(len(rows), network.size))
            drawn = (scores[rows] / job.temperature + noise).argmax(axis=1)
            moves = zip(rows.tolist(), drawn.tolist(), strict=True)
        else:
            moves = _best_moves(scores, beams, _floor(answers, job.count), 3 * width)
        grown: list[_Beam] = []
        for row, token in moves:
            beam = beams[row]
            logprob = beam.logprob + float(scores[row, token])
            text = beam.text + network.piece(token)
            ended = text if network.ends(token) else job.until_stop(text)
            if ended is not None:
                answer = job.tidy(ended.decode(errors="replace"))
                usable = answer and "\ufffd" not in answer
                if usable and logprob > answers.get(answer, -math.inf):
                    answers[answer] = logprob
            elif text != beam.text and len(grown) < width:
                grown.append(_Beam(text, logprob, token, beam.sequence))
        if job.beam:
            floor = _floor(answers, job.count)
            grown = [beam for beam in grown if beam.logprob > floor]
        if not grown or step + 1 == job.max_tokens:
            break
        check()
        beams = _branch(context, beams, grown)
        tokens, sequences = [beam.token for beam in beams], [beam.sequence for beam in beams]
        scores = context.extend(tokens, sequences, len(job.prompt) + step)
    best = heapq.nlargest(job.count, answers, key=answers.__getitem__)
    return [Completion(text, answers[text]) for text in best]


def _floor(answers: dict[str, float], count: int) -> float:
    """What a beam must beat. More tokens only lower its score, so one below is lost for good."""
    best = heapq.nlargest(count, answers.values())
    if not best:
        return -math.inf
    return max(best[0] - _HOPELESS, best[-1] if len(best) == count else -math.inf)


def _best_moves(
    scores: Scores, beams: list[_Beam], floor: float, most: int
) -> Iterator[tuple[int, int]]:
    """The most probable (row, token) pairs, the best first."""
    totals = (scores + np.array([[beam.logprob] for beam in beams], dtype=np.float32)).ravel()
    moves = np.flatnonzero(totals > floor)
    if len(moves) > most:
        moves = moves[np.argpartition(-totals[moves], most)[:most]]
    for move in moves[np.argsort(-totals[moves], kind="stable")].tolist():
        yield divmod(move, scores.shape[1])


def _branch(context: Context, parents: list[_Beam], children: list[_Beam]) -> list[_Beam]:
    """Give each child a sequence of its own. A parent's first child takes over the parent's."""
    unclaimed = {child.sequence for child in children}
    for parent in parents:
        if parent.sequence not in unclaimed:
            context.drop(parent.sequence)
    empty = [sequence for sequence in range(context.width) if sequence not in unclaimed]
    placed: list[_Beam] = []
    for child in children:
        if child.sequence in unclaimed:
            unclaimed.remove(child.sequence)
            placed.append(child)
        else:
            placed.append(child._replace(sequence=empty.pop()))
            context.copy(child.sequence, placed[-1].sequence)
    return placed


@functools.lru_cache(maxsize=64)
def _agreeing(network: Network, owed: bytes) -> NDArray[np.bool_]:
    """The tokens that spell a part of `owed`, or all of it and more."""
    pieces = map(network.piece, range(network.size))
    return np.array([bool(p) and (p.startswith(owed) or owed.startswith(p)) for p in pieces])
