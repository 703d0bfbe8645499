"""`proofwalk [TARGET]` and `resume`: the commands that start the app."""

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from ...core.errors import ProofwalkError
from . import options as o
from .output import progress

if TYPE_CHECKING:
    from ...core.lean.target import Target
    from ...core.settings import Settings

_Target = Annotated[
    str | None,
    Argument(help="FILE, FILE:LINE, FILE:LINE:COLUMN, FILE:DeclName or a folder. Default: Home."),
]
_Tutorial = Annotated[bool, Option("--tutorial", help="Start on the bundled exercises.")]
_Id = Annotated[int | None, Argument(help="From `sessions list`. Default: the latest.")]


def open_(
    context: o.Context,
    target: _Target = None,
    tutorial: _Tutorial = False,
    yes: o.Yes = False,
    time: o.Time = None,
    steps: o.Steps = None,
    depth: o.Depth = None,
    tactic_time: o.TacticTime = None,
    strategy: o.Strategy = None,
    sources: o.Sources = None,
    model: o.Model = None,
    engine: o.Engine = None,
    jobs: o.Jobs = None,
    seed: o.Seed = None,
) -> None:
    """Open the app: on a file's first hole, or on the holes of a folder."""
    from ...core.lean.source import read_source
    from ...core.lean.target import Target

    settings = o.from_flags(context)
    if target and tutorial:
        raise ProofwalkError("Give a TARGET or --tutorial, not both.")
    parsed = Target.parse(target) if target else None
    if parsed and not parsed.path.is_dir():
        read_source(parsed.path)
    run_app(settings, parsed, tutorial=tutorial, yes=yes)


def resume(
    context: o.Context,
    id: _Id = None,
    yes: o.Yes = False,
    time: o.Time = None,
    steps: o.Steps = None,
    depth: o.Depth = None,
    tactic_time: o.TacticTime = None,
    strategy: o.Strategy = None,
    sources: o.Sources = None,
    model: o.Model = None,
    engine: o.Engine = None,
    jobs: o.Jobs = None,
    seed: o.Seed = None,
) -> None:
    """Continue a saved session."""
    from contextlib import closing

    from ...core.store.store import Store

    settings = o.from_flags(context)
    with closing(Store()) as store:
        ids = [summary.id for summary in store.sessions()]
    if not ids or id not in (None, *ids):
        raise ProofwalkError(f"There is no session {'to resume' if id is None else id}.")
    run_app(settings, resume=(ids[0] if id is None else id, None), yes=yes)


def run_app(
    settings: "Settings",
    target: "Target | None" = None,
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
    if isinstance(result := app.run(), ProofwalkError):
        raise result
    if app.return_code:
        sys.exit(app.return_code)
    if (session := app.navigator.unwritten) and session.recorder and session.recorder.id:
        progress(
            f"Your steps for {session.hole.decl} are saved, but not written into the file. "
            f"`proofwalk resume {session.recorder.id}` goes on."
        )
