"""`train`: the model, and in its subcommands the rankers."""

import itertools
from pathlib import Path
from typing import Annotated

import typer

from ...core.errors import ProofwalkError
from . import options as o
from .corpus import parted, traced_files
from .output import progress, say
from .waiting import wait_for

app = typer.Typer(invoke_without_command=True)

_Out = Annotated[
    Path, typer.Option("--out", "-o", metavar="PATH", description="Where the result goes.")
]
_From = Annotated[
    list[str] | None,
    typer.Option(
        "--from",
        metavar="TARGET",
        description="Your own files or project, or a LeanDojo Benchmark's .json. May be repeated.",
    ),
]
_Library = Annotated[
    bool | None,
    typer.Option(
        "--library/--no-library",
        description="Learn from Lean's own library too. Default: unless every --from is a .json.",
    ),
]


@app.callback()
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
            description="Steps from `train steps`, in place of extracting them.",
        ),
    ] = None,
    config: Annotated[
        Path | None, typer.Option(metavar="FILE", description="A TOML file of training settings.")
    ] = None,
    minutes: Annotated[
        float | None, typer.Option(gt=0, description="How long to train. Default: 30.")
    ] = None,
    start_from: Annotated[
        str | None,
        typer.Option(
            metavar="GGUF|bundled",
            description="Go on from a model that proofwalk trained, not from noise.",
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

    if not all(map(importlib.util.find_spec, ("torch", "gguf", "regex", "tokenizers"))):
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
    out.parent.mkdir(parents=True, exist_ok=True)
    data = out.with_suffix(".steps.jsonl")
    if steps_file:
        write_steps(data, [step for path in steps_file for step in read_steps(path)])
    else:
        extract(data, sources, library, None, jobs)
    from ...core.model.training.fit import fit

    summary = fit(data, out, msgspec.structs.replace(chosen, **given), progress)
    loss = f"{summary.validation_loss:.2f} nats a held-out tactic"
    say(f"Wrote {out}: {summary.parameters:,} parameters, {loss}.")


@app.command("steps")
def extract(
    out: _Out,
    sources: _From = None,
    library: _Library = None,
    searches: Annotated[
        list[Path] | None,
        typer.Option(
            metavar="FILE", description="Add the proofs found in `train record`'s searches."
        ),
    ] = None,
    jobs: o.Jobs = None,
) -> None:
    """Only extract the (goal, tactic) steps, as .jsonl or .jsonl.xz."""
    from ...core.corpus.searches import found_steps, read
    from ...core.corpus.steps import steps_of
    from ...core.dojo.steps import traced_steps
    from ...core.model.training.steps import write_steps

    theorems, others = parted(sources or [])
    traced = list(traced_steps(theorems))
    if theorems and not traced:
        raise ProofwalkError("The Benchmark has no traced tactic to learn from.")
    only_traced = bool(traced) and not others and not library
    steps = () if only_traced else steps_of(traced_files(others, jobs, library is not False))
    write_steps(out, itertools.chain(steps, traced, found_steps(read(searches or []))))


@app.command()
def premises(out: _Out, sources: _From = None, jobs: o.Jobs = None) -> None:
    """Fit the lemma ranker, and write its two files into a folder."""
    from ...core.corpus.premises import fit_premises

    out.mkdir(parents=True, exist_ok=True)
    fit_premises(traced_files(sources, jobs, True), out, say)


@app.command()
def fitting(targets: o.Targets, out: _Out) -> None:
    """Fit the second ranker of lemmas, which knows where they fit, and write it into a folder."""
    from ...core.corpus.fitting import fit_fitting
    from .opening import files

    out.mkdir(parents=True, exist_ok=True)
    wait_for(fit_fitting([target.path for target in files(targets)], out, progress))


@app.command()
def record(
    targets: o.Targets, out: _Out, every: o.Every = 1, seconds: o.Time = None,
    sources: o.Sources = None, model: o.Model = None, jobs: o.Jobs = None, seed: o.Seed = None,
) -> None:  # fmt: skip
    """Hide proofs, search for them, and keep what was tried."""
    from ...core.corpus import recording
    from .opening import files

    settings = o.settings(time=seconds, sources=sources, model=model, jobs=jobs, seed=seed)
    turns = itertools.cycle([True] + [False] * (every - 1))
    wait_for(recording.record(files(targets), settings, turns, out, progress))


@app.command()
def ranker(
    searches: Annotated[list[Path], typer.Argument(description="Files from `train record`.")],
    out: _Out,
) -> None:
    """Fit the tactic ranker and the value function, and write them into a folder."""
    from ...core.corpus.searches import fit_rankers, read

    out.mkdir(parents=True, exist_ok=True)
    fit_rankers(read(searches), out, say)
