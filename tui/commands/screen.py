"""`proofwalk [TARGET]`, `resume` and `review`: the commands that start the app."""

import os
import sys
from contextlib import closing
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
    Argument(description=f"{o.TARGET_HELP} Default: Home."),
]
_Yes = Annotated[
    bool, Option("--yes", "-y", description="Download Lean without asking, if need be.")
]
_Tutorial = Annotated[bool, Option("--tutorial", description="Start on the bundled exercises.")]
_Id = Annotated[int | None, Argument(description="From `sessions list`. Default: the latest.")]


@o.with_flags(**o.SEARCH, jobs=o.Jobs)
def open_(
    flags: o.Flags, target: _Target = None, tutorial: _Tutorial = False, yes: _Yes = False
) -> None:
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


@o.with_flags(**o.SEARCH, jobs=o.Jobs)
def resume(flags: o.Flags, id: _Id = None, yes: _Yes = False) -> None:
    """Continue a saved session."""
    from ...core.store.store import Store

    settings = o.settings(**flags)
    with closing(Store()) as store:
        found = store.sessions() if id is None else [store.summary(id)]
    if not found:
        raise ProofwalkError("There is no session to resume.")
    _run_app(settings, resume=(found[0].id, None), yes=yes)


def review(
    id: Annotated[
        int | None, Argument(metavar="[ID]", description="By default, choose one.")
    ] = None,
) -> None:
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
