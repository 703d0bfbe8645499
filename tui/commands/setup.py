"""`setup`: everything that a first run would have to wait for."""

from collections.abc import Sequence
from pathlib import Path

import click

from . import options as o
from .building import ensure_lean, ready
from .output import progress, say


@click.command()
@click.argument(
    "targets",
    metavar="[TARGET]...",
    type=o.TARGET,
    nargs=-1,
    help="Files or folders whose imports are to be built.",
)
@o.together(o.yes, o.engine)
def setup(targets: Sequence[str], yes: bool, engine: str | None) -> None:
    """Install Lean where there is none, and build the driver and the targets' imports."""
    from ...core.lean.build import building_notice, choose_engine, fallback_notice, will_build
    from ...core.lean.project import find_project
    from ...core.lean.project.packages import lake_root
    from ...core.lean.project.toolchain import pin_notices
    from .opening import files

    wanted = o.settings(engine=engine).engine
    chosen = files(targets)
    folders = [lake_root(t.path) or t.path.resolve().parent for t in chosen]
    for folder in dict.fromkeys(folders or [lake_root(Path.cwd()) or Path.cwd()]):
        toolchain = ensure_lean(folder, yes)
        if will_build(toolchain, wanted):
            progress(building_notice(toolchain))
        if choose_engine(toolchain, wanted) == "lsp" and wanted is None:
            progress(fallback_notice(toolchain))
        for notice in pin_notices(folder, toolchain):
            progress(notice)
        say(f"Lean {toolchain.version} is ready, in {toolchain.root}.")
    if chosen:
        ready(chosen, yes)
        for target in chosen:
            find_project(target.path)
        what = chosen[0].path.name if len(chosen) == 1 else f"{len(chosen)} files"
        say(f"The imports of {what} are up to date.")
