"""`learn` and `train`."""

import asyncio
import itertools
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ...core.errors import ProofwalkError
from . import options as o
from .building import Yes, ready
from .output import progress, say

if TYPE_CHECKING:
    from ...core.corpus.files import TracedFile
    from ...core.dojo.benchmark import TracedTheorem

train = typer.Typer(invoke_without_command=True)

_Out = Annotated[Path, typer.Option("--out", "-o", metavar="PATH", help="Where the result goes.")]
_From = Annotated[
    list[str] | None,
    typer.Option(
        "--from",
        metavar="TARGET",
        help="Your own files or project, or a LeanDojo Benchmark's .json. May be repeated.",
    ),
]
_Library = Annotated[
    bool | None,
    typer.Option(
        "--library/--no-library",
        help="Learn from Lean's own library too. Default: unless every --from is a .json.",
    ),
]


def learn(targets: o.Targets, jobs: o.Jobs = None, yes: Yes = False) -> None:
    """Index a project's own proofs, or a LeanDojo Benchmark's .json, for the `memory` source."""
    from ...core.corpus.steps import entries_of
    from ...core.dojo.memory import located, traced_entries
    from ...core.lean.target import Target
    from ...core.workspace import own_notebook

    theorems, others = _parted(targets)
    files = located(theorems) if theorems else {}
    ready([*map(Target, files), *map(Target.parse, others)], yes)
    entries = list(entries_of(_traced(others, jobs, False))) if others else []
    if files:
        entries += asyncio.run(traced_entries(files, o.settings(jobs=jobs), progress))
        if not entries:
            raise ProofwalkError("None of the traced tactics could be learned.")
    own_notebook().add(entries)
    say(f"Learned {len(entries):,} steps.")


@train.callback()
def train_model(
    context: typer.Context,
    out: _Out = Path("proofwalk.gguf"),
    sources: _From = None,
    library: _Library = None,
    steps_file: Annotated[
        list[Path] | None,
        typer.Option(
            "--steps-file",
            metavar="FILE",
            help="Steps from `train steps`, in place of extracting them.",
        ),
    ] = None,
    config: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A TOML file of training settings.")
    ] = None,
    minutes: Annotated[
        float | None, typer.Option(gt=0, help="How long to train. Default: 30.")
    ] = None,
    start_from: Annotated[
        str | None,
        typer.Option(
            metavar="GGUF|bundled",
            help="Go on from a model that proofwalk trained, not from noise.",
        ),
    ] = None,
    seed: o.Seed = None,
    jobs: o.Jobs = None,
) -> None:
    """Train a model on the steps of finished proofs, on a GPU where there is one."""
    if context.invoked_subcommand:
        return
    import importlib.util

    import msgspec

    from ...core.model.training.config import TrainingConfig
    from ...core.model.training.steps import read_steps, write_steps

    if not all(map(importlib.util.find_spec, ("torch", "gguf", "tokenizers"))):
        raise ProofwalkError(
            'Training needs an extra: run `pip install ".[train]"` in proofwalk\'s folder.'
        )
    try:
        chosen = (
            msgspec.toml.decode(config.read_bytes(), type=TrainingConfig)
            if config
            else TrainingConfig()
        )
    except msgspec.DecodeError as error:
        raise ProofwalkError(f"{config}: {error}") from error
    flags = {"minutes": minutes, "seed": seed, "start_from": start_from}
    given = {name: value for name, value in flags.items() if value is not None}
    if start_from not in (None, "bundled") and not Path(start_from).is_file():
        # Extracting the steps may take an hour, so this is not left until they are there.
        raise ProofwalkError(f"--start-from {start_from}: no such file.")
    data = out.with_suffix(".steps.jsonl")
    if steps_file:
        write_steps(data, [step for path in steps_file for step in read_steps(path)])
    else:
        extract(data, sources, library, None, jobs)
    from ...core.model.training.fit import fit

    summary = fit(data, out, msgspec.structs.replace(chosen, **given), progress)
    loss = f"{summary.validation_loss:.2f} nats a held-out tactic"
    say(f"Wrote {out}: {summary.parameters:,} parameters, {loss}.")


@train.command("steps")
def extract(
    out: _Out,
    sources: _From = None,
    library: _Library = None,
    searches: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE", help="Add the proofs found in `train record`'s searches."),
    ] = None,
    jobs: o.Jobs = None,
) -> None:
    """Only extract the (goal, tactic) steps, as .jsonl or .jsonl.xz."""
    from ...core.corpus.searches import found_steps, read
    from ...core.corpus.steps import steps_of
    from ...core.dojo.steps import traced_steps
    from ...core.model.training.steps import write_steps

    theorems, others = _parted(sources or [])
    traced = list(traced_steps(theorems))
    if theorems and not traced:
        raise ProofwalkError("The Benchmark has no traced tactic to learn from.")
    only_traced = bool(traced) and not others and not library
    steps = () if only_traced else steps_of(_traced(others, jobs, library is not False))
    write_steps(out, itertools.chain(steps, traced, found_steps(read(searches or []))))


@train.command()
def premises(out: _Out, sources: _From = None, jobs: o.Jobs = None) -> None:
    """Fit the lemma ranker, and write its two files into a folder."""
    from ...core.corpus.premises import fit_premises

    out.mkdir(parents=True, exist_ok=True)
    fit_premises(_traced(sources, jobs, True), out, say)


@train.command()
def fitting(targets: o.Targets, out: _Out) -> None:
    """Fit the second ranker of lemmas, which knows where they fit, and write it into a folder."""
    from ...core.corpus.fitting import fit_fitting
    from .opening import files

    out.mkdir(parents=True, exist_ok=True)
    asyncio.run(fit_fitting([target.path for target in files(targets)], out, progress))


@train.command()
def record(
    targets: o.Targets, out: _Out, every: o.Every = 1, seconds: o.Time = None,
    sources: o.Sources = None, model: o.Model = None, jobs: o.Jobs = None, seed: o.Seed = None,
) -> None:  # fmt: skip
    """Hide proofs, search for them, and keep what was tried."""
    from ...core.corpus import searches
    from .opening import files

    settings = o.settings(time=seconds, sources=sources, model=model, jobs=jobs, seed=seed)
    turns = itertools.cycle([True] + [False] * (every - 1))
    asyncio.run(searches.record(files(targets), settings, turns, out, progress))


@train.command()
def ranker(
    searches: Annotated[list[Path], typer.Argument(help="Files from `train record`.")], out: _Out
) -> None:
    """Fit the tactic ranker and the value function, and write them into a folder."""
    from ...core.corpus.searches import fit_rankers, read

    out.mkdir(parents=True, exist_ok=True)
    fit_rankers(read(searches), out, say)


def _parted(targets: list[str]) -> "tuple[list[TracedTheorem], list[str]]":
    """The theorems of the Benchmark files among the targets, and the other targets."""
    from ...core.dojo.benchmark import is_benchmark, read_benchmark

    benchmarks = dict.fromkeys(filter(is_benchmark, targets))
    theorems = [theorem for target in benchmarks for theorem in read_benchmark(Path(target))]
    return theorems, [target for target in targets if target not in benchmarks]


def _traced(targets: list[str] | None, jobs: int | None, library: bool) -> "list[TracedFile]":
    from ...core.corpus.files import toolchain_files, trace_files
    from ...core.dojo.benchmark import is_benchmark
    from ...core.lean.project.toolchain import find_toolchain
    from .opening import files

    if benchmark := next(filter(is_benchmark, targets or []), None):
        raise ProofwalkError(f"{benchmark}: this command needs Lean files, not a Benchmark.")
    paths = [target.path.absolute() for target in files(targets or [])]
    toolchain = find_toolchain(paths[0].parent if paths else Path.cwd())
    traced = asyncio.run(
        trace_files(
            [*(toolchain_files(toolchain) if library else ()), *paths],
            toolchain,
            o.settings(jobs=jobs).jobs,
            progress,
        )
    )
    if not any(file.trace.proofs for file in traced):
        raise ProofwalkError("There is no finished proof there to learn from.")
    return traced
