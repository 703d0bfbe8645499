"""Named tasks on the app's loop. Starting one cancels the earlier one of its name."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any


class Jobs:
    def __init__(self, report: Callable[[BaseException], None]) -> None:
        self._report = report
        self._is_closed = False
        self._named: dict[str, asyncio.Task[object]] = {}
        self._live: set[asyncio.Task[object]] = set()

    def start(self, name: str, work: Coroutine[Any, Any, object]) -> None:
        self.cancel(name)
        if self._is_closed:
            work.close()
            return
        self._named[name] = task = asyncio.create_task(work, name=name)
        self._live.add(task)
        task.add_done_callback(self._ended)

    def running(self, name: str) -> bool:
        return name in self._named and not self._named[name].done()

    async def finished(self, name: str) -> None:
        while self.running(name):
            await asyncio.wait([self._named[name]])

    def cancel(self, *names: str) -> None:
        for name in names:
            if task := self._named.pop(name, None):
                task.cancel()

    async def stop(self, *names: str) -> None:
        """Cancel them, and wait until they have let go of Lean."""
        self.cancel(*names)
        if ending := [task for task in self._live if task.get_name() in names]:
            await asyncio.wait(ending)

    async def close(self) -> None:
        """Stop them all. None starts after this."""
        self._is_closed = True
        await self.stop(*(task.get_name() for task in self._live))

    def _ended(self, task: asyncio.Task[object]) -> None:
        self._live.discard(task)
        if not task.cancelled() and (error := task.exception()):
            self._report(error)
