"""Made-up sessions of any size, and a process that saves one until it is killed."""

import asyncio
import itertools
import random
import sys
from pathlib import Path

from proofwalk.core.proof import changes as c
from proofwalk.core.proof.site import Hole, Position, Site, Slot
from proofwalk.core.store.records import Place
from proofwalk.core.store.saved import Saved
from proofwalk.core.store.store import Store

SOURCE = "theorem example_one (n : Nat) : n + 0 = n := by\n  sorry\n"
SITE = Site("tactic", Position(2, 2), Position(2, 7))
GOAL = "n : Nat\n⊢ n + 0 = n"
OPENING = (c.NodeAdded((GOAL,), 1), c.EdgeAdded(None, "", children=(0,), slots=(Slot(SITE, (1,)),)))
PROVED = (
    *OPENING,
    c.EdgeAdded(0, "rfl"),
    c.Chosen(0, 1),
    c.Verdict("proved", proof="rfl"),
)
URGENT = (c.Chosen, c.Noted, c.EdgeBanned, c.Verdict)

_TACTICS = ("simp [foo]", "grind", "omega", "induction xs", "rw [Nat.add_comm]", "exact a[i]")


def place(file="Example.lean", source=SOURCE):
    return Place(str(file), source, Hole(SITE, "example_one", (GOAL,), 0), "4.33.0")


def saved(changes, at=None, **fields):
    session = Saved(at or place(), **fields)
    session.extend(list(changes))
    return session


def grow(seed, moves=0.2):
    """Changes without end: three tactics a goal, and another kind of change at this rate."""
    dice = random.Random(seed)
    paths, edges, unusable, banned = [()], [OPENING[1]], set(), set()
    yield from OPENING
    while True:
        node = dice.randrange(len(paths))
        children = []
        ran = dice.random() < 0.3
        for _ in range(dice.choice((0, 1, 1, 1, 2, 2, 2)) if ran else 0):
            # A shared goal is always a younger one, so there is no cycle.
            if node + 1 < len(paths) and dice.random() < 0.12:
                children.append(dice.randrange(node + 1, len(paths)))
                continue
            children.append(len(paths))
            paths.append((*paths[node], len(edges)))
            yield c.NodeAdded((_goal(dice, children[-1]),), dice.getrandbits(64))
        edge = c.EdgeAdded(
            node,
            f"{dice.choice(_TACTICS)} -- {len(edges)}",
            "ok" if ran else "error",
            tuple(children),
            message="" if ran else f"made no progress at\n{_goal(dice, node)}"[:200],
            source=dice.choice(("model", "automation", "structure", "premises")),
            by="mcts",
            score=round(dice.random(), 4),
            seconds=round(dice.random() / 50, 4),
        )
        if not ran:
            unusable.add(len(edges))
        edges.append(edge)
        yield edge
        values = tuple(round(dice.random(), 3) for _ in range(len(paths[node]) + 1))
        yield c.Iteration("mcts", node, len(edges) - 1, (("Q", values[0]),), paths[node], values)
        if dice.random() >= moves:
            continue
        index = dice.randrange(1, len(edges))
        node, kind = edges[index].node, dice.randrange(9)
        if kind < 3:
            yield c.Chosen(node, None if index in unusable | banned else index)
        elif kind == 3:
            banned ^= {index}
            yield c.EdgeBanned(index, index in banned)
        elif kind == 4:
            unusable.add(index)
            yield c.EdgeMarked(index, "stale", "it now leaves other goals")
        elif kind == 5:
            yield c.Noted(node, dice.choice(("", f"note {index}")))
        elif kind == 6:
            yield c.Refuted(node, dice.choice((None, "", "n = 0")))
        elif kind == 7:
            yield c.Restated(node, (_goal(dice, node),), index)
        else:
            yield c.Verdict("open", f"verdict {index}")


def grown(seed, count, moves=0.2):
    return list(itertools.islice(grow(seed, moves), count))


def _goal(dice, node):
    hypotheses = (
        f"h{i} : (place x{dice.randrange(9)} ys).length ≤ xs.length + {dice.randrange(99)}"
        for i in range(dice.randrange(2, 7))
    )
    return "\n".join(["xs ys : List Nat", *hypotheses, f"⊢ P {node} (order xs)"])


async def _save_for_ever(path, seed):
    """Prints what a screen would show as taken: the session, and how many changes it has."""
    recorder = Store(path).recorder()
    recorder.move(place())
    print("ready", flush=True)
    for count, change in enumerate(grow(seed), 1):
        recorder.record(change)
        if isinstance(change, c.Chosen | c.Noted | c.EdgeBanned):
            sys.stdout.write(f"{recorder.id} {count}\n")
            sys.stdout.flush()
        await asyncio.sleep(0)


if __name__ == "__main__":
    asyncio.run(_save_for_ever(Path(sys.argv[1]), int(sys.argv[2])))
