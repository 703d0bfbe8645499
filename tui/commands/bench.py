"""`bench`: measures the prover, its variants and plain tactics on finished proofs."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ...core.errors import ProofwalkError
from . import options as o
from .building import ready
from .output import emit, progress, say

if TYPE_CHECKING:
    from ...core.settings import Settings


@o.with_flags(**o.SEARCH)
def bench(
    flags: o.Flags,
    targets: o.Targets,
    every: o.Every = 1,
    peer: Annotated[
        list[str] | None,
        typer.Option(
            metavar="TACTIC", description="A plain tactic to compare with. May be repeated."
        ),
    ] = None,
    variant: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME",
            description="Also run a strategy, `only-SOURCE` or `no-SOURCE`. May be repeated.",
        ),
    ] = None,
    out: Annotated[
        Path | None,
        typer.Option(
            "--out", "-o", metavar="FILE", description="Keep the rows here, and add only new ones."
        ),
    ] = None,
    json: o.Json = False,
    jobs: o.RunJobs = None,
    ray: o.Ray = None,
    yes: o.Yes = False,
) -> None:
    """Hide existing proofs, prove them again, and compare with plain tactics."""
    from ...core.batch.benching import Benching
    from ...core.bench.report import report
    from ...core.bench.run import Row
    from .batch import Batch
    from .opening import files

    settings = o.settings(**flags, jobs=jobs, tidy=False)
    chosen = files(targets)
    variants = {"proofwalk": settings} | {
        f"proofwalk {name}": _variant(settings, name) for name in variant or []
    }
    batch, rows = Batch("row", settings, jobs, ray), list[Row]()

    def show(row: Row) -> None:
        rows.append(row)
        if json:
            emit(row)

    with batch:
        run = Benching(chosen, settings, variants, peer or [], every, out, batch.meter)
        rows += run.earlier
        ready(chosen, yes)
        batch.run(len(run.files), lambda here, cluster: run.run(cluster or here), show)
    if rows or not batch.failures:
        (progress if json else say)(report(rows, settings.search.seconds))
    batch.raise_failures()


def _variant(settings: Settings, name: str) -> Settings:
    from msgspec.structs import replace

    from ...core.settings import SOURCES, STRATEGIES

    known = {
        each: replace(settings, search=replace(settings.search, strategy=each))
        for each in STRATEGIES
    }
    known |= {f"only-{each}": replace(settings, sources=(each,)) for each in SOURCES}
    known |= {
        f"no-{each}": replace(settings, sources=tuple(s for s in settings.sources if s != each))
        for each in SOURCES
    }
    if name not in known:
        raise ProofwalkError(f"--variant {name}: choose from {', '.join(known)}.")
    return known[name]
