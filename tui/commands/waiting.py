"""Runs a command's coroutine. Importing asyncio would take a tenth of `--help`'s time."""

from collections.abc import Coroutine
from typing import TypeVar

T = TypeVar("T")


def wait_for(work: Coroutine[object, object, T]) -> T:
    import asyncio

    return asyncio.run(work)
