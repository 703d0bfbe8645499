"""The `proofwalk` command: its subcommands, and the one place where an error is printed."""

import gc
import io
import os
import sys
from typing import Annotated

import typer

from ...core.errors import ProofwalkError
from . import (
    bench,
    doctor,
    dojo,
    holes,
    learn,
    models,
    prove,
    screen,
    sessions,
    setup,
    tactics,
    train,
)
from .default import OpensByDefault
from .output import progress, say

app = typer.Typer(
    cls=OpensByDefault,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command("open")(screen.open_)
for command in (
    *(holes.holes, tactics.check, tactics.suggest, prove.prove, bench.bench),
    *(screen.resume, screen.review, learn.learn, setup.setup, doctor.doctor),
):
    app.command()(command)
app.add_typer(sessions.app, name="sessions")
app.add_typer(models.app, name="models")
app.add_typer(dojo.app, name="dojo")
app.add_typer(train.app, name="train")


def _version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        say(f"proofwalk {version('proofwalk')}")
        raise typer.Exit


@app.callback()
def _root(
    version: Annotated[
        bool,
        typer.Option(
            "--version", callback=_version, is_eager=True, description="Print the version."
        ),
    ] = False,
) -> None:
    """Prove Lean 4 theorems with tactics that Lean has already checked.

    `proofwalk [TARGET]` opens the app. A TARGET is FILE, FILE:LINE, FILE:LINE:COLUMN,
    FILE:DeclName or a folder.
    """


def main() -> None:
    # numpy's BLAS would keep a thread spinning on each core, for matrices too small to gain by it.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # A search makes objects by the million and few cycles, so the collector need not look often.
    gc.set_threshold(50_000, 20, 20)
    # Lean's symbols fit no other encoding, and on Windows a pipe has a legacy one.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors=stream.errors)
    try:
        app(prog_name="proofwalk")
    except ProofwalkError as error:
        progress(f"proofwalk: {error}")
        sys.exit(2)
    except OSError as error:
        progress(f"proofwalk: {error.filename or 'error'}: {error.strerror or error}.")
        sys.exit(2)
