"""`holes`: lists the holes and their goals."""

from . import options as o
from .building import ready
from .output import emit, indented, say
from .waiting import wait_for


def holes(
    targets: o.Targets,
    json: o.Json = False,
    yes: o.Yes = False,
    engine: o.Engine = None,
    jobs: o.Jobs = None,
) -> None:
    """List the holes and their goals."""
    from ...core.lean.holes import NoHole, no_hole
    from .opening import files, open_file

    settings = o.settings(engine=engine, jobs=jobs, sources="automation")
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
