"""Keeps one driver process running, and ends it when it overruns its time or its memory."""

import asyncio
import time
from collections.abc import Awaitable, Callable

from ..child import Child, ChildDied
from ..errors import ProofwalkError
from ..shielding import shielded

_POLL_SECONDS = 0.1
_LEAST_GRACE_SECONDS = 1.0
_SLOW_START_SECONDS, _SETTLED_SECONDS = 0.5, 3.0
_WORRY_SECONDS, _WORRY_MEMORY_SHARE = 0.4, 0.6


class Restarted(Exception):
    """The driver ended under this request, and took every proof state with it."""

    def __init__(self, cause: str, was_limit: bool = False) -> None:
        super().__init__(cause)
        self.was_limit = was_limit
        """It ran out of memory or of stack, which is a tactic's doing and will happen again."""


class Supervisor:
    """
    A spare process with the imports loaded makes a kill cost little. One is started at the first
    sign of trouble or, where the imports are slow, once the work has lasted a few seconds.
    """

    def __init__(
        self,
        start: Callable[[], Awaitable[Child]],
        catch_up: Callable[[Child], Awaitable[object]],
        memory_bytes: int,
    ) -> None:
        """`catch_up` gives a spare the file as it is by now."""
        self._start, self._catch_up = start, catch_up
        self._memory_bytes = memory_bytes
        self._child: Child | None = None
        self._starting: asyncio.Task[Child] | None = None
        self._spare: asyncio.Task[Child] | None = None
        self._watch: asyncio.Task[None] | None = None
        self._too_large: Child | None = None
        self._closed = False
        self.restart_seconds = 0.0
        """What it costs to come back to where we are. An overrun is waited out for that long."""
        self.starts = 0
        self.keeps_spare = True

    @property
    def running(self) -> Child | None:
        return self._child if self._child and self._child.alive else None

    async def child(self) -> Child:
        if child := self.running:
            return child
        if self._closed:
            raise asyncio.CancelledError
        if self._starting is None or self._starting.done():
            self._starting = asyncio.create_task(self._launch())
        # Others may be waiting for the same start.
        return await shielded(self._starting)

    async def ask(
        self,
        child: Child,
        op: str,
        seconds: float | None = None,
        late: Callable[[bytes], None] | None = None,
        **fields: object,
    ) -> bytes:
        """
        The reply's JSON. After `seconds`, or if the caller is cancelled, Lean is asked to stop, and
        is killed if it doesn't. `late` gets a reply that comes all the same.
        """
        request, reply = child.send(op, **fields)
        if self._watch is None or self._watch.done():
            self._watch = asyncio.create_task(self._watch_memory())
        try:
            async with asyncio.timeout(seconds):
                return await shielded(reply)
        except ChildDied as death:
            if "stack overflow" in str(death).lower():
                raise Restarted("Lean's stack overflowed", True) from death
            if child is self._too_large:
                raise Restarted(
                    f"Lean passed its {self._memory_bytes / 1e9:g} GB of memory", True
                ) from death
            raise Restarted("Lean crashed") from death
        except TimeoutError, asyncio.CancelledError:
            child.cancel(request)
            if seconds is not None:
                self._await_stop(child, reply)
            if late:
                reply.add_done_callback(lambda done: done.exception() or late(done.result()))
            raise

    async def close(self) -> None:
        self._closed = True
        tasks: list[asyncio.Task[object]] = [task for task in (self._starting, self._watch) if task]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        if spare := self._spare:
            spare.cancel()
            [child] = await asyncio.gather(spare, return_exceptions=True)
            if isinstance(child, Child):
                await child.close()
        if self._child:
            await self._child.close()

    def _prepare_spare(self) -> None:
        if self.keeps_spare and self._spare is None and not self._closed:
            self._spare = asyncio.ensure_future(self._start())

    async def _launch(self) -> Child:
        began = time.monotonic()
        self._child = await self._adopt_spare() or await self._start()
        if self.starts:
            self._prepare_spare()
        elif time.monotonic() - began > _SLOW_START_SECONDS:
            asyncio.get_running_loop().call_later(_SETTLED_SECONDS, self._prepare_spare)
        self.starts += 1
        self.restart_seconds = max(self.restart_seconds, time.monotonic() - began)
        return self._child

    async def _adopt_spare(self) -> Child | None:
        if self._spare is None:
            return None
        try:
            child = await self._spare
            await self._catch_up(child)
        except ChildDied:
            child = None
        except ProofwalkError:
            self._spare = None
            raise
        self._spare = None
        return child

    def _await_stop(self, child: Child, reply: asyncio.Future[bytes]) -> None:
        grace = max(_LEAST_GRACE_SECONDS, self.restart_seconds)
        later = asyncio.get_running_loop().call_later
        timers = (later(_WORRY_SECONDS, self._prepare_spare), later(grace, child.kill))
        reply.add_done_callback(lambda _: [timer.cancel() for timer in timers])

    async def _watch_memory(self) -> None:
        while True:
            await asyncio.sleep(_POLL_SECONDS)
            child = self.running
            if child is None or not child.busy:
                return
            share = child.private_bytes() / self._memory_bytes
            if share > _WORRY_MEMORY_SHARE:
                self._prepare_spare()
            if share > 1:
                self._too_large = child
                child.kill()
