"""The command's part of `prove`: it keeps each outcome, writes the proofs, and makes the diffs."""

import asyncio
import shutil
import time
from collections.abc import AsyncGenerator, Callable, Sequence
from contextlib import aclosing
from copy import deepcopy
from dataclasses import dataclass
from pathlib import Path

import msgspec
from msgspec.structs import replace

from ..errors import ProofwalkError
from ..lean.source import ChangedOnDisk, read_source, replace_source
from ..lean.target import Target
from ..proof.placement import Edit
from ..proof.site import Hole
from ..prover import Result
from ..settings import Settings
from .journal import Journal, drop_abandoned, essence, stat_of
from .lanes import Pool
from .run import Watcher, by_file, for_lane, in_order, root_of
from .setups import Setups
from .wire import Listed, Outcome, ProveJob, Selector, digest

_RESTARTS = 5
_AHEAD = 16
"""How many files a lane of a cluster may be ahead of the checks here."""


@dataclass
class Proved:
    result: Result
    path: Path
    text: str
    """The file as the run found it."""
    edit: Edit | None
    """What --write would have done, after the edits of the file's earlier results."""
    is_last: bool


class _Opening(msgspec.Struct, tag=True):
    text: str
    """A digest."""
    holes: dict[int, Hole]
    is_rest: bool
    """The holes are what an earlier run left, and the targets may no longer select them."""


_RECORD: msgspec.json.Decoder[_Opening | Outcome] = msgspec.json.Decoder(_Opening | Outcome)


class Proving:
    def __init__(
        self, targets: Sequence[Target], settings: Settings, write: bool, watcher: Watcher
    ) -> None:
        self.settings, self.write, self.watcher = settings, write, watcher
        self.files = [_File(self, order, *own) for order, own in enumerate(by_file(targets))]
        self.setups = Setups([file.path for file in self.files] if write else [], watcher.note)
        self.written_before = 0
        """Proofs that the interrupted run wrote, which are holes no more."""
        self.began = time.time_ns()
        self.here: Pool
        self.cluster: Pool | None = None

    def unprepared(self) -> list[Target]:
        """The files whose imports must be up to date. Our own writes may have made others stale."""
        return [Target(file.path) for file in self.files if str(file.path) not in self.setups.taken]

    async def run(
        self, here: Pool, cluster: Pool | None
    ) -> AsyncGenerator[Proved | ProofwalkError]:
        """With a cluster, the searches run there, and `here` checks each proof again."""
        self.here, self.cluster = here, cluster
        drop_abandoned()
        await self.setups.take(here.layout.lanes * here.layout.cores)
        at_once = cluster.layout.lanes * _AHEAD if cluster else here.layout.lanes
        async with aclosing(in_order(self.files, at_once, self.watcher)) as items:
            async for item in items:
                yield item
        self.setups.remove()


class _File:
    def __init__(self, run: Proving, order: int, path: Path, selectors: list[Selector]) -> None:
        self._run, self._order, self._warn = run, order, run.watcher.note
        self._name, self.path = str(path), path.absolute()
        self._selectors = selectors
        key = ("prove", str(self.path.resolve()), self._selectors, essence(run.settings))
        self._journal = Journal(key, _RECORD.decode, self._warn)
        self._holes: dict[int, Hole] | None = None
        """As they stood when the run began, which is how the person knows them."""
        self._found: dict[int, Outcome] = {}
        self._news = asyncio.Event()
        self._queued = asyncio.Event()
        self._text = self._unwritable = ""

    async def run(self, give: Callable[[Proved], None]) -> None:
        try:
            await self._prove(give)
        finally:
            self._queued.set()

    def forget(self) -> None:
        self._journal.remove()

    async def _prove(self, give: Callable[[Proved], None]) -> None:
        run, self._text = self._run, read_source(self.path)
        job = ProveJob(
            name=self._name,
            path=str(self.path),
            text=self._text,
            settings=for_lane(run.settings, run.here.layout.cores),
            root=root_of(self.path),
            selectors=self._selectors,
            write=run.write,
            alone=len(run.files) == 1,
            setup=run.setups.taken.get(str(self.path)),
        )
        self._resume(job)
        if job.left == {}:
            return
        if run.cluster is None:
            await self._finish(job, give, None)
            return
        remote = replace(deepcopy(job), record=False)
        remote.settings = for_lane(run.settings, run.cluster.layout.cores)
        search = asyncio.create_task(self._search(remote, run.cluster))
        search.add_done_callback(lambda _: self._news.set())
        try:
            await self._until(search, lambda: self._holes is not None)
            # A check holds its lane until the cluster is done with the file, so they go in order.
            if self._order:
                await run.files[self._order - 1]._queued.wait()
            self._queued.set()
            if self._holes:
                await self._finish(job, give, search)
            await search
        finally:
            search.cancel()
            await asyncio.gather(search, return_exceptions=True)

    def _resume(self, job: ProveJob) -> None:
        """The journal holds while the file is as the run found it, or as its proofs made it."""
        opening, *records = self._journal.read() or [None]
        if not isinstance(opening, _Opening):
            return
        found = {record.number: record for record in records if isinstance(record, Outcome)}
        now = digest(job.text)
        last = next((number for number, each in found.items() if each.after == now), None)
        if last is None and opening.text != now:
            return
        written = {n for n, each in found.items() if each.edit and last is not None and n <= last}
        self._run.written_before += len(written)
        job.kept = {number: each for number, each in found.items() if number not in written}
        for outcome in job.kept.values():
            outcome.result.kept, outcome.result.written = True, False
        left = {number: hole for number, hole in opening.holes.items() if number not in written}
        if written or opening.is_rest or not (left or job.alone):
            job.left = left
        if found:
            self._warn(f"{self._name}: resuming after {len(found)} of {len(opening.holes)} holes.")
            self._sweep()

    def _sweep(self) -> None:
        """A kill in the middle of a write leaves its draft beside the file."""
        for folder in self.path.resolve().parent.glob(".proofwalk-*"):
            is_draft = {each.name for each in folder.glob("*")} <= {"draft"}
            if is_draft and stat_of(folder)[0] < self._run.began:
                shutil.rmtree(folder, ignore_errors=True)

    async def _search(self, job: ProveJob, cluster: Pool) -> None:
        async with aclosing(cluster.run(self._order, job, self._warn)) as events:
            async for event in events:
                if isinstance(event, Listed):
                    self._listed(job, event)
                elif isinstance(event, Outcome):
                    self._found[event.number] = event
                    self._journal.add(event)
                    self._run.watcher.ended(self._placed(event))
                self._news.set()

    async def _until(self, search: asyncio.Task[None], holds: Callable[[], bool]) -> None:
        while not holds():
            if search.done():
                search.result()
                return
            self._news.clear()
            await self._news.wait()

    async def _finish(
        self, job: ProveJob, give: Callable[[Proved], None], search: asyncio.Task[None] | None
    ) -> None:
        """An editor's save is never overwritten: the job starts over from the text that it left."""

        async def feed(number: int) -> Outcome | None:
            assert search
            await self._until(search, lambda: number in self._found)
            return self._found.get(number)

        restarts = 0
        while True:
            events = self._run.here.run(self._order, job, self._warn, feed if search else None)
            try:
                async with aclosing(events):
                    async for event in events:
                        if isinstance(event, Listed):
                            self._listed(job, event)
                        elif isinstance(event, Outcome):
                            give(proved := self._take(job, event))
                            restarts = 0
                            if not search:
                                self._run.watcher.ended(proved.result)
                return
            except ChangedOnDisk:
                if (restarts := restarts + 1) == _RESTARTS:
                    raise
                job.text = read_source(self.path)

    def _listed(self, job: ProveJob, event: Listed) -> None:
        if self._holes is None:
            self._holes = event.holes
            opening = _Opening(digest(job.text), event.holes, job.left is not None)
            self._journal.begin([opening, *job.kept.values()])
            self._run.watcher.began(self._name, len(event.holes))
        # Lean on a node may have seen fewer holes than it does here.
        self._holes = event.holes | self._holes

    def _take(self, job: ProveJob, outcome: Outcome) -> Proved:
        self._journal.add(outcome)
        result, edit, is_last = self._placed(outcome), outcome.edit, len(job.left or ()) == 1
        if edit is None or not self._run.write:
            return Proved(result, self.path, self._text, edit, is_last)
        job.kept[outcome.number] = outcome
        try:
            if not self._unwritable:
                replace_source(self.path, job.text, edit.applied_to(job.text))
                self._run.setups.wrote(self.path)
                result.written = True
        except ChangedOnDisk:
            raise
        except ProofwalkError as error:
            # The proofs below may rest on this one, so none of them is written either.
            self._unwritable = str(error)
        if self._unwritable:
            result.status, result.message = "error", self._unwritable
        return Proved(result, self.path, self._text, None, is_last)

    def _placed(self, outcome: Outcome) -> Result:
        hole = (self._holes or {})[outcome.number]
        return replace(outcome.result, file=self._name, line=hole.line, column=hole.column)
