"""Waiting for work that must go on even if the one who waits is cancelled."""

import asyncio
from collections.abc import Awaitable
from typing import Any

_unfinished: set[asyncio.Future[Any]] = set()
"""The event loop itself keeps no task alive."""


async def shielded[T](work: Awaitable[T]) -> T:
    """Unlike `asyncio.shield`, it prints nothing when work that nobody awaits any more fails."""
    future = asyncio.ensure_future(work)
    if not future.done():
        _unfinished.add(future)
        future.add_done_callback(_forget)
        await asyncio.wait([future])
    return future.result()


def _forget(future: asyncio.Future[Any]) -> None:
    _unfinished.discard(future)
    _ = future.cancelled() or future.exception()
