"""What `prove` and `bench` share: the lanes or the cluster, the progress, and Ctrl+C."""

import asyncio
import tomllib
from collections.abc import AsyncGenerator, Callable
from contextlib import ExitStack, aclosing

from ...core.batch.cluster import Cluster, connected
from ...core.batch.lanes import Pool, local_layout
from ...core.errors import ProofwalkError
from ...core.settings import Settings, config_path
from .meter import Meter
from .output import progress, results_only

type Work[T] = Callable[[Pool, Pool | None], AsyncGenerator[T | ProofwalkError]]
"""It is given this machine's lanes, and the cluster's if there is one."""


class Batch:
    def __init__(self, unit: str, settings: Settings, jobs: int | None, ray: str | None) -> None:
        self.meter = Meter(unit)
        self.failures = 0
        self._settings, self._jobs, self._address = settings, jobs, ray
        self._cluster: Cluster | None = None
        self._stack = ExitStack()

    def __enter__(self) -> Batch:
        if self._address is not None:
            with ExitStack() as stack:
                # Ray tells of a lost worker on standard output.
                stack.enter_context(results_only())
                self._cluster = stack.enter_context(connected(self._address, self.meter.note))
                self._stack = stack.pop_all()
        return self

    def __exit__(self, kind: type | None, *_: object) -> None:
        self._stack.close()
        if kind is KeyboardInterrupt:
            progress("Interrupted. The same command goes on from here.")
            raise SystemExit(130)

    def run[T](self, files: int, work: Work[T], show: Callable[[T], None]) -> None:
        self.meter.files = files
        asyncio.run(self._run(files, work, show))

    def raise_failures(self) -> None:
        if self.failures and self.meter.files > 1:
            raise ProofwalkError(f"{self.failures} of {self.meter.files} files failed: see above.")
        if self.failures:
            raise SystemExit(2)

    async def _run[T](self, files: int, work: Work[T], show: Callable[[T], None]) -> None:
        settings, jobs = self._settings, self._jobs
        cluster = self._cluster and self._cluster.pool(files, jobs, settings)
        own = jobs if jobs and not cluster else _configured_jobs(settings)
        here = Pool.local(local_layout(files, own, settings), in_process=cluster is not None)
        lanes, cores = (cluster or here).layout
        if cluster or lanes > 1:
            where = " on Ray" if cluster else ""
            progress(f"Workers{where}: {lanes}. Cores for each: {cores}.")
        showing = asyncio.create_task(self.meter.show())
        try:
            async with aclosing(work(here, cluster)) as items:
                async for item in items:
                    if isinstance(item, ProofwalkError):
                        self.failures += 1
                        self.meter.note(f"proofwalk: {item}")
                    else:
                        show(item)
        finally:
            showing.cancel()
            await asyncio.gather(here.close(), *([cluster.close()] if cluster else []))


def _configured_jobs(settings: Settings) -> int | None:
    """The default of `jobs` is meant for one search, and would leave a large machine idle."""
    path = config_path()
    is_set = path.is_file() and "jobs" in tomllib.loads(path.read_text(encoding="utf-8-sig"))
    return settings.jobs if is_set else None
