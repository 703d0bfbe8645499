"""Follows the imports of the open file, and opens it anew once they have been built again."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from typing import TYPE_CHECKING

from ...core.errors import ProofwalkError
from ...core.lean.project import find_project, imports
from ...core.lean.project.lake import Unbuilt
from ...core.lean.source import read_source
from .navigator import Navigator

if TYPE_CHECKING:
    from ...core.workspace import Workspace

# The set of files changes with the imports, and is small, so it is polled.
_POLL_SECONDS = 1.0


class Imports:
    def __init__(self, navigator: Navigator) -> None:
        self._navigator = navigator
        self._followed: Workspace | None = None

    def follow(self, workspace: Workspace) -> None:
        if workspace is not self._followed and workspace.engine.project.setup:
            self._followed = workspace
            polling = _poll(workspace, partial(self._outdated, workspace))
            self._navigator.jobs.start("imports", polling)

    async def _outdated(self, workspace: Workspace, need: Unbuilt | None) -> None:
        """The open file's imports are stale or, with no `need`, have been built anew."""
        navigator, desk = self._navigator, self._navigator.desk
        await navigator.jobs.finished("go")
        await navigator.jobs.finished("holes")
        if workspace is not desk.workspace:
            return
        desk.outdated = workspace
        navigator.listing.forget(workspace.path)
        if (walk := navigator.proof.walk) is None:
            await navigator.jobs.stop("scan")
            await desk.put_away()
            navigator.rescan()
            return
        try:
            if need:
                await desk.offer([need])
        except ProofwalkError as error:
            words = error.cause if isinstance(error, Unbuilt) else str(error)
            navigator.proof.status.say(f"{words}\nYou go on against the old imports.", "warning")
        else:
            if navigator.proof.walk is walk:
                navigator.go(partial(navigator.reopen, walk.session))


async def _poll(
    workspace: Workspace, outdated: Callable[[Unbuilt | None], Awaitable[None]]
) -> None:
    """
    `outdated` is called once when the imports go stale. If they are built elsewhere, or the file's
    options change, it is called with None, and that is the end.
    """
    was_stale = False
    while True:
        project, header = workspace.engine.project, imports.import_lines(workspace.text)
        inputs, outputs = await asyncio.to_thread(imports.inputs, project), imports.outputs(project)
        built, seen = imports.stamps(outputs), (imports.stamps(inputs + outputs), header)
        while workspace.engine.project is project:
            await asyncio.sleep(_POLL_SECONDS)
            try:
                now = (
                    imports.stamps(inputs + outputs),
                    imports.import_lines(read_source(workspace.path)),
                )
                if now == seen:
                    continue
                seen = now
                latest = await asyncio.to_thread(find_project, workspace.path)
            except Unbuilt as need:
                if not was_stale:
                    was_stale = True
                    await outdated(need)
            except ProofwalkError:
                # Half-way through an edit, a file may be missing or a lakefile broken.
                continue
            else:
                # The workspace sees to a change of the file's own header.
                is_other = now[1] == header and latest.setup != project.setup
                if was_stale or is_other or imports.stamps(outputs) != built:
                    await outdated(None)
                    return
