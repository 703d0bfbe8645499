"""
Walks existing proofs, and asks at each step whether the first ten suggestions hold a tactic that
closes the goal or reaches the author's next goals.

    python tests/benchmarks/suggestions.py [--every N] [--sources A,B] TARGET...
"""

import argparse
import asyncio
import itertools
import statistics
import time

from proofwalk.core.bench.run import hidden, theorems
from proofwalk.core.inspector import own_proof
from proofwalk.core.lean.target import Target
from proofwalk.core.session import Session
from proofwalk.core.settings import SOURCES, Settings
from proofwalk.core.suggest.notebook import Notebook
from proofwalk.core.workspace import Workspace


def shapes(edge):
    return [child.shape for child in edge.children]


async def walk(session, node, written, rows):
    """`written` is the same goal in a tree of its own, which holds the author's steps."""
    began, stamps = time.monotonic(), []

    def stamp(_):
        stamps.extend([time.monotonic() - began] * (len(session.suggestions(node)) - len(stamps)))

    session.listeners.append(stamp)
    offered = [each.edge for each in await session.suggest(node)]
    session.listeners.remove(stamp)
    step = written.proof
    good = [not edge.children or shapes(edge) == shapes(step) for edge in offered]
    rows.append((good, len(offered), stamps))
    edge = await session.attempt(step.tactic, node)
    for child, theirs in zip(edge.children, step.children, strict=False):
        await walk(session, child, theirs, rows)


async def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("targets", nargs="+")
    parser.add_argument("--every", type=int, default=1)
    parser.add_argument("--sources", default=",".join(SOURCES))
    given = parser.parse_args()
    settings = Settings(sources=tuple(given.sources.split(",")))
    turns, rows = itertools.cycle([True] + [False] * (given.every - 1)), []
    for target in (file for text in given.targets for file in Target.parse(text).files()):
        async with await Workspace.open(
            target.path, settings, notebook=Notebook(None)
        ) as workspace:
            chosen = [name for name in await theorems(workspace, target) if next(turns)]
            async for author in hidden(workspace, chosen):
                await own_proof(author)
                if author.cursor.proof:
                    async with await Session.open(workspace, author.hole) as session:
                        await walk(session, session.cursor, author.cursor, rows)
    for where, count in (("in the first ten", 10), ("anywhere in the list", None)):
        hits = sum(any(good[:count]) for good, _, _ in rows)
        print(f"{where}: {hits} of {len(rows)} steps ({hits / len(rows):.0%})")
    print(f"{statistics.mean(count for _, count, _ in rows):.1f} working tactics a goal")
    for count in (1, 10):
        times = [
            stamps[count - 1] if len(stamps) >= count else float("inf") for _, _, stamps in rows
        ]
        print(f"median time to {count} checked: {1000 * statistics.median(times):.0f} ms")


asyncio.run(main())
