"""Has Lean check a goal's candidates, so as to fill its list of suggestions."""

import asyncio
import math
import time

from ..proof.nodes import Closure, Node
from ..settings import Settings
from ..suggest.advisor import Advisor
from ..suggest.agenda import Job
from ..suggest.lists import entries, parted
from ..suggest.shortlist import has_closer, is_full
from .lookahead import look_ahead
from .tidy import Tidier

_TACTIC_SECONDS, _TRIM_SECONDS = 0.25, 0.6
_LONG_LIST = 3
_FIRST_SHARE = 0.25
"""Of the time. The search ahead begins by then, and a full list that closes the goal ends then."""


class Suggesting:
    def __init__(self, advisor: Advisor, node: Node, prefix: str, settings: Settings) -> None:
        self._advisor, self._node, self._settings = advisor, node, settings
        self._agenda = advisor.agenda(node, prefix)
        self._started = 0
        self._running: set[asyncio.Task[None]] = set()
        self._consulting: set[asyncio.Task[None]] = set()
        self._is_plain = bool(prefix or settings.search.steps)
        """A prefix or a budget of steps asks for single tactics, and for all that it allows."""
        advisor.contexts.patient = settings.search.steps is not None

    async def run(self, seconds: float) -> None:
        """Until the agenda is empty or the time is spent. It counts from the goal's survey."""
        try:
            await self._run(seconds)
        finally:
            for task in (tasks := self._running | self._consulting):
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    async def _run(self, seconds: float) -> None:
        node, tree = self._node, self._advisor.tree
        began, may_search = math.inf, not self._is_plain
        while True:
            self._launch()
            if self._agenda.context:
                began = min(began, time.monotonic())
            is_closed = node.closure == Closure.CLOSED and has_closer(tree, node)
            is_served = is_closed and is_full(node) and not self._is_plain
            spent = time.monotonic() - began
            left = seconds * (_FIRST_SHARE if is_served else 1) - spent
            is_due = is_full(node) or spent > seconds * _FIRST_SHARE or not self._running
            if may_search and is_due and 0 < left < math.inf and not is_closed:
                may_search = False
                await look_ahead(self._advisor, node, left, self._settings)
                continue
            if not self._consulting and (left <= 0 or not self._running):
                return
            done, _ = await asyncio.wait(
                self._running | self._consulting,
                timeout=left if 0 < left < math.inf else None,
                return_when="FIRST_COMPLETED",
            )
            if done & self._consulting:
                # A slow model's answers get time of their own.
                began = max(began, time.monotonic() - seconds * _FIRST_SHARE / 2)
            self._running -= done
            self._consulting -= done
            for task in done:
                task.result()

    def _launch(self) -> None:
        # The model starts as soon as it can, and has a process of its own.
        if job := self._agenda.take_model():
            self._consulting.add(asyncio.create_task(self._do(job)))
        jobs, steps = self._settings.jobs, self._settings.search.steps or math.inf
        while len(self._running) < jobs and self._started < steps and (job := self._pop()):
            if not _is_padding(self._node, job.tactic):
                self._started += job.what == "tactic"
                self._running.add(asyncio.create_task(self._do(job)))

    def _pop(self) -> Job | None:
        """Until the list is full, two jobs in three are chosen to fill it."""
        is_filling = self._started % 3 != 1 and not is_full(self._node)
        return self._agenda.pop_quickest() if is_filling else self._agenda.pop()

    async def _do(self, job: Job) -> None:
        advisor, node, fixed = self._advisor, self._node, self._settings.search.tactic_seconds
        limit = fixed or _TACTIC_SECONDS
        edge = await advisor.do(node, self._agenda, job, "suggest", limit, not fixed)
        if edge and edge.usable and not edge.children and len(entries(edge.tactic)) >= _LONG_LIST:
            await Tidier(advisor.runner, _TRIM_SECONDS).trimmed(node, edge)


def _is_padding(node: Node, tactic: str) -> bool:
    """A tactic that already closes the goal, with more lemmas or after a needless split."""
    closers = [edge.tactic for edge in node.steps() if not edge.children] if node.proof else []
    bare, listed = parted(tactic.rpartition(" <;> ")[2])
    return any(
        parted(closer)[0] == bare and listed >= parted(closer)[1]
        for closer in closers
        if closer != tactic
    )
