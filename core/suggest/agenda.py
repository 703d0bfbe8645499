"""What is left to do at one node, the most promising first."""

import heapq
import itertools
import math
from dataclasses import dataclass, field
from typing import Literal

from ..learned.network import Features
from .context import Context


@dataclass(slots=True)
class Job:
    what: Literal["survey", "model", "refute", "tactic"]
    """`survey` reads the goal and asks the quick sources. The last one runs a tactic."""
    promise: float
    tactic: str = ""
    source: str = ""
    score: float = 0.0
    patience: float = 1.0
    """A factor on the time limit."""
    features: Features | None = None
    """Kept only while traces are being recorded."""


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
    _heap: list[tuple[float, int, Job]] = field(default_factory=list[tuple[float, int, Job]])
    _order: "itertools.count[int]" = field(default_factory=itertools.count)

    @property
    def promise(self) -> float:
        """Of the next job; minus infinity where there is none."""
        heap = self._heap
        while heap and heap[0][2].tactic and self.waiting.get(heap[0][2].tactic) is not heap[0][2]:
            heapq.heappop(heap)
        return -heap[0][0] if heap else -math.inf

    def push(self, job: Job) -> None:
        if job.tactic:
            self.waiting[job.tactic] = job
        heapq.heappush(self._heap, (-job.promise, next(self._order), job))

    def take(self, what: str) -> Job | None:
        """The job of that sort, out of turn."""
        entry = next((entry for entry in self._heap if entry[2].what == what), None)
        if entry is None:
            return None
        self._heap.remove(entry)
        heapq.heapify(self._heap)
        return entry[2]

    def pop(self) -> Job | None:
        if self.promise == -math.inf:
            return None
        job = heapq.heappop(self._heap)[2]
        self.waiting.pop(job.tactic, None)
        return job
