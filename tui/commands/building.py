"""Has Lean installed and the targets' imports built for a command, if the person agrees."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from ...core.errors import ProofwalkError
from .output import progress
from .waiting import wait_for

if TYPE_CHECKING:
    from ...core.lean.project.lake import Unbuilt
    from ...core.lean.project.preparing import Offer
    from ...core.lean.project.toolchain import Toolchain
    from ...core.lean.target import Target

_MANY_FILES = 20
_KEPT_AHEAD = 200


def ready(targets: Sequence[Target], yes: bool = False) -> None:
    """Call once, outside any event loop, before the files are opened."""
    from concurrent.futures import ThreadPoolExecutor

    from ...core.lean.project.packages import lake_root
    from ...core.lean.project.preparing import Preparer

    paths = dict.fromkeys(f.path for t in targets for f in t.files() if f.path.is_file())
    roots = {path: lake_root(path) for path in paths}
    if yes or _is_attended():
        for folder in {root or path.resolve().parent for path, root in roots.items()}:
            ensure_lean(folder, yes)
    files = [path for path, root in roots.items() if root]
    if len(files) > _MANY_FILES:
        progress(f"Asking Lake about {len(files)} files.")
    with ThreadPoolExecutor(4) as pool:
        keeps = (index < _KEPT_AHEAD for index in range(len(files)))
        needs = filter(None, pool.map(_need, files, keeps))
        if not (yes or _is_attended()):
            for need in needs:
                pool.shutdown(cancel_futures=True)
                raise need
        waiting = list(needs)

    async def agree(offer: Offer) -> bool:
        for line in (offer.need.cause, *(() if yes else offer.need.notices)):
            if line not in said:
                said.add(line)
                progress(line)
        return yes or _confirm(offer.question)

    async def prepare() -> None:
        preparer = Preparer(agree, progress)
        for need in waiting:
            await preparer.prepare(need)

    said = set[str]()
    if waiting:
        wait_for(prepare())


def ensure_lean(folder: Path, yes: bool) -> Toolchain:
    """Offer the download where the Lean for `folder` is not here. With nobody to ask, fail."""
    from ...core.lean.project import elan
    from ...core.lean.project.toolchain import NoLean, NotInstalled, find_toolchain

    try:
        return find_toolchain(folder)
    except NotInstalled as absent:
        question = f"{folder} needs the toolchain {absent.name}. Have elan download it?"
        if not (yes or (_is_attended() and _confirm(question))):
            raise
        elan.install(absent.program, absent.name)
        return find_toolchain(folder)
    except NoLean:
        from ...core.lean.project.install import OFFER, install_lean

        if not yes and not _is_attended():
            raise ProofwalkError(
                f"Lean was not found. `proofwalk setup --yes` installs {OFFER}."
            ) from None
        if not yes and not _confirm(f"Lean was not found. Install {OFFER}?"):
            raise ProofwalkError(
                "Nothing was installed. proofwalk needs Lean on PATH or in elan."
            ) from None
        progress(f"Installing {OFFER}.")
        return wait_for(install_lean())


def _need(file: Path, keep: bool) -> Unbuilt | None:
    """Any other trouble is reported when the file is opened."""
    from ...core.lean.project import find_ahead, find_project
    from ...core.lean.project.lake import Unbuilt

    try:
        find_ahead(file) if keep else find_project(file)
    except ProofwalkError as error:
        return error if isinstance(error, Unbuilt) else None
    return None


def _is_attended() -> bool:
    return sys.stdin.isatty() and sys.stderr.isatty()


def _confirm(question: str) -> bool:
    """Within an event loop, Ctrl+C would only be noted until the person had answered."""
    import signal

    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        return click.confirm(question, err=True)
    finally:
        signal.signal(signal.SIGINT, handler)
