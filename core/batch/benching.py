"""The command's part of `bench`: it chooses the theorems across the files, and keeps the rows."""

import asyncio
from collections.abc import AsyncGenerator, Callable, Sequence
from contextlib import aclosing
from pathlib import Path

import msgspec

from ..bench.run import Row
from ..errors import ProofwalkError
from ..lean.source import read_source
from ..lean.target import Target
from ..settings import Settings
from .journal import Journal, drop_abandoned, essence, stat_of
from .lanes import Pool
from .run import Watcher, by_file, for_lane, in_order, root_of
from .wire import BenchJob, ListJob, Measured, Named, Selector

_ROW = msgspec.json.Decoder(Row)


class Benching:
    def __init__(
        self,
        targets: Sequence[Target],
        settings: Settings,
        variants: dict[str, Settings],
        peers: Sequence[str],
        every: int,
        out: Path | None,
        watcher: Watcher,
    ) -> None:
        """`out` takes the journal's place: its rows are neither measured nor given again."""
        self.settings, self.variants, self.peers = settings, variants, list(dict.fromkeys(peers))
        self.every, self.out, self.watcher = every, out, watcher
        self.earlier = _rows_in(out) if out else []
        self.files = [_File(self, order, *own) for order, own in enumerate(by_file(targets))]
        self.pool: Pool
        # A measurement is void once the prover itself has changed, whatever its version says.
        own = Path(__file__).parents[1].rglob("*.*")
        self.code = max(stat_of(path) for path in own if path.suffix != ".pyc")

    def run(self, pool: Pool) -> AsyncGenerator[Row | ProofwalkError]:
        self.pool = pool
        drop_abandoned()
        return in_order(self.files, pool.layout.lanes, self.watcher)


class _File:
    def __init__(self, run: Benching, order: int, path: Path, selectors: list[Selector]) -> None:
        self._run, self._order, self._path, self._selectors = run, order, path, selectors
        self._journal: Journal[Row] | None = None
        self._count = 0
        self._counted = asyncio.Event()

    async def run(self, give: Callable[[Row], None]) -> None:
        run, path, cores = self._run, self._path, self._run.pool.layout.cores
        try:
            listing = ListJob(
                name=str(path),
                path=str(path.absolute()),
                text=read_source(path),
                settings=for_lane(run.settings, cores),
                root=root_of(path.absolute()),
                selectors=self._selectors,
            )
            [named] = [e async for e in run.pool.run(self._order, listing, run.watcher.note)]
            assert isinstance(named, Named)
            self._count = len(named.theorems)
        finally:
            self._counted.set()
        self._note_left_out(named.theorems)
        job = BenchJob(
            name=listing.name,
            path=listing.path,
            text=listing.text,
            settings=listing.settings,
            root=listing.root,
            theorems=named.theorems[-await self._theorems_above() % run.every :: run.every],
            first_command=named.first_command,
            variants={name: for_lane(each, cores) for name, each in run.variants.items()},
            peers=run.peers,
            done={(row.decl, row.prover) for row in run.earlier if row.file == listing.name},
        )
        wanted = {(name, prover) for name in job.theorems for prover in (*job.variants, *job.peers)}
        run.watcher.began(job.name, len(wanted - job.done))
        for row in [] if run.out else self._resume(job, named):
            job.advance(Measured(row))
            run.watcher.ended(row)
            give(row)
        if wanted <= job.done:
            return
        async with aclosing(run.pool.run(self._order, job, run.watcher.note)) as events:
            async for event in events:
                assert isinstance(event, Measured)
                self._keep(event.row)
                run.watcher.ended(event.row)
                give(event.row)

    def forget(self) -> None:
        if self._journal:
            self._journal.remove()

    def _note_left_out(self, theorems: list[str]) -> None:
        """It is no fault: a Benchmark's list of targets has term proofs too."""
        for _, _, name in self._selectors:
            if name and not any(f".{each}".endswith(f".{name}") for each in theorems):
                why = "it is not a finished theorem that is proved `:= by`"
                self._run.watcher.note(f"Left out {self._path}:{name}: {why}.")

    async def _theorems_above(self) -> int:
        """`--every` counts on from one file to the next."""
        above = self._run.files[: self._order] if self._run.every > 1 else []
        for file in above:
            await file._counted.wait()
        return sum(file._count for file in above)

    def _resume(self, job: BenchJob, named: Named) -> list[Row]:
        key = ("bench", job, named.imports, essence(job.settings), self._run.code)
        self._journal = Journal(key, _ROW.decode, self._run.watcher.note)
        rows = [msgspec.structs.replace(row, kept=True) for row in self._journal.read()]
        self._journal.begin(rows)
        if rows:
            self._run.watcher.note(f"{job.name}: resuming after {len(rows)} rows.")
        return rows

    def _keep(self, row: Row) -> None:
        if self._journal:
            self._journal.add(row)
        elif self._run.out:
            with self._run.out.open("ab") as file:
                file.write(msgspec.json.encode(row) + b"\n")


def _rows_in(out: Path) -> list[Row]:
    """Opened for writing at once, so that a bad path costs no work. A torn last row is cut off."""
    with out.open("a+b") as file:
        file.seek(0)
        whole, end, last = file.read().rpartition(b"\n")
        is_torn = last.startswith(b'{"file":') and not last.endswith(b"}")
        try:
            rows = _ROW.decode_lines(whole if is_torn else whole + end + last)
        except (msgspec.DecodeError, UnicodeError) as error:
            raise ProofwalkError(f"{out} does not hold the rows of a benchmark: {error}") from error
        if is_torn:
            file.truncate(len(whole + end))
        elif last:
            file.write(b"\n")
    return rows
