"""Many answers from one pass over the prompt: beam search, or sampling side by side."""

import bisect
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
# Beams and answers compete for this share of the places. The rest fill with what ends on the way.
_CONTESTED = 0.75
# About what a beam has yet to pay, in nats, for each bracket that it has left open.
_OPEN_BRACKET = 1.0
_BRACKETS = [(pair[0].encode(), pair[1].encode()) for pair in ("[]", "()", "⟨⟩")]
# llama.cpp multiplies four rows at once, for about the price of two.
_ROWS = 4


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
            logprob = beam.logprob + scores.item(row, token)
            text = beam.text + network.piece(token)
            ended = text if network.ends(token) else job.until_stop(text)
            if ended is not None:
                answer = job.tidy(ended.decode(errors="replace"))
                usable = answer and "\ufffd" not in answer and job.admits(ended, True)
                if usable and logprob > answers.get(answer, -math.inf):
                    answers[answer] = logprob
            elif text != beam.text and len(grown) < width and job.admits(text, False):
                grown.append(_Beam(text, logprob, token, beam.sequence))
        if job.beam:
            grown = _contenders(grown, answers, job.count)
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


def _contenders(beams: list[_Beam], answers: dict[str, float], count: int) -> list[_Beam]:
    """Each beam costs a row in every pass, so there are fewer as good answers come in."""
    floor = _floor(answers, count)
    ranked = sorted(((_outlook(b), b) for b in beams if b.logprob > floor), reverse=True)
    finished = sorted(answers.values())
    kept = sum(
        rank + len(finished) - bisect.bisect(finished, outlook) < _CONTESTED * count
        for rank, (outlook, _) in enumerate(ranked)
    )
    if kept > _ROWS // 2 or len(answers) < count:
        kept = _ROWS * max(1, math.ceil(kept / _ROWS))
    return [beam for _, beam in ranked[:kept]]


def _outlook(beam: _Beam) -> float:
    unclosed = sum(beam.text.count(left) - beam.text.count(right) for left, right in _BRACKETS)
    return beam.logprob - _OPEN_BRACKET * max(unclosed, 0)


def _best_moves(
    scores: Scores, beams: list[_Beam], floor: float, most: int
) -> Iterator[tuple[int, int]]:
    """The most probable (row, token) pairs, the best first."""
    totals = (scores + np.array([[beam.logprob] for beam in beams], dtype=np.float32)).ravel()
    moves = np.flatnonzero(totals > max(floor, totals.max() - _HOPELESS))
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
