"""Made-up sessions: one very large, and many small."""

import asyncio
import random
from concurrent.futures import ThreadPoolExecutor

from proofwalk.core.proof import changes as c
from proofwalk.core.session import Session
from proofwalk.core.settings import Settings
from proofwalk.core.store.records import Place
from proofwalk.core.workspace import Workspace

from ...store import growing

_SOURCES = ("model", "automation", "structure", "premises")
_FAILING = ("exact absurd {} xs", "rw [Nat.add_comm {} ys]", "apply Nat.le_refl {}", "cases no{}")


def large(path, nodes):
    """At the file's first hole. Every step in it does run, so a search can go on anywhere."""
    # The caller may have a loop of its own running.
    with ThreadPoolExecutor() as thread:
        place, opening = thread.submit(asyncio.run, _opened(path)).result()
    return growing.saved([*opening, *_searched(opening[0].goals[0], nodes)], place)


def many(count, write):
    """All proved, ten to a file of 4,000 lines. `write` makes a file."""
    for number in range(count):
        if number % 10 == 0:
            source = growing.SOURCE + f"-- a line of file {number}\n" * 4000
            place = growing.place(write(f"File{number}", source), source)
        yield growing.saved(growing.PROVED, place)


async def _opened(path):
    async with (
        await Workspace.open(path, Settings(sources=("automation",))) as workspace,
        await Session.open(workspace, hole := await workspace.first_hole()) as session,
    ):
        version, root = workspace.engine.project.toolchain.version, session.cursor
        opening = c.NodeAdded(root.goals, root.shape), session.tree.top.run
        return Place(str(path), workspace.text, hole, version), opening


def _searched(goal, nodes):
    """Three tactics are tried for each new goal, and each is an iteration with its own values."""
    dice, (context, _, target) = random.Random(nodes), goal.partition("\n⊢")
    contexts, paths, edges = [context], [()], 1
    while len(paths) < nodes:
        node, new = dice.randrange(len(paths) // 3 + 1), len(paths)
        low, high = sorted(dice.sample(range(99), 2))
        fact = f"h{new} : xs.length + {low} ≤ ys.length + xs.length + {high}"
        runs, children = edges % 3 == 0, ()
        if runs:
            tactic, message, children = f"have {fact} := by omega", "", (new,)
            contexts.append(f"{contexts[node]}\n{fact}")
            paths.append((*paths[node], edges))
            yield c.NodeAdded((f"{contexts[new]}\n⊢{target}",), dice.getrandbits(64))
        else:
            tactic = dice.choice(_FAILING).format(edges)
            message = f"`{tactic}` failed at\n{contexts[node]}"[:400]
        values = tuple(dice.randrange(1000) / 1000 for _ in range(len(paths[node]) + 1))
        status, source = "ok" if runs else "error", dice.choice(_SOURCES)
        yield c.EdgeAdded(
            node, tactic, status, children, (), message, source, "mcts", low / 400, high / 5000
        )
        yield c.Iteration("mcts", node, edges, (("Q", values[0]),), paths[node], values)
        edges += 1
