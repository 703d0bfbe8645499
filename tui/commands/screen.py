"""`proofwalk [TARGET]`, `resume` and `review`: the commands that start the app."""

import os
import sys
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

import click

from ...core.errors import ProofwalkError
from . import options as o
from .output import progress

if TYPE_CHECKING:
    from ...core.lean.target import Target
    from ...core.settings import Settings

_yes = click.option("--yes", "-y", is_flag=True, help="Download Lean without asking, if need be.")


@click.command("open")
@click.argument("target", type=o.TARGET, required=False, help=f"{o.TARGET_HELP} Default: Home.")
@click.option("--tutorial", is_flag=True, help="Start on the bundled exercises.")
@o.together(_yes, o.search, o.jobs)
def open_(target: str | None, tutorial: bool, yes: bool, **flags: object) -> None:
    """Open the app: on a file's first hole, or on the holes of a folder."""
    from ...core.lean.source import read_source
    from ...core.lean.target import Target

    settings = o.settings(**flags)
    if target and tutorial:
        raise ProofwalkError("Give a TARGET or --tutorial, not both.")
    parsed = Target.parse(target) if target else None
    if parsed and not parsed.path.is_dir():
        read_source(parsed.path)
    _run_app(settings, parsed, tutorial=tutorial, yes=yes)


@click.command()
@click.argument("id", type=int, required=False, help="From `sessions list`. Default: the latest.")
@o.together(_yes, o.search, o.jobs)
def resume(id: int | None, yes: bool, **flags: object) -> None:
    """Continue a saved session."""
    from ...core.store.store import Store

    settings = o.settings(**flags)
    with closing(Store()) as store:
        found = store.sessions() if id is None else [store.summary(id)]
    if not found:
        raise ProofwalkError("There is no session to resume.")
    _run_app(settings, resume=(found[0].id, None), yes=yes)


@click.command()
@click.argument("id", type=int, required=False, help="By default, choose one.")
def review(id: int | None) -> None:
    """Browse saved sessions, with no Lean and no model."""
    from ...core.store.store import Store

    if id is not None:
        with closing(Store()) as store:
            store.summary(id)
    _run_app(o.settings(), review=True if id is None else id)


def _run_app(
    settings: Settings,
    target: Target | None = None,
    *,
    tutorial: bool = False,
    resume: tuple[int, int | None] | None = None,
    review: int | bool = False,
    yes: bool = False,
) -> None:
    """`resume` is a saved session and perhaps a node. `review` is one, or True for the list."""
    from ...core.lean.project.packages import lake_root
    from ..app import ProofwalkApp, Start
    from .building import ensure_lean

    app = ProofwalkApp(settings, Start(target, tutorial, resume, review))
    path = target.path.absolute() if target else Path.cwd()
    if review is False:
        ensure_lean(lake_root(path) or (path if path.is_dir() else path.parent), yes)
    if not (sys.stdin.isatty() and sys.stdout.isatty()) or os.environ.get("TERM") == "dumb":
        raise ProofwalkError(
            "The app needs a terminal. Without one, use `proofwalk holes`, `suggest` or `prove`."
        )
    if isinstance(result := app.run(), Exception):
        raise result
    if app.return_code:
        sys.exit(app.return_code)
    if (session := app.navigator.unwritten) and session.recorder and session.recorder.id:
        progress(
            f"Your steps for {session.hole.decl} are saved, but not written into the file. "
            f"`proofwalk resume {session.recorder.id}` goes on."
        )
