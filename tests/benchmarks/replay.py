"""
Hides finished proofs, types each one back in, and counts the verdicts.

    python tests/benchmarks/replay.py [--every N] [TARGET...]

With no target it takes the toolchain's own `Init`.
"""

import argparse
import asyncio
import itertools
from collections import Counter
from pathlib import Path

from proofwalk.core.bench.run import hidden, theorems
from proofwalk.core.lean.project.toolchain import find_toolchain
from proofwalk.core.lean.target import Target
from proofwalk.core.proof.site import Text
from proofwalk.core.settings import Settings
from proofwalk.core.workspace import Workspace


async def replay(target, turns, statuses):
    async with await Workspace.open(target.path, Settings(sources=("automation",))) as workspace:
        chosen = [name for name in await theorems(workspace, target) if next(turns)]
        statuses["not opened"] += len(chosen)
        async for session in hidden(workspace, chosen):
            site = session.hole.site
            edge = await session.apply(Text(workspace.text).block(site.start, site.stop))
            verdict = session.tree.verdict
            statuses.update({"not opened": -1, verdict.status: 1})
            if verdict.status != "proved":
                why = (verdict.message or edge.message)[:300]
                print(f"{target.path}:{session.hole.decl} {verdict.status}: {why}", flush=True)


async def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("targets", nargs="*")
    parser.add_argument("--every", type=int, default=1)
    given = parser.parse_args()
    targets = given.targets or [str(find_toolchain(Path.cwd()).sources / "Init")]
    turns, statuses = itertools.cycle([True] + [False] * (given.every - 1)), Counter()
    for target in (file for text in targets for file in Target.parse(text).files()):
        await replay(target, turns, statuses)
    total = statuses.total()
    print(
        f"{statuses['proved']} of {total} proved ({statuses['proved'] / total:.2%})",
        dict(+statuses),
    )


asyncio.run(main())
