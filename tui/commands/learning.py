"""`learn` and `train`."""

import asyncio
import itertools
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ...core.errors import ProofwalkError
from . import options as o
from .output import progress, say

if TYPE_CHECKING:
    from ...core.corpus.files import TracedFile

train = typer.Typer(invoke_without_command=True)

_Out = Annotated[Path, typer.Option("--out", "-o", metavar="PATH", help="Where the result goes.")]
_From = Annotated[
    list[str] | None,
    typer.Option("--from", metavar="TARGET", help="Your own files or project. May be repeated."),
]
_Library = Annotated[bool, typer.Option(help="Learn from the proofs of Lean's own library too.")]


def learn(targets: o.Targets, jobs: o.Jobs = None) -> None:
    """Index the steps of a project's own proofs, for the `memory` source."""
    from ...core.corpus.steps import entries_of
    from ...core.workspace import own_notebook

    entries = list(entries_of(_traced(targets, jobs, False)))
    own_notebook().add(entries)
    say(f"Learned {len(entries):,} steps.")


@train.callback()
def train_model(
    context: typer.Context,
    out: _Out = Path("proofwalk.gguf"),
    sources: _From = None,
    library: _Library = True,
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
    given = {
        name: value for name, value in (("minutes", minutes), ("seed", seed)) if value is not None
    }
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
    library: _Library = True,
    searches: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE", help="Add the proofs found in `train record`'s searches."),
    ] = None,
    jobs: o.Jobs = None,
) -> None:
    """Only extract the (goal, tactic) steps, as .jsonl or .jsonl.xz."""
    from ...core.corpus.searches import found_steps, read
    from ...core.corpus.steps import steps_of
    from ...core.model.training.steps import write_steps

    steps = steps_of(_traced(sources, jobs, library))
    write_steps(out, itertools.chain(steps, found_steps(read(searches or []))))


@train.command()
def premises(out: _Out, sources: _From = None, jobs: o.Jobs = None) -> None:
    """Fit the lemma ranker, and write its two files into a folder."""
    from ...core.corpus.premises import fit_premises

    out.mkdir(parents=True, exist_ok=True)
    fit_premises(_traced(sources, jobs, True), out, say)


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


def _traced(targets: list[str] | None, jobs: int | None, library: bool) -> "list[TracedFile]":
    from ...core.corpus.files import toolchain_files, trace_files
    from ...core.lean.toolchain import find_toolchain
    from .opening import files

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
