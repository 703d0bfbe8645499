"""The one search loop: budgets, parallel jobs, pausing and stopping. A strategy only chooses."""

import asyncio
import math
import random
import time
from collections import deque
from collections.abc import Awaitable, Callable, Mapping
from typing import Literal, Protocol

from ..proof import changes as c
from ..proof.nodes import Closure, Edge, Node
from ..proof.tree import Tree
from ..settings import SearchSettings
from ..suggest.agenda import Agenda, Job
from .beam import Beam
from .best_first import BestFirst
from .dfs import DepthFirst
from .greedy import Greedy
from .mcts import Mcts
from .repeats import discount_repeats
from .strategy import Board, Choice, Strategy
from .values import ValueFunction

Ending = Literal["closed", "refuted", "time", "steps", "moves", "stopped"]

STRATEGIES: Mapping[str, Callable[[Board], Strategy]] = {
    "best-first": BestFirst,
    "mcts": Mcts,
    "beam": Beam,
    "dfs": DepthFirst,
    "greedy": Greedy,
}

_MODEL_HOLDS_A_CORE_SECONDS = 0.3
_NEW_GOAL_REWARD = 0.05
_GOALS_VALUED_AHEAD = 300
"""Of a tree that the search finds. The rest are valued as the search comes near them."""


class Worker(Protocol):
    """The part of `Advisor` that a search needs."""

    tree: Tree

    def agenda(self, node: Node) -> Agenda: ...
    def promise(self, node: Node) -> float: ...
    def failures(self, node: Node) -> int: ...
    async def do(
        self, node: Node, agenda: Agenda, job: Job, by: str, seconds: float, retry: bool
    ) -> Edge | None: ...


class Search:
    def __init__(
        self,
        worker: Worker,
        roots: tuple[Node, ...],
        settings: SearchSettings,
        value: ValueFunction,
        cores: int,
        confirm: Callable[[], Awaitable[None]],
        strategy: Callable[[Board], Strategy] | None = None,
    ) -> None:
        """`confirm` runs the final check once the roots are closed, and may open them again."""
        self.roots, self.settings = roots, settings
        self.tried = 0
        self.new_goals = 0
        self.paused = False
        self.ending: Ending | None = None
        self._worker, self._tree, self._value, self._confirm = worker, worker.tree, value, confirm
        # With one job more than cores, no core waits while Python chooses the next.
        self._cores, self._jobs = cores, cores + (cores > 1)
        self._board = Board(
            roots, settings, worker.promise, worker.failures, {}, random.Random(settings.seed)
        )
        self._make_strategy = strategy or STRATEGIES[settings.strategy]
        self._running: set[asyncio.Task[None]] = set()
        self._lagging: set[asyncio.Task[Edge | None]] = set()
        self._wake = asyncio.Event()
        self._allowance = 0
        self._changed = False
        self._spent, self._since = 0.0, None
        self._started = 0
        self._visited: set[Node] = set()

    @property
    def seconds(self) -> float:
        """Time spent, less the pauses."""
        return self._spent + (0 if self._since is None else time.monotonic() - self._since)

    def pause(self) -> None:
        """Jobs that have begun are finished."""
        self._spent, self._since, self.paused = self.seconds, None, True
        self._wake.set()

    def resume(self) -> None:
        self._spent, self._since, self.paused = self.seconds, time.monotonic(), False
        self._wake.set()

    def step(self) -> None:
        """Pause after trying one more tactic."""
        self.pause()
        self._allowance += 1

    def stop(self) -> None:
        self.ending = self.ending or "stopped"
        self._wake.set()

    def refresh(self) -> None:
        """Call it after adding or banning a step while the search runs."""
        self._changed = True
        self._wake.set()

    async def run(self) -> Ending:
        if not self.paused:
            self.resume()
        try:
            await self._value_known_goals()
            strategy = self._make_strategy(self._board)
            while self.ending is None:
                self._wake.clear()
                self.ending = await self._turn(strategy) or self.ending
        finally:
            self._spent, self._since = self.seconds, None
            await self._cancel_jobs()
        return self.ending

    async def _turn(self, strategy: Strategy) -> Ending | None:
        for task in [task for task in self._running if task.done()]:
            self._running.remove(task)
            task.result()
        if self._changed:
            self._changed = False
            await self._value_known_goals()
            strategy.refresh()
        if any(root.counterexample is not None for root in self.roots):
            return "refuted"
        if self._closed():
            await self._cancel_jobs()
            await self._confirm()
            self._changed = True
            return "closed" if self._closed() else None
        left = self.settings.seconds - self.seconds
        if left <= 0:
            return "time"
        capped = self._launch(strategy)
        if not self._running and not self.paused and (capped or not self._lagging):
            return "steps" if capped else "moves"
        timer = None if self.paused else asyncio.get_running_loop().call_later(left, self._wake.set)
        await self._wake.wait()
        if timer:
            timer.cancel()
        return None

    def _launch(self, strategy: Strategy) -> bool:
        """Start jobs until the cores are busy. True if the budget of tactics is what stops it."""
        while len(self._running) < (1 if self.paused else self._jobs):
            if self._started >= (self.settings.steps or math.inf):
                return True
            if (self.paused and not self._allowance) or (choice := strategy.select()) is None:
                break
            agenda = self._worker.agenda(choice.node)
            job = agenda.pop()
            if job and job.what == "tactic":
                self._started += 1
                self._allowance = max(0, self._allowance - 1)
            task = asyncio.create_task(self._do(strategy, choice, agenda, job))
            task.add_done_callback(lambda _: self._wake.set())
            self._running.add(task)
        return False

    async def _do(
        self, strategy: Strategy, choice: Choice, agenda: Agenda, job: Job | None
    ) -> None:
        edge = None
        try:
            if choice.node not in self._visited:
                self._visited.add(choice.node)
                await self._value_steps(choice.node)
            if job:
                edge = await self._work(choice.node, agenda, job)
            if edge:
                self.tried += 1
                await self._back_up(choice, edge)
        finally:
            strategy.observe(choice, edge)

    async def _work(self, node: Node, agenda: Agenda, job: Job) -> Edge | None:
        settings = self.settings
        own = min(max(settings.seconds / 40, 0.2), 2.0) * self._jobs / self._cores
        seconds = settings.tactic_seconds or own
        work = self._worker.do(
            node, agenda, job, settings.strategy, seconds, not settings.tactic_seconds
        )
        if job.what != "model" or settings.steps:
            return await work
        # A large or a distant model answers when it can, and the other sources go on meanwhile.
        if self._lagging:
            work.close()
            agenda.push(Job("model", job.promise - 1, turn=job.turn))
            await asyncio.sleep(0.005)
            return None
        task = asyncio.create_task(work)
        try:
            await asyncio.wait([task], timeout=_MODEL_HOLDS_A_CORE_SECONDS)
        finally:
            if not task.done():
                self._lagging.add(task)
                task.add_done_callback(lambda _: (self._lagging.discard(task), self.refresh()))
        return None

    async def _back_up(self, choice: Choice, edge: Edge) -> None:
        """Each step above is worth the product of its goals' values. A new goal earns a little."""
        board = self._board
        new = await self._value_goals(edge) if edge.usable else 0
        self.new_goals += new
        value = min(1.0, board.edge_value(edge) + _NEW_GOAL_REWARD * bool(new))
        values, below = [value], choice.node
        for step in reversed(choice.path):
            value *= math.prod(board.value(child) for child in step.children if child is not below)
            values.append(value)
            below = step.node
        path = tuple(step.id for step in choice.path)
        why = tuple((name, round(part, 3)) for name, part in choice.why)
        rounded = tuple(round(value, 3) for value in reversed(values))
        self._tree.apply(
            c.Iteration(self.settings.strategy, choice.node.id, edge.id, why, path, rounded)
        )

    async def _value_goals(self, edge: Edge) -> int:
        values = self._board.values
        new = [child for child in edge.children if child not in values]
        if new:
            rated = zip(edge.children, await self._value(edge), strict=True)
            values.update({node: value for node, value in rated if node in new})
            discount_repeats(self._board, edge)
        return len(new)

    async def _value_steps(self, node: Node) -> list[Node]:
        steps = list(node.steps())
        for edge in steps:
            await self._value_goals(edge)
        return [child for edge in steps for child in edge.children]

    async def _value_known_goals(self) -> None:
        """A goal with no job left is never chosen, so its steps cannot wait until it is."""
        seen, queue = set(self.roots), deque(self.roots)
        while queue:
            node = queue.popleft()
            is_near = len(seen) < _GOALS_VALUED_AHEAD or node in self._visited
            if is_near or not self._board.has_work(node):
                fresh = [child for child in await self._value_steps(node) if child not in seen]
                seen.update(fresh)
                queue += fresh

    def _closed(self) -> bool:
        return all(root.closure == Closure.CLOSED for root in self.roots)

    async def _cancel_jobs(self) -> None:
        while tasks := [*self._running, *self._lagging]:
            self._running, self._lagging = set(), set()
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
