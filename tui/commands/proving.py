"""`prove` and `bench`."""

from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ...core.errors import ProofwalkError
from . import options as o
from .building import Yes, ready
from .output import emit, indented, progress, say

if TYPE_CHECKING:
    from ...core.prover import Result
    from ...core.settings import Settings

Jobs = Annotated[
    int | None,
    typer.Option(metavar="N", help="Cores to use. Default: all. With --ray: for each search."),
]
Ray = Annotated[
    str | None,
    typer.Option(metavar="ADDRESS", help="A Ray cluster: HOST:PORT, ray://HOST:PORT or auto."),
]


def prove(
    context: o.Context,
    targets: o.Targets,
    write: Annotated[
        bool, typer.Option("--write", help="Write the proofs, rather than show a diff.")
    ] = False,
    json: o.Json = False,
    time: o.Time = None,
    steps: o.Steps = None,
    depth: o.Depth = None,
    tactic_time: o.TacticTime = None,
    strategy: o.Strategy = None,
    value: o.Value = None,
    sources: o.Sources = None,
    model: o.Model = None,
    engine: o.Engine = None,
    jobs: Jobs = None,
    seed: o.Seed = None,
    ray: Ray = None,
    yes: Yes = False,
) -> None:
    """Search every hole, in file order. An interrupted run resumes when it is started again."""
    from ...core.batch.proving import Proved, Proving
    from ...core.lean.holes import NoHole
    from .batch import Batch
    from .diffs import Diffs
    from .opening import files

    settings, chosen = o.from_flags(context), files(targets)
    batch, statuses = Batch("hole", settings, jobs, ray), Counter[str]()
    diffs = Diffs([target.path for target in chosen])

    def show(proved: Proved) -> None:
        result = proved.result
        statuses[result.status] += 1
        if json:
            emit(result)
        else:
            diffs.add(proved, _described(result, with_proof=proved.edit is None))

    with batch:
        run = Proving(chosen, settings, write, batch.meter)
        ready(run.unprepared(), yes)
        try:
            batch.run(len(run.files), run.run, show)
        finally:
            diffs.flush()
    found = statuses["proved"] + statuses["conditional"]
    counts = [f"{count} {status}" for status, count in statuses.items()]
    if run.written_before:
        counts.append(f"{run.written_before} written before the interruption")
    if counts:
        hint = "" if write or not found else ". Nothing was written: add --write for that."
        progress(", ".join(counts) + hint)
    batch.raise_failures()
    if not counts:
        raise NoHole(f"{', '.join(targets)}: no hole.")
    raise typer.Exit(0 if found == statuses.total() else 1)


def bench(
    context: o.Context,
    targets: o.Targets,
    every: o.Every = 1,
    peer: Annotated[
        list[str] | None,
        typer.Option(metavar="TACTIC", help="A plain tactic to compare with. May be repeated."),
    ] = None,
    variant: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME",
            help="Also run a strategy, `only-SOURCE` or `no-SOURCE`. May be repeated.",
        ),
    ] = None,
    out: Annotated[
        Path | None,
        typer.Option(
            "--out", "-o", metavar="FILE", help="Keep the rows here, and add only new ones."
        ),
    ] = None,
    json: o.Json = False,
    time: o.Time = None,
    steps: o.Steps = None,
    depth: o.Depth = None,
    tactic_time: o.TacticTime = None,
    strategy: o.Strategy = None,
    value: o.Value = None,
    sources: o.Sources = None,
    model: o.Model = None,
    engine: o.Engine = None,
    jobs: Jobs = None,
    seed: o.Seed = None,
    ray: Ray = None,
    yes: Yes = False,
) -> None:
    """Hide existing proofs, prove them again, and compare with plain tactics."""
    from ...core.batch.benching import Benching
    from ...core.bench.report import report
    from ...core.bench.run import Row
    from .batch import Batch
    from .opening import files

    settings = o.from_flags(context, tidy=False)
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


def _variant(settings: "Settings", name: str) -> "Settings":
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


def _described(result: "Result", with_proof: bool) -> str:
    head = f"{result.file}:{result.line}  {result.decl}  {result.status}"
    marks = ", kept" * result.kept + ", written" * result.written
    cost = f"({result.seconds:.1f} s, {result.tactics_tried} tactics{marks})"
    texts = (result.proof if with_proof else "", result.message and f"-- {result.message}")
    details = [indented(text) for text in texts if text]
    return "\n".join([f"{head} {cost}", *details])
