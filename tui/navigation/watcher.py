"""Follows the listed files as an editor saves them."""

import asyncio
import contextlib
import threading
from pathlib import Path

from ...core.errors import ProofwalkError
from ...core.lean.source import read_source
from .navigator import Navigator

_STEP_MS = 200
"""How often watchfiles wakes to hand over what the system has told it."""


async def watch(navigator: Navigator) -> None:
    """Their folders are watched, since most editors save by replacing the file."""
    import watchfiles

    files = {path.resolve(): path for path in navigator.listing.files}
    if not (folders := {path.parent for path in files if path.parent.is_dir()}):
        return
    # Not `awatch`, which on being cancelled holds up the exit until its 5 s time-out.
    saves = watchfiles.watch(
        *folders,
        watch_filter=lambda _, name: Path(name) in files,
        recursive=False,
        step=_STEP_MS,
        rust_timeout=0,
        stop_event=(stop := threading.Event()),
    )
    try:
        while changes := await asyncio.to_thread(next, saves, None):
            try:
                await _catch_up(navigator, {files[Path(name)] for _, name in changes})
            except ProofwalkError as error:
                navigator.page.report(error)
    finally:
        stop.set()


async def _catch_up(navigator: Navigator, paths: set[Path]) -> None:
    await navigator.jobs.finished("go")
    if navigator.proof.walk:
        await navigator.proof.walk.station.jobs.finished("write")
    await navigator.jobs.finished("holes")
    workspace, walk = navigator.desk.workspace, navigator.proof.walk
    if workspace and workspace.path in paths and read_source(workspace.path) != workspace.text:
        await navigator.jobs.stop("scan")
        navigator.listing.forget_marks(workspace.path)
        before = len([node for node in walk.session.tree.line() if node.chosen]) if walk else 0
        async with walk.changing() if walk else contextlib.nullcontext():
            await workspace.refresh()
        if walk:
            session = walk.session
            lost = before - len([node for node in session.tree.line() if node.chosen])
            if session.source != workspace.text:
                words = "This hole is no longer there, so you go on against the old text."
            elif lost > 0:
                words = f"{lost} of your {before} steps no longer replay."
            else:
                words = "Your steps still replay." if before else ""
            walk.station.say(f"{workspace.path.name} changed on disk. {words}", "warning")
    navigator.rescan()
