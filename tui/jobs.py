"""Named tasks on the app's loop. Starting one cancels the earlier one of its name."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any


class Jobs:
    def __init__(self, report: Callable[[BaseException], None]) -> None:
        self._report = report
        self._named: dict[str, asyncio.Task[object]] = {}
        self._live: set[asyncio.Task[object]] = set()

    def start(self, name: str, work: Coroutine[Any, Any, object]) -> None:
        self.cancel(name)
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
        """Cancel these, or all, and wait until they have let go of Lean."""
        self.cancel(*(names or tuple(self._named)))
        if ending := [task for task in self._live if not names or task.get_name() in names]:
            await asyncio.wait(ending)

    def _ended(self, task: asyncio.Task[object]) -> None:
        self._live.discard(task)
        if not task.cancelled() and (error := task.exception()):
            self._report(error)
