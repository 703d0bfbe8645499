"""
Walks existing proofs, and asks at each step whether the first ten suggestions hold a tactic that
closes the goal or reaches the author's next goals.

    python tests/benchmarks/suggestions.py [--every N] [--sources A,B] [--time SECONDS] TARGET...
"""

import argparse
import asyncio
import itertools
import math
import statistics
import time
from typing import NamedTuple

from proofwalk.core.bench.authors import at_step, authors_steps
from proofwalk.core.bench.run import hidden, theorems
from proofwalk.core.lean.target import Target
from proofwalk.core.settings import SOURCES, Settings
from proofwalk.core.suggest.notebook import Notebook
from proofwalk.core.workspace import Workspace


class Row(NamedTuple):
    hit: bool
    hit_in_one_line: bool
    working: int
    stamps: list[float]


async def judged(session, step):
    """In a new session, so that nothing is known from the suggestions for the goals above."""
    node = session.cursor
    began, stamps = time.monotonic(), []

    def stamp(_):
        stamps.extend([time.monotonic() - began] * (len(session.suggestions(node)) - len(stamps)))

    session.listeners.append(stamp)
    offered = [each.edge for each in await session.suggest(node)]
    good = [not edge.children or step.is_matched_by(edge) for edge in offered]
    short = [hit and "\n" not in edge.tactic for hit, edge in zip(good, offered, strict=True)]
    return Row(any(good[:10]), any(short[:10]), len(offered), stamps)


async def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("targets", nargs="+")
    parser.add_argument("--every", type=int, default=1)
    parser.add_argument("--sources", default=",".join(SOURCES))
    parser.add_argument("--time", type=float, default=Settings().suggest_seconds)
    given = parser.parse_args()
    settings = Settings(sources=tuple(given.sources.split(",")), suggest_seconds=given.time)
    turns, rows = itertools.cycle([True] + [False] * (given.every - 1)), []
    for target in (file for text in given.targets for file in Target.parse(text).files()):
        async with await Workspace.open(
            target.path, settings, notebook=Notebook(None)
        ) as workspace:
            chosen = [name for name in await theorems(workspace, target) if next(turns)]
            async for theorem in hidden(workspace, chosen):
                for step in await authors_steps(theorem):
                    async with at_step(theorem, step) as session:
                        rows.append(await judged(session, step))
    for what, hits in (
        ("in the first ten", sum(row.hit for row in rows)),
        ("by a tactic of one line", sum(row.hit_in_one_line for row in rows)),
    ):
        print(f"{what}: {hits} of {len(rows)} steps ({hits / len(rows):.1%})")
    print(f"{statistics.mean(row.working for row in rows):.1f} working tactics a goal")
    for count in (1, 10):
        times = [row.stamps[count - 1] if row.stamps[count - 1 :] else math.inf for row in rows]
        print(f"median time to {count} checked: {1000 * statistics.median(times):.0f} ms")


asyncio.run(main())
