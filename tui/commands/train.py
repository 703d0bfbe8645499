"""`train`: the model, and in its subcommands the rankers."""

import itertools
from collections.abc import Sequence
from pathlib import Path

import click

from ...core.errors import ProofwalkError
from . import options as o
from .corpus import parted, traced_files
from .output import progress, say
from .waiting import wait_for

_out = click.option(
    "--out", "-o", type=o.FILE, required=True, metavar="PATH", help="Where the result goes."
)
_from = click.option(
    "--from",
    "sources",
    type=o.TARGET,
    metavar="TARGET",
    multiple=True,
    help="Your own files or project, or a LeanDojo Benchmark's .json. May be repeated.",
)
_library = click.option(
    "--library/--no-library",
    default=None,
    help="Learn from Lean's own library too. Default: unless every --from is a .json.",
)


@click.group("train", invoke_without_command=True)
@click.option(
    "--out",
    "-o",
    type=o.FILE,
    default="proofwalk.gguf",
    metavar="PATH",
    help="Where the model goes. Default: proofwalk.gguf.",
)
@o.together(_from, _library)
@click.option(
    "--steps-file",
    type=o.FILE,
    metavar="FILE",
    multiple=True,
    help="Steps from `train steps`, in place of extracting them.",
)
@click.option("--config", type=o.FILE, metavar="FILE", help="A TOML file of training settings.")
@click.option(
    "--minutes",
    type=click.FloatRange(0, min_open=True),
    metavar="N",
    help="How long to train. Default: 30.",
)
@click.option(
    "--start-from",
    type=o.TARGET,
    metavar="GGUF|bundled",
    help="Go on from a model that proofwalk trained, not from noise.",
)
@o.together(o.seed, o.jobs)
def app(
    out: Path,
    sources: Sequence[str],
    library: bool | None,
    steps_file: Sequence[Path],
    config: Path | None,
    minutes: float | None,
    start_from: str | None,
    seed: int | None,
    jobs: int | None,
) -> None:
    """Train a model on the steps of finished proofs, on a GPU where there is one."""
    if click.get_current_context().invoked_subcommand:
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
        _extract(data, sources, library, (), jobs)
    from ...core.model.training.fit import fit

    summary = fit(data, out, msgspec.structs.replace(chosen, **given), progress)
    loss = f"{summary.validation_loss:.2f} nats a held-out tactic"
    say(f"Wrote {out}: {summary.parameters:,} parameters, {loss}.")


@app.command("steps")
@o.together(_out, _from, _library)
@click.option(
    "--searches",
    type=o.FILE,
    metavar="FILE",
    multiple=True,
    help="Add the proofs found in `train record`'s searches.",
)
@o.jobs
def steps_(
    out: Path,
    sources: Sequence[str],
    library: bool | None,
    searches: Sequence[Path],
    jobs: int | None,
) -> None:
    """Only extract the (goal, tactic) steps, as .jsonl or .jsonl.xz."""
    _extract(out, sources, library, searches, jobs)


def _extract(
    out: Path,
    sources: Sequence[str],
    library: bool | None,
    searches: Sequence[Path],
    jobs: int | None,
) -> None:
    from ...core.corpus.searches import found_steps, read
    from ...core.corpus.steps import steps_of
    from ...core.dojo.steps import traced_steps
    from ...core.model.training.steps import write_steps

    theorems, others = parted(sources)
    traced = list(traced_steps(theorems))
    if theorems and not traced:
        raise ProofwalkError("The Benchmark has no traced tactic to learn from.")
    only_traced = bool(traced) and not others and not library
    steps = () if only_traced else steps_of(traced_files(others, jobs, library is not False))
    write_steps(out, itertools.chain(steps, traced, found_steps(read(searches))))


@app.command()
@o.together(_out, _from, o.jobs)
def premises(out: Path, sources: Sequence[str], jobs: int | None) -> None:
    """Fit the lemma ranker, and write its two files into a folder."""
    from ...core.corpus.premises import fit_premises

    out.mkdir(parents=True, exist_ok=True)
    fit_premises(traced_files(sources, jobs, True), out, say)


@app.command()
@o.together(o.targets, _out)
def fitting(targets: Sequence[str], out: Path) -> None:
    """Fit the second ranker of lemmas, which knows where they fit, and write it into a folder."""
    from ...core.corpus.fitting import fit_fitting
    from .opening import files

    out.mkdir(parents=True, exist_ok=True)
    wait_for(fit_fitting([target.path for target in files(targets)], out, progress))


@app.command()
@o.together(o.targets, _out, o.every, o.time, o.sources, o.model, o.jobs, o.seed)
def record(targets: Sequence[str], out: Path, every: int, **flags: object) -> None:
    """Hide proofs, search for them, and keep what was tried."""
    from ...core.corpus import recording
    from .opening import files

    settings = o.settings(**flags)
    turns = itertools.cycle([True] + [False] * (every - 1))
    wait_for(recording.record(files(targets), settings, turns, out, progress))


@app.command()
@click.argument("searches", type=o.FILE, nargs=-1, required=True, help="Files from `train record`.")
@_out
def ranker(searches: Sequence[Path], out: Path) -> None:
    """Fit the tactic ranker and the value function, and write them into a folder."""
    from ...core.corpus.searches import fit_rankers, read

    out.mkdir(parents=True, exist_ok=True)
    fit_rankers(read(searches), out, say)
