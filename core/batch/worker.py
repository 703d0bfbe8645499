"""Does jobs one at a time: in the command's own process, in a child of it, or on a Ray node."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import aclosing
from pathlib import Path

from ..bench.run import Bench, theorems
from ..errors import ProofwalkError
from ..lean.build import building_notice, will_build
from ..lean.holes import first_command
from ..lean.project import lake_root
from ..lean.source import read_source
from ..lean.target import Target
from ..model.client import Model
from ..store.store import Store
from ..suggest.notebook import Notebook
from ..workspace import Workspace
from . import wire
from .holes import Feed, HoleWalk
from .setups import header, imports_stamp, unpack


class _NoModel(ProofwalkError):
    pass


class Worker:
    """The jobs of one run share their model, so it is loaded once."""

    def __init__(self, is_node: bool = False) -> None:
        self._is_node = is_node
        self._model: Model | None = None
        self._store = Store()
        self._notes: list[str] = []

    async def run(self, job: wire.Job, feed: Feed | None = None) -> AsyncGenerator[wire.Event]:
        """It goes on only when asked for the next event, and ends after a `Failed`."""
        failure = None
        try:
            async with aclosing(self._events(job, feed)) as events:
                async for event in events:
                    while self._notes:
                        yield wire.Note(self._notes.pop(0))
                    yield event
        except ProofwalkError as error:
            failure = wire.Failed(str(error), isinstance(error, _NoModel))
        except OSError as error:
            failure = wire.Failed(f"{error.filename or job.name}: {error.strerror or error}.")
        while self._notes:
            yield wire.Note(self._notes.pop(0))
        if failure:
            yield failure

    async def close(self) -> None:
        if self._model:
            await self._model.close()
        self._store.close()

    async def _events(self, job: wire.Job, feed: Feed | None) -> AsyncGenerator[wire.Event]:
        self._model = model = self._model or Model(job.settings.model)
        if self._is_node:
            _require_project(job)
        if isinstance(job, wire.BenchJob):
            if any("model" in settings.sources for settings in job.variants.values()):
                await _started(model)
            bench = Bench(job.variants, job.peers, job.settings, model, job.done)
            rows = bench.rows(job.name, Path(job.path), job.text, job.theorems, job.first_command)
            async with aclosing(rows):
                async for row in rows:
                    yield wire.Measured(row)
            return
        async with await _open(job, model) as workspace:
            engine = workspace.engine
            if will_build(toolchain := engine.project.toolchain, job.settings.engine):
                yield wire.Note(building_notice(toolchain))
            await engine.choose()
            self._notes += workspace.notices
            if isinstance(job, wire.ListJob):
                targets = (Target(Path(job.name), *each) for each in job.selectors)
                names = await theorems(workspace, *targets)
                stamp = await asyncio.to_thread(imports_stamp, engine.project)
                yield wire.Named(names, await first_command(engine), stamp)
                return
            if feed is None:
                await _warm_up(workspace)
            store = self._store if job.record else None
            walk = HoleWalk(workspace, job, store, self._notes.append, feed)
            async with aclosing(walk.events()) as events:
                async for event in events:
                    yield event


async def _open(job: wire.ProveJob | wire.ListJob, model: Model) -> Workspace:
    path, settings = Path(job.path), job.settings
    if isinstance(job, wire.ListJob):
        return await Workspace.open(
            path, settings, text=job.text, model=model, notebook=Notebook(None)
        )
    if job.setup and (project := await asyncio.to_thread(unpack, job.setup, job.text)):
        return await Workspace.open(path, settings, text=job.text, project=project, model=model)
    return await Workspace.open(path, settings, text=job.text, model=model)


async def _warm_up(workspace: Workspace) -> None:
    model = workspace.resources.model
    starts = [workspace.warm_up(), *([_started(model)] if model else [])]
    for ended in reversed(await asyncio.gather(*starts, return_exceptions=True)):
        if ended is not None:
            raise ended


async def _started(model: Model) -> None:
    try:
        await model.start()
    except ProofwalkError as error:
        raise _NoModel(str(error)) from error


def _require_project(job: wire.Job) -> None:
    """A node is sent the file's text, but Lake reads the imports from the node's own copy."""
    path = Path(job.path)
    if job.root is None:
        return
    if not path.is_file() or str(lake_root(path)) != job.root:
        raise ProofwalkError(f"{path} is missing. Each node needs the project at {job.root}.")
    if header(read_source(path)) != header(job.text):
        raise ProofwalkError(f"{path} has other imports than yours. Update the node's copy.")
