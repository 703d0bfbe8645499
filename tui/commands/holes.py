"""`holes`: lists the holes and their goals."""

from collections.abc import Sequence

import click

from . import options as o
from .building import ready
from .output import emit, indented, say
from .waiting import wait_for


@click.command()
@o.together(o.targets, o.json, o.yes, o.engine, o.jobs)
def holes(targets: Sequence[str], json: bool, yes: bool, **flags: object) -> None:
    """List the holes and their goals."""
    from ...core.lean.holes import NoHole, no_hole
    from .opening import files, open_file

    settings = o.settings(**flags, sources="automation")
    ready(chosen := files(targets), yes)

    async def run() -> None:
        found = 0
        for target in chosen:
            async with await open_file(target, settings) as workspace:
                async for hole in workspace.holes(target):
                    found += 1
                    goal, file = "\n\n".join(hole.goals), str(target.path)
                    if json:
                        emit(
                            {
                                "file": file,
                                "line": hole.line,
                                "column": hole.column,
                                "decl": hole.decl,
                                "goal": goal,
                            }
                        )
                    else:
                        say(f"{file}:{hole.line}:{hole.column}  {hole.decl}\n{indented(goal)}\n")
                if not found and len(chosen) == 1:
                    raise await no_hole(workspace.engine)
        if not found:
            raise NoHole(f"{', '.join(targets)}: no hole.")

    wait_for(run())
