"""Runs a command's coroutine. Importing asyncio would take a tenth of `--help`'s time."""

from collections.abc import Coroutine


def wait_for[T](work: Coroutine[object, object, T]) -> T:
    import asyncio

    return asyncio.run(work)
