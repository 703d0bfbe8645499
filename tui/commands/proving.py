"""`prove` and `bench`."""

import asyncio
import itertools
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ...core.errors import ProofwalkError
from . import options as o
from .output import emit, indented, progress, say

if TYPE_CHECKING:
    from ...core.prover import Result
    from ...core.settings import Settings


def prove(
    context: o.Context,
    targets: o.Targets,
    write: Annotated[
        bool, typer.Option("--write", help="Write the proofs into the files.")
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
    jobs: o.Jobs = None,
    seed: o.Seed = None,
) -> None:
    """Search every hole, in file order."""
    from ...core.lean.holes import NoHole, no_hole
    from ...core.model.client import Model
    from ...core.prover import prove_file
    from ...core.store.store import Store
    from .opening import files, open_file

    settings = o.from_flags(context)
    chosen, statuses = files(targets), Counter[str]()

    async def run() -> None:
        shared, store = Model(settings.model), Store()
        try:
            for target in chosen:
                async with await open_file(target, settings, shared) as workspace:
                    await workspace.warm_up()
                    async for result in prove_file(
                        workspace, target, write, lambda: store.recorder(headless=True)
                    ):
                        statuses[result.status] += 1
                        emit(result) if json else say(_described(result))
                    if not statuses and len(chosen) == 1:
                        raise await no_hole(workspace.engine)
        finally:
            await shared.close()
            store.close()

    asyncio.run(run())
    if not statuses:
        raise NoHole(f"{', '.join(targets)}: no hole.")
    found = statuses["proved"] + statuses["conditional"]
    hint = "" if write or not found else ". Nothing was written: add --write for that."
    progress(", ".join(f"{count} {status}" for status, count in statuses.items()) + hint)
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
            "--out", "-o", metavar="FILE", help="Keep the rows here, and resume from them."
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
    jobs: o.Jobs = None,
    seed: o.Seed = None,
) -> None:
    """Hide existing proofs, prove them again, and compare with plain tactics."""
    import msgspec

    from ...core.bench.report import report
    from ...core.bench.run import Bench, Row
    from .opening import files

    settings = o.from_flags(context, tidy=False)
    chosen = files(targets)
    variants = {"proofwalk": settings} | {
        f"proofwalk {name}": _variant(settings, name) for name in variant or []
    }
    try:
        rows = (
            msgspec.json.Decoder(Row).decode_lines(out.read_bytes()) if out and out.exists() else []
        )
    except msgspec.DecodeError as error:
        raise ProofwalkError(f"{out} does not hold the rows of a benchmark: {error}") from error

    async def run() -> None:
        runs = Bench(
            variants, peer or [], settings, {(row.file, row.decl, row.prover) for row in rows}
        )
        turns = itertools.cycle([True] + [False] * (every - 1))
        try:
            for target in chosen:
                async for row in runs.file(target, turns):
                    rows.append(row)
                    if out:
                        with out.open("ab") as file:
                            file.write(msgspec.json.encode(row) + b"\n")
                    emit(row) if json else progress(
                        f"{row.prover}  {row.decl}  {row.status}  {row.seconds:.2f} s"
                    )
        finally:
            await runs.close()

    asyncio.run(run())
    (progress if json else say)(report(rows, settings.search.seconds))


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


def _described(result: "Result") -> str:
    head = f"{result.file}:{result.line}  {result.decl}  {result.status}"
    cost = f"({result.seconds:.1f} s, {result.tactics_tried} tactics{', written' * result.written})"
    details = [
        indented(text) for text in (result.proof, result.message and f"-- {result.message}") if text
    ]
    return "\n".join([f"{head} {cost}", *details])
