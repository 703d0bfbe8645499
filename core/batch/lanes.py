"""A lane is a worker with cores of its own. A pool lends its lanes, and replaces one that dies."""

import asyncio
import contextlib
import heapq
import itertools
import os
import sys
from collections.abc import AsyncGenerator, Awaitable, Callable
from typing import NamedTuple, Protocol

import msgspec
import psutil

from ..child import Child, ChildDied
from ..errors import ProofwalkError
from ..settings import Settings, usable_cores
from . import wire
from .holes import Feed
from .worker import Worker

LEAST_CORES, MOST_CORES = 2, 8
"""For one search, where the person has not said."""

_LOSSES = 3
_EVENT: msgspec.json.Decoder[wire.Event | None] = msgspec.json.Decoder(wire.Event | None)


class Lost(Exception):
    """The worker died. The text says what is known of why."""


class Fatal(ProofwalkError):
    """It ends the run, and not only its file."""


class Layout(NamedTuple):
    lanes: int
    cores: int
    """Of each lane."""


def lanes_in(memory: float, settings: Settings) -> int:
    """Lean seldom nears its limit, so each lane counts for half of that."""
    return max(1, int(memory / (settings.limits.memory_gb * 1e9 / 2)))


def local_layout(files: int, jobs: int | None, settings: Settings) -> Layout:
    """`--time` is wall-clock time, so searches run side by side only on cores of their own."""
    cores = min(jobs or usable_cores(), usable_cores())
    room = lanes_in(psutil.virtual_memory().available, settings)
    lanes = max(1, min(files, cores // LEAST_CORES, room))
    if jobs is None:
        return Layout(lanes, min(cores // lanes, MOST_CORES))
    return Layout(lanes, jobs if lanes == 1 else cores // lanes)


class Lane(Protocol):
    def run(self, job: wire.Job) -> AsyncGenerator[wire.Event]: ...

    async def close(self) -> None: ...


async def asked(
    start: Callable[[bytes], Awaitable[bytes]], more: Callable[[], Awaitable[bytes]], job: wire.Job
) -> AsyncGenerator[wire.Event]:
    """The events of a job that a `Server` does."""
    reply = await start(msgspec.json.encode(job))
    while event := _EVENT.decode(reply):
        yield event
        reply = await more()


class ChildLane:
    def __init__(self, child: Child) -> None:
        self._child = child

    @classmethod
    async def start(cls) -> ChildLane:
        argv = [sys.executable, "-P", "-m", f"{__package__}.serving"]
        return cls(await Child.start(argv, os.environ | {"OPENBLAS_NUM_THREADS": "1"}))

    def run(self, job: wire.Job) -> AsyncGenerator[wire.Event]:
        return asked(
            lambda job: self._ask("start", job=msgspec.Raw(job)), lambda: self._ask("next"), job
        )

    async def close(self) -> None:
        await self._child.close()

    async def _ask(self, op: str, **fields: object) -> bytes:
        try:
            return await self._child.send(op, **fields)[1]
        except ChildDied as death:
            raise Lost(str(death).rpartition("\n")[2] or "its process was ended") from None


class Pool:
    def __init__(self, layout: Layout, start: Callable[[], Awaitable[Lane]]) -> None:
        self.layout, self._start = layout, start
        self._lanes: set[Lane] = set()
        self._idle: list[Lane] = []
        self._starting: set[asyncio.Task[None]] = set()
        self._waiting: list[tuple[int, int, asyncio.Future[Lane]]] = []
        self._tickets = itertools.count()

    @classmethod
    def local(cls, layout: Layout, in_process: bool = False) -> Pool:
        """Python takes a good part of a core in each search, so several need a process each."""

        async def own() -> Lane:
            return Worker()

        return cls(layout, own if in_process or layout.lanes == 1 else ChildLane.start)

    async def run(
        self,
        order: int,
        job: wire.Job,
        warn: Callable[[str], None],
        feed: Feed | None = None,
    ) -> AsyncGenerator[wire.Listed | wire.Outcome | wire.Named | wire.Measured]:
        """
        The lowest `order` gets the next free lane. `job` advances once the caller has dealt with
        an event, and another lane takes up what a lost one left.
        """
        losses = 0
        while True:
            lane = await self._borrow(order)
            # Only a worker in this process can wait on a feed.
            events = lane.run(job, feed) if isinstance(lane, Worker) else lane.run(job)
            try:
                async with contextlib.aclosing(events):
                    async for event in events:
                        if isinstance(event, wire.Failed):
                            raise (Fatal if event.fatal else ProofwalkError)(event.text)
                        if isinstance(event, wire.Note):
                            warn(event.text)
                            continue
                        yield event
                        job.advance(event)
                        losses = losses if isinstance(event, wire.Listed) else 0
                return
            except Lost as loss:
                self._lanes.remove(lane)
                await lane.close()
                if (losses := losses + 1) == _LOSSES:
                    raise ProofwalkError(
                        f"{job.name}: {_LOSSES} workers in a row were lost on it: {loss}"
                    ) from None
                warn(f"{job.name}: its worker was lost ({loss}). What is left is tried again.")
            finally:
                if lane in self._lanes:
                    self._idle.append(lane)
                # Not at once: a job that starts over must first be back in the queue.
                asyncio.get_running_loop().call_soon(self._lend)

    async def close(self) -> None:
        self._waiting.clear()
        for task in self._starting:
            task.cancel()
        await asyncio.gather(*self._starting, return_exceptions=True)
        await asyncio.gather(*(lane.close() for lane in self._lanes))

    async def _borrow(self, order: int) -> Lane:
        turn: asyncio.Future[Lane] = asyncio.get_running_loop().create_future()
        heapq.heappush(self._waiting, (order, next(self._tickets), turn))
        self._lend()
        try:
            return await turn
        except asyncio.CancelledError:
            if not turn.cancelled() and not turn.exception():
                self._idle.append(turn.result())
            raise

    def _lend(self) -> None:
        while self._waiting and (self._idle or self._waiting[0][2].done()):
            if not (turn := heapq.heappop(self._waiting)[2]).done():
                turn.set_result(self._idle.pop())
        room = self.layout.lanes - len(self._lanes)
        for _ in range(min(len(self._waiting), room) - len(self._starting)):
            self._starting.add(asyncio.create_task(self._add_lane()))

    async def _add_lane(self) -> None:
        try:
            lane = await self._start()
        except Exception as error:
            while self._waiting:
                if not (turn := self._waiting.pop()[2]).done():
                    turn.set_exception(error)
        else:
            self._lanes.add(lane)
            self._idle.append(lane)
        self._starting -= {asyncio.current_task()}
        self._lend()
