"""A beam that goes on from its most probable stem, whatever that stem's length."""

import functools
import heapq
import itertools
import math
from collections import Counter
from collections.abc import Sequence

import numpy as np

from .backend import Job
from .network import Network, Scores
from .spelling import unclosed
from .stems import Stem

# A token this many nats below certainty is not worth a row in a pass. In a hurry, the second holds
# after the first token.
_HOPELESS, _UNLIKELY = 14.0, 6.0
# In a hurry, a beam is done once no stem is expected to beat its worst answer by this many nats.
# Most stems lose more than that before they end.
_LEAD = 4.0
# About what a stem has yet to pay, in nats, for each bracket that it has left open.
_OPEN_BRACKET = 1.0
# One that has just closed its last bracket is mostly one row from an answer, and goes first.
_JUST_CLOSED = 1.25
# The job may refuse some of a stem's best next tokens, so more are kept than the beam is wide.
_SPARE_TOKENS = 12

_opened_by = functools.cache(unclosed)


class Beam:
    """Looks for the job's best answers among those that begin with the `forced` tokens."""

    def __init__(
        self, network: Network, job: Job, width: int, forced: Sequence[int], hurries: bool
    ) -> None:
        self.answers: dict[str, float] = {}
        self._network, self._job, self._forced = network, job, forced
        self._start = job.start.encode()
        self._width = min(width, job.count)
        self._lead = _LEAD if hurries else 0.0
        # Where the text is steered, the likely tokens may all be refused.
        self._least = -_UNLIKELY if hurries and not (forced or job.start) else -_HOPELESS
        self._waiting: list[tuple[float, int, Stem, int, float]] = []
        """A heap of stems: minus the outlook, a serial number, parent, token and score."""
        self._order = itertools.count()
        self._taken = Counter[int]()
        """By length. At most the width of each, so that the search always gets deeper."""
        self._floor = -math.inf
        """What a stem must beat. More tokens only lower its score, so one below is lost."""

    @property
    def is_done(self) -> bool:
        return not self._waiting or -self._waiting[0][0] <= self._floor + self._lead

    def take(self) -> Stem | None:
        """The best stem that is still worth scoring."""
        while self._waiting:
            _, _, parent, token, logprob = heapq.heappop(self._waiting)
            if logprob > self._floor and self._taken[parent.length] < self._width:
                stem = parent.child(token, self._network.piece(token), logprob)
                if self._job.admits(stem.text, False):
                    self._taken[parent.length] += 1
                    return stem
        return None

    def grow(self, stem: Stem, scores: Scores) -> None:
        """`scores` are those of the token after `stem`."""
        network, job, brackets = self._network, self._job, unclosed(stem.text)
        for token in self._next_tokens(stem, scores):
            logprob, piece = stem.logprob + scores.item(token), network.piece(token)
            if network.ends(token):
                self._finish(stem.text + piece, logprob)
            elif job.stops and (ended := job.until_stop(stem.text + piece)) is not None:
                self._finish(ended, logprob)
            elif piece and stem.length + 1 < job.max_tokens:
                if (left_open := brackets + _opened_by(piece)) > 0:
                    outlook = logprob - _OPEN_BRACKET * left_open
                else:
                    outlook = logprob + _JUST_CLOSED if brackets > 0 else logprob
                heapq.heappush(self._waiting, (-outlook, next(self._order), stem, token, logprob))

    def _next_tokens(self, stem: Stem, scores: Scores) -> list[int]:
        if stem.length < len(self._forced):
            return [self._forced[stem.length]]
        if owed := self._start[len(stem.text) :]:
            tokens = self._network.agreeing(owed)
        else:
            least = max(self._floor - stem.logprob, self._least if stem.length else -_HOPELESS)
            [tokens] = (scores > least).nonzero()
        if len(tokens) > (most := self._width + _SPARE_TOKENS):
            tokens = tokens[np.argpartition(scores[tokens], -most)[-most:]]
        return tokens.tolist()

    def _finish(self, text: bytes, logprob: float) -> None:
        answers, answer = self.answers, self._job.answer(text)
        if answer and logprob > answers.get(answer, self._floor):
            answers[answer] = logprob
            if len(answers) > self._job.count:
                del answers[min(answers, key=answers.__getitem__)]
            if len(answers) == self._job.count:
                self._floor = min(answers.values())
