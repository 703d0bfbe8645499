"""What is left to do at one node, the most promising first."""

import heapq
import itertools
import math
import operator
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from ..learned.network import Features
from .context import Context
from .lists import parted
from .ranker import SIGNS, closer_of

_PROMISE_SHARE = 0.25


@dataclass(slots=True)
class Job:
    what: Literal["survey", "model", "refute", "tactic"]
    """`survey` reads the goal and asks the quick sources. The last one runs a tactic."""
    promise: float
    tactic: str = ""
    source: str = ""
    score: float = 0.0
    family: str = ""
    wear: Sequence[float] = ()
    """What the promise loses for each unit of each of the ranker's `SIGNS`."""
    pace: float = 0.0
    seconds: float = 0.0
    """What the ranker expects it to take."""
    patience: float = 1.0
    """A factor on the time limit."""
    features: Features | None = None
    """Kept only while traces are being recorded."""
    turn: int = 0
    """How often the model has been asked at this node before."""


@dataclass(slots=True)
class Agenda:
    prefix: str = ""
    """Only tactics that start with this are put on it."""
    context: Context | None = None
    shared: Features = field(default_factory=dict[str, float])
    """The ranker's features of the goal."""
    waiting: dict[str, Job] = field(default_factory=dict[str, Job])
    """The tactics on it. A job that another has replaced stays in the heap, and is skipped."""
    offered: dict[str, Features] = field(default_factory=dict[str, Features])
    """Every tactic that was ever on it, with its features until the model has had its say."""
    failures: int = 0
    tried: Counter[str] = field(default_factory=Counter[str])
    timed_out: Counter[str] = field(default_factory=Counter[str])
    """Both by family."""
    _closers: Counter[str] = field(default_factory=Counter[str])
    _tried_in_all: int = 0
    _lists: dict[str, list[frozenset[str]]] = field(default_factory=dict[str, list[frozenset[str]]])
    """The lists with which each tactic has been run to its end."""
    _heap: list[tuple[float, int, Job]] = field(default_factory=list[tuple[float, int, Job]])
    _order: itertools.count[int] = field(default_factory=itertools.count)

    @property
    def promise(self) -> float:
        """Of the next job; minus infinity where there is none."""
        heap = self._heap
        while heap:
            stored, order, job = heap[0]
            if job.tactic and self.waiting.get(job.tactic) is not job:
                heapq.heappop(heap)
            elif (now := self._promise_of(job)) < -stored:
                heapq.heapreplace(heap, (-now, order, job))
            else:
                return now
        return -math.inf

    def note(self, job: Job, timed_out: bool) -> None:
        if timed_out:
            self.timed_out[job.family] += 1
        else:
            bare, listed = parted(job.tactic)
            self._lists.setdefault(bare, []).append(listed)

    def push(self, job: Job) -> None:
        if job.tactic:
            self.waiting[job.tactic] = job
        heapq.heappush(self._heap, (-self._promise_of(job), next(self._order), job))

    def shelve(self) -> None:
        """Frees all that a new survey can make again."""
        promise, self.context, self.shared = self.promise, None, {}
        self.waiting, self.offered, self._heap = {}, {}, []
        if promise > -math.inf:
            self.push(Job("survey", promise))

    def take_model(self) -> Job | None:
        """The first question to the model, ahead of its place."""
        entry = next((e for e in self._heap if e[2].what == "model" and not e[2].turn), None)
        if entry is None:
            return None
        self._heap.remove(entry)
        heapq.heapify(self._heap)
        return entry[2]

    def pop(self) -> Job | None:
        if self.promise == -math.inf:
            return None
        return self._begun(heapq.heappop(self._heap)[2])

    def pop_quickest(self) -> Job | None:
        """For filling a list: a tactic that is likely to run, soon, and unlike those before it."""

        def merit(job: Job) -> float:
            return job.pace + _PROMISE_SHARE * job.promise - math.log1p(self.tried[job.family])

        job = max((j for j in self.waiting.values() if j.patience == 1), key=merit, default=None)
        return self._begun(job) if job else self.pop()

    def _begun(self, job: Job) -> Job:
        self.waiting.pop(job.tactic, None)
        if job.features:
            job.features = {**job.features, **dict(zip(SIGNS, self._signs(job), strict=True))}
        self.tried[job.family] += 1
        self._closers[closer_of(job.tactic)] += 1
        self._tried_in_all += bool(job.tactic)
        return job

    def _promise_of(self, job: Job) -> float:
        return job.promise - sum(map(operator.mul, job.wear, self._signs(job), strict=False))

    def _signs(self, job: Job) -> tuple[float, ...]:
        """None of them ever falls, so neither does a promise rise."""
        # In coarse steps, since each step puts the whole heap out of date.
        in_all = self._tried_in_all.bit_length() / 2
        alike = math.log1p(self._closers.get(closer_of(job.tactic), 0))
        if not (tried := self.tried.get(job.family)):
            return in_all, alike, 0.0, 0.0, 0.0
        bare, listed = parted(job.tactic)
        covered = any(listed <= known for known in self._lists.get(bare, ()))
        return in_all, alike, math.log1p(tried), covered, math.log1p(self.timed_out[job.family])
