"""`setup` and `doctor`."""

import asyncio
import os
import shutil
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from ...core.errors import ProofwalkError
from . import options as o
from .output import emit, progress, say

if TYPE_CHECKING:
    from ...core.lean.toolchain import Toolchain


def ensure_lean(folder: Path, yes: bool) -> "Toolchain":
    """Offer the download where there is no Lean. With nobody to ask, there is none."""
    from ...core.lean.toolchain import NoLean, find_toolchain

    try:
        return find_toolchain(folder)
    except NoLean:
        from ...core.lean.install import OFFER, install_lean

        if not yes and not sys.stdin.isatty():
            raise ProofwalkError(
                f"Lean was not found. `proofwalk setup --yes` installs {OFFER}."
            ) from None
        if not yes and not typer.confirm(f"Lean was not found. Install {OFFER}?", err=True):
            raise ProofwalkError(
                "Nothing was installed. proofwalk needs Lean on PATH or in elan."
            ) from None
        progress(f"Installing {OFFER}.")
        return asyncio.run(install_lean())


def setup(yes: o.Yes = False) -> None:
    """Install a private Lean where there is none, and build the driver for it."""
    from ...core.lean.build import build_driver, driver_path

    toolchain = ensure_lean(Path.cwd(), yes)
    if not driver_path(toolchain).exists():
        progress(f"Building the driver for Lean {toolchain.version}. This happens once.")
        build_driver(toolchain)
    say(f"Lean {toolchain.version} is ready, in {toolchain.root}.")


def doctor(json: o.Json = False, model: o.Model = None) -> None:
    """Say what works, and how to mend what doesn't."""
    checks: dict[str, Callable[[], str]] = {
        "config": _config,
        "lean": _lean,
        "lake": _lake,
        "driver": _driver,
        "model": lambda: _model(model),
        "store": _store,
        "terminal": _terminal,
    }
    healthy = True
    for name, check in checks.items():
        try:
            works, detail = True, check()
        except ProofwalkError as error:
            works, detail, healthy = False, str(error), False
        emit({"check": name, "ok": works, "detail": detail}) if json else say(
            f"{'✓' if works else '✗'} {name:9}{detail}"
        )
    raise typer.Exit(0 if healthy else 1)


def _config() -> str:
    from ...core.settings import config_path, load_settings

    load_settings()
    path = config_path()
    return str(path) if path.exists() else f"{path} does not exist, so the defaults apply"


def _lean() -> str:
    from ...core.lean.toolchain import find_toolchain

    toolchain = find_toolchain(Path.cwd())
    return f"{toolchain.version}, in {toolchain.root}"


def _lake() -> str:
    from ...core.lean.project import lake_root
    from ...core.lean.toolchain import find_toolchain

    if not shutil.which(find_toolchain(Path.cwd()).program("lake")):
        raise ProofwalkError(
            "This Lean has no `lake`, so only standalone files open. Install Lean with elan."
        )
    root = lake_root(Path.cwd())
    return f"the project here is {root}" if root else "ready; this folder is in no project"


def _driver() -> str:
    from ...core.settings import Settings
    from .opening import first_session

    async def run(file: Path) -> str:
        async with first_session(str(file), Settings(sources=("automation",))) as session:
            edge = await session.apply("rfl")
            if not session.tree.verdict.accepted:
                raise ProofwalkError(f"It could not prove 1 = 1: {edge.message}")
        return "it opens a hole, runs a tactic and passes the final check"

    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "Doctor.lean"
        file.write_text("theorem doctor : 1 = 1 := by sorry\n", encoding="utf-8")
        return asyncio.run(run(file))


def _model(name: str | None) -> str:
    from ...core.model.client import Model
    from ...core.model.query import Query

    async def run() -> str:
        model = Model(o.settings(model=name).model)
        try:
            query = Query(
                "n : Nat\n⊢ n + 0 = n", statement="theorem doctor (n : Nat) : n + 0 = n := by sorry"
            )
            answers = await model.complete(query, 4)
        finally:
            await model.close()
        return f"{model.name} loads, and gave {len(answers)} tactics"

    return asyncio.run(run())


def _store() -> str:
    from ...core.paths import data_dir
    from ...core.store.store import Store

    store = Store()
    try:
        return f"{len(store.sessions())} sessions, in {data_dir()}"
    finally:
        store.close()


def _terminal() -> str:
    if not sys.stdout.isatty():
        return "none here; the commands need none"
    if os.environ.get("TERM") == "dumb":
        raise ProofwalkError("TERM is `dumb`, so the app cannot draw. Set it to `xterm-256color`.")
    columns, rows = shutil.get_terminal_size()
    return f"{columns}x{rows}" + (
        "" if columns >= 80 and rows >= 24 else "; the app is laid out for 80x24 or more"
    )
