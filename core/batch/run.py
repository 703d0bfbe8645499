"""Runs a task for each file, and passes on what they give in the files' order."""

import asyncio
from collections.abc import AsyncGenerator, Callable, Sequence
from pathlib import Path
from typing import Protocol

from msgspec.structs import replace

from ..errors import ProofwalkError
from ..lean.project import lake_root
from ..lean.target import Target
from ..prover import Result
from ..settings import Settings
from .lanes import Fatal
from .wire import Selector


class Watcher(Protocol):
    """Hears of things as they happen, which is not in the files' order."""

    def note(self, text: str) -> None: ...

    def began(self, file: str, count: int) -> None:
        """The file has this many results to come."""

    def ended(self, result: Result) -> None: ...

    def finished(self) -> None:
        """One more file is done."""


class FileTask[Given](Protocol):
    async def run(self, give: Callable[[Given], None]) -> None: ...

    def forget(self) -> None:
        """The run has finished, so the next one is to start afresh."""


async def in_order[T](
    tasks: Sequence[FileTask[T]], at_once: int, watcher: Watcher
) -> AsyncGenerator[T | ProofwalkError]:
    """A file that fails gives its error, and keeps its journal. The others go on."""
    queues = [asyncio.Queue[T | Exception | None]() for _ in tasks]
    whole: list[FileTask[T]] = []
    turns = asyncio.Semaphore(at_once)

    async def run(task: FileTask[T], queue: asyncio.Queue[T | Exception | None]) -> None:
        try:
            async with turns:
                await task.run(queue.put_nowait)
            whole.append(task)
        except Exception as error:
            queue.put_nowait(error)
        watcher.finished()
        queue.put_nowait(None)

    running = [asyncio.create_task(run(*pair)) for pair in zip(tasks, queues, strict=True)]
    try:
        for queue in queues:
            while (item := await queue.get()) is not None:
                if isinstance(item, ProofwalkError) and not isinstance(item, Fatal):
                    yield item
                elif isinstance(item, Exception):
                    raise item
                else:
                    yield item
        for task in whole:
            task.forget()
    finally:
        for each in running:
            each.cancel()
        await asyncio.gather(*running, return_exceptions=True)


def for_lane(settings: Settings, cores: int) -> Settings:
    """A node has another working folder, so a model's file gets its whole path."""
    model = settings.model
    if model.name.endswith(".gguf") and Path(model.name).is_file():
        model = replace(model, name=str(Path(model.name).absolute()))
    return replace(settings, jobs=cores, model=model)


def by_file(targets: Sequence[Target]) -> list[tuple[Path, list[Selector]]]:
    """So that Lean reads a file once. It goes by the name that it was first given."""
    files: dict[Path, tuple[Path, list[Selector]]] = {}
    for target in targets:
        _, selectors = files.setdefault(target.path.resolve(), (target.path, []))
        selectors.append((target.line, target.column, target.decl))
    return list(files.values())


def root_of(path: Path) -> str | None:
    return str(root) if (root := lake_root(path)) else None
