"""
Times the session store, and kills processes that use it.

    python -m tests.benchmarks.store [kills] [large] [listing] [saving]
"""

import asyncio
import fcntl
import os
import pty
import random
import select
import statistics
import struct
import subprocess
import sys
import tempfile
import termios
import time
from contextlib import closing, contextmanager
from pathlib import Path

from proofwalk.core.proof import changes as c
from proofwalk.core.proof.tree import Tree
from proofwalk.core.session import Session
from proofwalk.core.settings import SearchSettings, Settings
from proofwalk.core.store.history import History
from proofwalk.core.store.moment import Moment
from proofwalk.core.store.store import Store
from proofwalk.core.workspace import Workspace

from ..store import growing, killing

PROOFWALK = Path(sys.executable).with_name("proofwalk")
HARD = "example (f : Nat → Nat) (xs : List Nat) : ∃ n, (xs.map f).sum * f n ≤ xs.sum := sorry\n"


@contextmanager
def timed(what):
    began = time.perf_counter()
    yield
    print(f"{what}: {time.perf_counter() - began:.3f} s", flush=True)


def spread(what, seconds):
    median, high = statistics.median(seconds), sorted(seconds)[int(len(seconds) * 0.95)]
    figures = f"median {median * 1e3:.1f}, 95th {high * 1e3:.1f}, most {max(seconds) * 1e3:.1f}"
    print(f"{what}: {figures} ms", flush=True)


def kills(home):
    """Two at a time, and in a new store every ten, so that some die while it is being made."""
    dice, shown = random.Random(0), 0
    for first in range(0, 200, 2):
        path = home / f"{first // 10}.sqlite"
        children = {seed: killing.start(path, seed) for seed in (first, first + 1)}
        for child in children.values():
            child.stdout.readline()
        for child in children.values():
            time.sleep(dice.random() ** 2 * 0.1)
            child.kill()
        shown += sum(killing.kill_and_check(path, child, seed) for seed, child in children.items())
    print(f"200 kills: all {shown:,} shown changes kept, and every store sound")


def large(home):
    changes, nodes = [], 0
    for change in growing.grow(0, moves=0.001):
        changes.append(change)
        nodes += isinstance(change, c.NodeAdded)
        if nodes >= 100_000 and isinstance(change, c.Iteration):
            break
    with closing(Store()) as store:
        id = store.add(growing.saved(changes))
        edges = sum(isinstance(change, c.EdgeAdded) for change in changes)
        print(f"{nodes:,} nodes, {edges:,} edges, {store.sessions()[0].size / 1e6:.0f} MB")
        del changes
        with timed("read for review"):
            Moment(History(store.read(id)))
        with timed("load and decode"):
            sum(1 for _ in store.load(id)[1])
        with timed("load, decode and build the tree, to resume"):
            Tree(store.load(id)[1])
    with _terminal("review", str(id)) as press, timed("`review ID`, from launch to the tree"):
        press("", b"failed")
    with _terminal("review") as press:
        press("", b"example_one")
        print(f"from the list to the tree: {press(chr(13), b'failed'):.3f} s")
        press("Gl")
        for what, keys in (("scroll", "jk" * 50), ("step in time", "," * 100), ("leap", "<" * 19)):
            spread(what, [press(key) for key in keys])


@contextmanager
def _terminal(*arguments):
    """Gives a function that types, and times the first output or the output that is wanted."""
    ours, theirs = pty.openpty()
    fcntl.ioctl(ours, termios.TIOCSWINSZ, struct.pack("4H", 40, 140, 0, 0))
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
    env = os.environ | {"TERM": "xterm-256color"}
    child = subprocess.Popen([PROOFWALK, *arguments], env=env, **streams)

    def press(keys, wanted=b" "):
        while keys and select.select([ours], [], [], 0.1)[0]:
            os.read(ours, 2**16)
        began, seen = time.perf_counter(), b""
        os.write(ours, keys.encode())
        while wanted not in seen:
            assert select.select([ours], [], [], 30)[0], seen[-2000:]
            seen += os.read(ours, 2**16)
        return time.perf_counter() - began

    try:
        yield press
    finally:
        child.kill()
        child.wait()
        os.close(ours), os.close(theirs)


def listing(home):
    with closing(Store()) as store:
        for number in range(1000):
            file = home / f"File{number // 10}.lean"
            file.write_text(source := growing.SOURCE + f"-- line {number // 10}\n" * 4000)
            store.add(growing.saved(growing.PROVED, growing.place(file, source)))
    for arguments in (["--help"], ["sessions", "list"], ["sessions", "list", "--json"]):
        seconds = []
        for _ in range(9):
            began = time.perf_counter()
            subprocess.run([PROOFWALK, *arguments], capture_output=True, check=True)
            seconds.append(time.perf_counter() - began)
        spread(f"`{' '.join(arguments)}`, 1,000 sessions", seconds)


def saving(home):
    asyncio.run(_saving(home))


async def _saving(home):
    (path := home / "Hard.lean").write_text(HARD)
    settings = Settings(sources=("automation", "structure", "premises"))
    spent = 0.0

    def counted(work):
        def run(*arguments, **options):
            nonlocal spent
            began, before = time.perf_counter(), spent
            work(*arguments, **options)
            spent = before + time.perf_counter() - began

        return run

    with closing(Store()) as store:
        recorder = store.recorder(headless=True)
        recorder.record, recorder._flush = counted(recorder.record), counted(recorder._flush)
        async with (
            await Workspace.open(path, settings) as workspace,
            await Session.open(workspace, await workspace.first_hole(), recorder) as session,
        ):
            await workspace.warm_up()
            search = (await session.prove(settings=SearchSettings("mcts", seconds=10))).search
        share = f"{spent / search.seconds:.2%} of {search.seconds:.1f} s"
        print(f"saving a search of {search.tried} tactics: {share}")

        recorder, moves = store.recorder(), []
        recorder.move(growing.place())
        for change in growing.grown(1, 60_000, moves=0.05):
            began = time.perf_counter()
            recorder.record(change)
            moves += [time.perf_counter() - began] * isinstance(change, growing.URGENT)
        recorder.close()
        spread("saving a step in the middle of a search", moves)


if __name__ == "__main__":
    parts = {part.__name__: part for part in (kills, large, listing, saving)}
    for name in sys.argv[1:] or parts:
        with tempfile.TemporaryDirectory() as folder:
            os.environ["PROOFWALK_HOME"] = folder
            parts[name](Path(folder))
