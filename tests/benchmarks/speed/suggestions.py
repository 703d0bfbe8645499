"""How soon checked suggestions come, at the theorems of a few programs, with every source on."""

import asyncio
import contextlib
import math
import random
import time
from pathlib import Path

from proofwalk.core.bench.run import hidden, theorems
from proofwalk.core.lean.target import Target
from proofwalk.core.session import Session
from proofwalk.core.settings import Settings
from proofwalk.core.workspace import Workspace

from .table import Figure, timing

_PROGRAMS = Path(__file__).parents[1] / "programs" / "held_out"


async def suggestions(lab):
    dice, goals = random.Random(0), []
    for path in dice.sample(sorted(_PROGRAMS.glob("*.lean")), lab.sized(5, 1)):
        async with await Workspace.open(path, Settings()) as workspace:
            names = dice.sample(await theorems(workspace, Target(path)), lab.sized(5, 2))
            goals += [await _arrivals(session) async for session in hidden(workspace, names)]
    async with (
        await Workspace.open(lab.wide_file, Settings()) as workspace,
        await Session.open(workspace, await workspace.first_hole()) as session,
    ):
        await workspace.warm_up()
        await workspace.resources.library.imported
        wide = min(await _arrivals(session), default=math.inf)
    first, tenth = ([(each + [math.inf] * 10)[rank] for each in goals] for rank in (0, 9))
    reached = f"{sum(map(math.isfinite, tenth))} of {len(goals)}"
    return [
        timing("From a goal being ready to its first checked suggestion", first, 0.1),
        timing("From a goal being ready to ten", tenth, 0.5),
        Figure("Goals that get ten suggestions within the default budget", reached),
        timing(f"{lab.hypotheses} hypotheses: from the goal to its first suggestion", wide),
    ]


async def _arrivals(session):
    """When the list first had one row, two rows, and so on up to ten."""
    began, times = time.perf_counter(), []

    def stamp(_):
        times.extend([time.perf_counter() - began] * (len(session.suggestions()) - len(times)))
        if len(times) >= 10:
            session.listeners.remove(stamp)
            checking.cancel()

    session.listeners.append(stamp)
    checking = asyncio.create_task(session.suggest())
    with contextlib.suppress(asyncio.CancelledError):
        await checking
    return times
