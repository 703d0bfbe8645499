"""What saving costs, and that it survives a kill."""

import random
import time
from contextlib import closing

from proofwalk.core.proof.changes import Iteration
from proofwalk.core.store.store import Store

from ...store import growing, killing
from .table import Figure, slow_end, timing


async def saving(lab):
    changes = growing.grown(1, lab.sized(30_000, 2000), moves=0.05)
    moves, search = [], []
    with closing(Store()) as store, closing(store.recorder()) as recorder:
        recorder.move(growing.place())
        for change in changes:
            began = time.perf_counter()
            recorder.record(change)
            seconds = time.perf_counter() - began
            (moves if isinstance(change, growing.URGENT) else search).append(seconds)
    tactics = sum(isinstance(change, Iteration) for change in changes)
    return [
        timing("Saving a step in the middle of a search", moves),
        timing("The same, 95th percentile", slow_end(moves)),
        timing("Saving 1,000 tactics of a search", sum(moves + search) / tactics * 1000),
    ]


def kills(lab):
    """Two at a time, and in a new store every ten, so that some die while it is being made."""
    dice, count, shown = random.Random(0), lab.sized(40, 2), 0
    for first in range(0, count, 2):
        path = lab.folder / f"killed{first // 10}.sqlite"
        children = {seed: killing.start(path, seed) for seed in (first, first + 1)}
        for child in children.values():
            child.stdout.readline()
        for child in children.values():
            time.sleep(dice.random() ** 2 * 0.1)
            child.kill()
        shown += sum(killing.kill_and_check(path, child, seed) for seed, child in children.items())
    what = f"{count} kills at random moments, two writers at a time"
    return [Figure(what, f"all {shown:,} shown changes kept, no store damaged")]
