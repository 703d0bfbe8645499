"""Opens a command line's targets, saying so when a first run has to wait."""

from collections.abc import AsyncGenerator, Sequence
from contextlib import asynccontextmanager
from functools import cache

from ...core.errors import ProofwalkError
from ...core.events import Event, Notice
from ...core.lean.build import building_notice, will_build
from ...core.lean.holes import NoHole
from ...core.lean.target import Target
from ...core.model.client import Model
from ...core.session import Session
from ...core.settings import Settings
from ...core.workspace import Workspace
from .output import progress


def files(targets: Sequence[str]) -> list[Target]:
    """A missing file is refused before any work is done on the others."""
    found = [file for target in targets for file in Target.parse(target).files()]
    for target in found:
        if not target.path.exists():
            raise ProofwalkError(f"{target.path}: no such file.")
    return list(dict.fromkeys(found))


async def open_file(target: Target, settings: Settings, model: Model | None = None) -> Workspace:
    workspace = await Workspace.open(target.path, settings, model=model)
    toolchain = workspace.engine.project.toolchain
    if will_build(toolchain, settings.engine):
        progress(building_notice(toolchain))
    try:
        await workspace.engine.choose()
    except BaseException:
        await workspace.close()
        raise
    for notice in workspace.notices:
        _say_once(notice)
    return workspace


@cache
def _say_once(notice: str) -> None:
    progress(notice)


@asynccontextmanager
async def first_session(
    text: str, settings: Settings, warm: bool = False
) -> AsyncGenerator[Session]:
    """At the target's first hole. `warm` also loads what suggestions need."""
    targets = files([text])
    for target in targets:
        async with await open_file(target, settings) as workspace:
            if warm:
                await workspace.warm_up()
            try:
                hole = await workspace.first_hole(target)
            except NoHole:
                if len(targets) == 1:
                    raise
                continue
            async with await Session.open(workspace, hole) as session:
                session.listeners.append(_show_notices)
                yield session
                return
    raise NoHole(f"{text} has no hole.")


def _show_notices(event: Event) -> None:
    if isinstance(event, Notice):
        progress(event.text)
