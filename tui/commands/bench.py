"""`bench`: measures the prover, its variants and plain tactics on finished proofs."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from ...core.errors import ProofwalkError
from . import options as o
from .building import ready
from .output import emit, progress, say

if TYPE_CHECKING:
    from ...core.settings import Settings


@click.command()
@o.together(o.targets, o.every)
@click.option(
    "--peer",
    metavar="TACTIC",
    multiple=True,
    help="A plain tactic to compare with. May be repeated.",
)
@click.option(
    "--variant",
    metavar="NAME",
    multiple=True,
    help="Also run a strategy, `only-SOURCE` or `no-SOURCE`. May be repeated.",
)
@click.option(
    "--out", "-o", type=o.FILE, metavar="FILE", help="Keep the rows here, and add only new ones."
)
@o.together(o.batch, o.search)
def bench(
    targets: Sequence[str],
    every: int,
    peer: Sequence[str],
    variant: Sequence[str],
    out: Path | None,
    json: bool,
    jobs: int | None,
    ray: str | None,
    yes: bool,
    **flags: object,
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
        f"proofwalk {name}": _variant(settings, name) for name in variant
    }
    batch, rows = Batch("row", settings, jobs, ray), list[Row]()

    def show(row: Row) -> None:
        rows.append(row)
        if json:
            emit(row)

    with batch:
        run = Benching(chosen, settings, variants, peer, every, out, batch.meter)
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
