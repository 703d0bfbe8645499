"""The `proofwalk` command: its subcommands, and the one place where an error is printed."""

import gc
import io
import os
import sys

import click

from ...core.errors import ProofwalkError
from . import (
    bench,
    completion,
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
from .output import progress


@click.group(cls=OpensByDefault, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(
    package_name="proofwalk", message="%(prog)s %(version)s", help="Print the version."
)
@click.option(
    "--install-completion",
    is_flag=True,
    callback=completion.install,
    expose_value=False,
    help="Install completion for the shell that you are in.",
)
@click.option(
    "--show-completion",
    is_flag=True,
    callback=completion.show,
    expose_value=False,
    help="Print that shell's completion script.",
)
def app() -> None:
    """Prove Lean 4 theorems with tactics that Lean has already checked.

    `proofwalk [TARGET]` opens the app. A TARGET is FILE, FILE:LINE, FILE:LINE:COLUMN,
    FILE:DeclName or a folder.
    """


for command in (
    *(screen.open_, holes.holes, tactics.check, tactics.suggest, prove.prove, bench.bench),
    *(screen.resume, screen.review, learn.learn, setup.setup, doctor.doctor),
    *(sessions.app, models.app, dojo.app, train.app),
):
    app.add_command(command)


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
