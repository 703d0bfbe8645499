"""An event loop for a caller that blocks."""

import asyncio
import threading
from collections.abc import Coroutine
from concurrent.futures import Future
from typing import Any


class Background:
    """
    In a thread of its own, so that Lean is supervised between calls too, and so that the caller
    may have a loop running already, as a notebook has.
    """

    def __init__(self) -> None:
        started = Future[tuple[asyncio.AbstractEventLoop, asyncio.Event]]()

        async def serve() -> None:
            closing = asyncio.Event()
            started.set_result((asyncio.get_running_loop(), closing))
            await closing.wait()

        self._thread = threading.Thread(target=asyncio.run, args=(serve(),), daemon=True)
        self._thread.start()
        self._loop, self._closing = started.result()

    def wait[T](self, work: Coroutine[Any, Any, T]) -> T:
        """Ctrl+C cancels the work."""
        future = asyncio.run_coroutine_threadsafe(work, self._loop)
        try:
            return future.result()
        finally:
            future.cancel()

    def close(self) -> None:
        self._loop.call_soon_threadsafe(self._closing.set)
        self._thread.join()
