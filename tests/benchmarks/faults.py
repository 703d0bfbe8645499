"""
What faults cost.

    python tests/benchmarks/faults.py kills     100 kills of Lean or the model, during searches
    python tests/benchmarks/faults.py restart   from a kill to the next answer, under `import Lean`
    python tests/benchmarks/faults.py memory    private memory over 100,000 tactics
"""

import asyncio
import contextlib
import os
import random
import signal
import statistics
import sys
import tempfile
import time
from pathlib import Path

from proofwalk.core.session import Session
from proofwalk.core.settings import SearchSettings, Settings
from proofwalk.core.suggest.notebook import Notebook
from proofwalk.core.workspace import Workspace

UNSOLVED = """
def collatz : Nat → Nat → Nat
  | 0, n => n
  | k + 1, n => collatz k (if n % 2 = 0 then n / 2 else 3 * n + 1)
theorem reaches_one : ∀ n, 0 < n → ∃ k, collatz k n = 1 := by sorry
"""


@contextlib.asynccontextmanager
async def opened(source):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "Faults.lean"
        path.write_text(source, encoding="utf-8")
        async with await Workspace.open(path, Settings(), notebook=Notebook(None)) as workspace:
            await workspace.warm_up()
            async with await Session.open(workspace, await workspace.first_hole()) as session:
                yield session


async def kills(count=100, per_search=10):
    chance, lost, blamed, tried = random.Random(0), 0, 0, 0
    for _ in range(count // per_search):
        async with opened(UNSOLVED) as session:
            first = await session.apply("intro n h")
            attempt = await session.search(settings=SearchSettings(seconds=600))
            running, workspace = asyncio.create_task(attempt.run()), session.workspace
            for _ in range(per_search):
                pid = None
                while pid is None:
                    await asyncio.sleep(chance.uniform(0.05, 0.7))
                    lean = workspace.engine.supervisor.running
                    pid = chance.choice([lean and lean.pid] * 2 + [workspace.resources.model.pid])
                os.kill(pid, signal.SIGKILL)
            before = attempt.search.tried
            while attempt.search.tried < before + 5 and not running.done():
                await asyncio.sleep(0.01)
            assert not running.done(), attempt.message
            attempt.search.stop()
            await running
            steps = [edge for edge in session.tree.edges[1:] if edge.run.status == "ok"]
            for edge in steps:
                await attempt.advisor.runner.replay(edge)
            lost += sum(not edge.usable for edge in steps) + (first.node.chosen is not first)
            blamed += sum("crashed" in edge.message for edge in session.tree.edges)
            tried += attempt.search.tried
    print(
        f"{count} kills in {tried} tactics: {lost} steps lost, {blamed} tactics blamed for a crash"
    )


async def restart():
    """A kill in the first seconds finds no spare."""
    first, later = [], []
    for _ in range(5):
        async with opened("import Lean\n" + UNSOLVED) as session:
            await session.apply("intro n h")
            await session.workspace.resources.library.imported
            for seconds in (first, later):
                await asyncio.sleep(2 if seconds is later else 0)
                began = time.monotonic()
                session.workspace.engine.supervisor.running.kill()
                assert (await session.preview("refine ⟨0, ?_⟩")).status == "ok"
                seconds.append(time.monotonic() - began)
    for name, seconds in (("with no spare", first), ("with one", later)):
        print(f"{name}: median {statistics.median(seconds):.2f} s, at worst {max(seconds):.2f} s")


async def memory(count=100_000):
    """Most tactics leave a goal that is new, so each makes a proof state that has to be freed."""
    chance = random.Random(0)
    async with opened(UNSOLVED) as session:
        await session.apply("intro n h")
        runner, nodes = (await session.attached()).runner, [session.cursor]

        async def one(number):
            moves = [
                f"have : {number} ≤ n + {number} := by omega",
                f"have : n = n := rfl; refine ⟨{number}, ?_⟩",
            ]
            tactic = chance.choice(
                [*moves, f"simp [collatz, Nat.add_comm {number}]", f"exact ⟨{number}, h⟩"]
            )
            edge, _ = await runner.attempt(
                chance.choice(nodes[-50:]), tactic, 10, "model", "best-first"
            )
            nodes.extend(
                child for child in edge.children if child.depth < 5 and "∃" in child.goal.target
            )

        for number in range(0, count, 2):
            await asyncio.gather(one(number), one(number + 1))
            if (number + 2) % (count // 10) == 0:
                lean = runner.engine.supervisor
                megabytes = lean.running.private_bytes() / 1e6
                print(
                    f"{number + 2:7} tactics: Lean {megabytes:.0f} MB, {lean.starts} starts",
                    flush=True,
                )


asyncio.run({"kills": kills, "restart": restart, "memory": memory}[sys.argv[1]]())
