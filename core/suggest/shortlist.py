"""A node's suggestions: having them checked, and the order in which they are shown."""

import asyncio
import math
import time
from collections.abc import Awaitable, Callable
from typing import NamedTuple

from ..proof.goal import split_rename
from ..proof.nodes import Closure, Edge, Node
from ..proof.tree import Tree
from ..settings import Settings
from .advisor import Advisor
from .agenda import Job
from .lists import entries, parted

_TACTIC_SECONDS = 0.25
_FULL_LIST = 10
_LONG_LIST = 3


class Suggestion(NamedTuple):
    edge: Edge
    score: float
    """Over 0.5 exactly where it closes the goal."""


def suggestions(tree: Tree, node: Node, prefix: str = "") -> list[Suggestion]:
    """The best first. Tactics that leave the same goals, up to names, count as one."""
    scored = [
        Suggestion(edge, _score(tree, edge))
        for edge in node.steps()
        if (edge.tactic.startswith(prefix) or split_rename(edge.tactic)[1].startswith(prefix))
        and [child.shape for child in edge.children] != [node.shape]
    ]
    best: dict[object, Suggestion] = {}
    for each in sorted(
        scored, key=lambda each: (-each.score, len(each.edge.tactic), each.edge.tactic)
    ):
        best.setdefault(_likeness(each.edge), each)
    return list(best.values())


def _likeness(edge: Edge) -> object:
    return tuple(child.shape for child in edge.children) or edge


def _score(tree: Tree, edge: Edge) -> float:
    if not edge.children:
        brevity = 1 / (1 + len(edge.tactic) / 40 + edge.run.seconds)
        return round(
            0.75 + 0.25 * brevity if tree.closure(edge) == Closure.CLOSED else 0.51 + 0.2 * brevity,
            3,
        )
    if any(child.counterexample is not None for child in edge.children):
        return 0.0
    return round(
        0.49 * (1 if tree.closure(edge) == Closure.CLOSED else 0.9 * math.sqrt(edge.run.score)), 3
    )


async def check_suggestions(
    advisor: Advisor,
    node: Node,
    prefix: str,
    seconds: float,
    settings: Settings,
    trim: Callable[[Node, Edge], Awaitable[Edge]],
) -> None:
    """Work through the node's agenda until it is empty or the budget is spent."""
    agenda = advisor.agenda(node, prefix)
    limit = settings.search.tactic_seconds or _TACTIC_SECONDS
    jobs, steps = settings.jobs, settings.search.steps
    deadline = math.inf
    running: set[asyncio.Task[None]] = set()
    consulting: set[asyncio.Task[None]] = set()
    started = 0

    async def do(job: Job) -> None:
        edge = await advisor.do(
            node, agenda, job, "suggest", limit, not settings.search.tactic_seconds
        )
        if edge and edge.usable and not edge.children and len(entries(edge.tactic)) >= _LONG_LIST:
            await trim(node, edge)

    def pop() -> Job | None:
        """Until the list is full, two jobs in three are chosen to fill it."""
        is_short = len({_likeness(edge) for edge in node.steps()}) < _FULL_LIST
        return agenda.pop_quickest() if is_short and started % 3 != 1 else agenda.pop()

    try:
        while True:
            # The model starts as soon as it can, and has a process of its own.
            if job := agenda.take_model():
                consulting.add(asyncio.create_task(do(job)))
            while len(running) < jobs and started < (steps or math.inf) and (job := pop()):
                if not _is_padding(node, job.tactic):
                    started += job.what == "tactic"
                    running.add(asyncio.create_task(do(job)))
            if agenda.context and deadline == math.inf:
                deadline = time.monotonic() + seconds
            left = deadline - time.monotonic()
            if not (running or consulting) or (left <= 0 and not consulting):
                return
            timeout = left if 0 < left < math.inf else None
            done, _ = await asyncio.wait(
                running | consulting, timeout=timeout, return_when="FIRST_COMPLETED"
            )
            if done & consulting:
                # A slow model's answers get time of their own.
                deadline = max(deadline, time.monotonic() + seconds / 2)
            running, consulting = running - done, consulting - done
            for task in done:
                task.result()
    finally:
        for task in running | consulting:
            task.cancel()
        await asyncio.gather(*running, *consulting, return_exceptions=True)


def _is_padding(node: Node, tactic: str) -> bool:
    """A tactic that already closes the goal, with more lemmas or after a needless split."""
    closers = [edge.tactic for edge in node.steps() if not edge.children] if node.proof else []
    bare, listed = parted(tactic.rpartition(" <;> ")[2])
    return any(
        parted(closer)[0] == bare and listed >= parted(closer)[1]
        for closer in closers
        if closer != tactic
    )
