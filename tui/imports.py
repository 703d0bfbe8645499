"""Offers to have imports built, and follows those of the open file."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence

from textual.app import App

from ..core.errors import ProofwalkError
from ..core.lean.project import find_project, imports
from ..core.lean.project.lake import Unbuilt
from ..core.lean.project.preparing import Offer, Preparer
from ..core.lean.source import read_source
from ..core.workspace import Workspace
from .keymap import Keymap
from .screens.building import BuildDialog

# The set of files changes with the imports, and is small, so it is polled.
_POLL_SECONDS = 1.0


async def offer_build(app: App[object], keymap: Keymap, needs: Sequence[Unbuilt]) -> None:
    """Raises `Unbuilt` if the person declines or stops the build."""

    async def agree(offer: Offer) -> bool:
        if not dialog.is_attached:
            app.push_screen(dialog)
            await dialog.ready.wait()
        return await dialog.agree(offer)

    async def prepare() -> None:
        preparer = Preparer(agree, dialog.report_line)
        for need in needs:
            await preparer.prepare(need)

    dialog = BuildDialog(keymap, lambda: work.cancel())
    work = asyncio.create_task(prepare())
    try:
        await asyncio.wait([work])
    finally:
        work.cancel()
        await asyncio.wait([work])
        if app.is_running and app.screen_stack and app.screen is dialog:
            app.pop_screen()
    if work.cancelled():
        raise needs[0]
    work.result()


async def follow(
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
