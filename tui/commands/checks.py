"""What `doctor` checks: each part is really used, and each failure comes with its cure."""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

from ...core.errors import ProofwalkError
from ..text.plain import counted
from . import options as o
from .output import progress
from .waiting import wait_for

if TYPE_CHECKING:
    from ...core.lean.project.toolchain import Toolchain
    from ...core.settings import Settings


class _Failed(ProofwalkError):
    def __init__(self, cause: object, cure: str) -> None:
        super().__init__(f"{str(cause).strip()}\n{cure}".strip())


def checks(model: str | None, engine: str | None) -> dict[str, Callable[[], str]]:
    """Each says what it found, or raises."""
    settings = _settings(model, engine)
    return {
        "config": _config,
        "lean": _lean,
        "lake": _lake,
        "driver": lambda: _driver(settings),
        "model": lambda: _model(settings),
        "store": _store,
        "terminal": _terminal,
    }


def _settings(model: str | None, engine: str | None) -> Settings:
    """A bad configuration is one failure: the other parts are tried with the defaults."""
    from ...core.settings import Settings, load_settings

    try:
        load_settings()
    except ProofwalkError:
        return Settings()
    return o.settings(model=model, engine=engine)


def _config() -> str:
    from ...core.settings import config_path, load_settings

    path = config_path()
    try:
        load_settings()
    except ProofwalkError as error:
        raise _Failed(error, "Mend the file, or remove it to use the defaults.") from error
    return str(path) if path.exists() else f"{path} does not exist, so the defaults apply"


def _folder() -> Path:
    from ...core.lean.project.packages import lake_root

    return lake_root(Path.cwd()) or Path.cwd()


def _toolchain() -> Toolchain:
    from ...core.lean.project.toolchain import find_toolchain

    try:
        return find_toolchain(_folder())
    except ProofwalkError as error:
        raise ProofwalkError("It needs Lean. Mend that first.") from error


def _lean() -> str:
    from ...core.lean.project.toolchain import find_toolchain, pin_notices

    toolchain = find_toolchain(_folder())
    _runs(toolchain, "lean", f"Remove {toolchain.root}, and run `proofwalk setup`.")
    return "\n".join(
        [f"{toolchain.version}, in {toolchain.root}", *pin_notices(_folder(), toolchain)]
    )


def _runs(toolchain: Toolchain, program: str, cure: str) -> None:
    command = [toolchain.program(program), "--version"]
    try:
        subprocess.run(command, env=toolchain.environment(), capture_output=True, check=True)
    except (OSError, subprocess.CalledProcessError) as error:
        raise _Failed(f"{command[0]} does not run.", cure) from error


def _lake() -> str:
    from ...core.lean.project.lake import Unbuilt, file_setup
    from ...core.lean.project.packages import lake_root

    toolchain = _toolchain()
    _runs(toolchain, "lake", "Only standalone files open without it. Install Lean with elan.")
    if (root := lake_root(Path.cwd())) is None:
        return "ready; this folder is in no project"
    with tempfile.TemporaryDirectory() as folder:
        (file := Path(folder) / "Doctor.lean").touch()
        try:
            file_setup(file, root, toolchain)
        except Unbuilt as need:
            raise _Failed(need.cause, f"Run {need.commands} there.") from need
        except ProofwalkError as error:
            cause = str(error).replace(f"set up {file.name}", f"load {root}")
            raise _Failed(cause, "Mend the project until `lake build` runs there.") from error
    return f"it loads the project in {root}"


def _driver(settings: Settings) -> str:
    from ...core.lean.build import building_notice, choose_engine, fallback_notice, will_build
    from ...core.lean.project.elan import chosen
    from ...core.paths import cache_dir

    toolchain = _toolchain()
    if will_build(toolchain, settings.engine):
        progress(building_notice(toolchain))
    engine = None
    try:
        engine = choose_engine(toolchain, settings.engine)
        with tempfile.TemporaryDirectory() as folder:
            # Under elan, this gives the file the toolchain of the current folder.
            Path(folder, "lean-toolchain").write_text(chosen(_folder()) or "", encoding="utf-8")
            file = Path(folder, "Doctor.lean")
            file.write_text("theorem doctor : 1 = 1 := by sorry\n", encoding="utf-8")
            wait_for(_prove(file, settings))
    except ProofwalkError as error:
        cure = f"Remove {cache_dir() / 'drivers'} and run `proofwalk setup`, or use `--engine lsp`."
        raise _Failed(error, "Install Lean again." if engine == "lsp" else cure) from error
    works = "opens a hole, runs a tactic and passes the final check"
    if engine == "driver":
        return f"it {works}"
    notices = [] if settings.engine else [fallback_notice(toolchain)]
    return "\n".join([f"the language server {works}", *notices])


async def _prove(file: Path, settings: Settings) -> None:
    from msgspec.structs import replace

    from ...core.session import Session
    from ...core.workspace import Workspace

    async with (
        await Workspace.open(file, replace(settings, sources=("automation",))) as workspace,
        await Session.open(workspace, await workspace.first_hole()) as session,
    ):
        edge = await session.apply("rfl")
        if not session.tree.verdict.accepted:
            raise ProofwalkError(f"It could not prove 1 = 1: {edge.message}")


def _model(settings: Settings) -> str:
    from ...core.model.client import Model
    from ...core.model.query import Query

    async def run() -> str:
        model = Model(settings.model)
        statement = "theorem doctor (n : Nat) : n + 0 = n := by sorry"
        try:
            answers = await model.complete(Query("n : Nat\n⊢ n + 0 = n", statement=statement), 4)
        finally:
            await model.close()
        return f"{model.name} loads, and gave {len(answers)} tactics"

    try:
        return wait_for(run())
    except ProofwalkError as error:
        cure = (
            "Install it again: `pip install --force-reinstall --no-cache-dir llama-cpp-python`."
            if settings.model.name == "bundled"
            else "`proofwalk models use bundled` goes back to the bundled model."
        )
        raise _Failed(error, cure) from error


def _store() -> str:
    from ...core.paths import data_dir
    from ...core.store.store import Store

    try:
        with closing(Store()) as store:
            count = len(store.sessions())
        data_dir().mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=data_dir()).close()
    except (ProofwalkError, OSError) as error:
        cure = "Set PROOFWALK_HOME to keep the sessions in another folder."
        raise _Failed(error, "" if "PROOFWALK_HOME" in str(error) else cure) from error
    return f"{counted(count, 'session')}, in {data_dir()}"


def _terminal() -> str:
    if not sys.stdout.isatty():
        return "none here; the commands need none"
    if os.environ.get("TERM") == "dumb":
        raise _Failed("TERM is `dumb`, so the app cannot draw.", "Set it to `xterm-256color`.")
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_CTYPE", "LANG"))), "")
    if "." in locale and "utf8" not in locale.lower().replace("-", ""):
        raise _Failed(f"The locale {locale} cannot show Lean's symbols.", "Set LC_ALL=C.UTF-8.")
    columns, rows = shutil.get_terminal_size()
    return f"{columns}x{rows}" + (
        "" if columns >= 80 and rows >= 24 else "; enlarge it to 80x24, the app's least layout"
    )
