"""What a search costs: Python's share of its CPU time, and its memory."""

import asyncio
import contextlib
import json
import os
import subprocess
import time

from proofwalk.core.child import private_bytes
from proofwalk.core.proof.changes import Iteration
from proofwalk.core.session import Session
from proofwalk.core.settings import SearchSettings, Settings
from proofwalk.core.store.store import Store
from proofwalk.core.workspace import Workspace

from ...tui.terminal import PROOFWALK
from . import sessions
from .lab import cpu_seconds, family_total
from .table import Figure, timing

_NOISE = 0.01
"""By how much two shares may differ and count as the same."""


async def share(lab):
    """On a new tree and on two saved ones, each saved as it goes, and from its first tactic."""
    ids, seconds = {lab.nodes: lab.large_session()}, lab.sized(30, 1)
    with contextlib.closing(Store()) as store:
        ids[1000] = store.add(sessions.large(lab.hard_file, 1000))
        async with await Workspace.open(lab.hard_file, Settings()) as workspace:
            await workspace.warm_up()
            await workspace.resources.library.imported

            def resumed(nodes):
                id = ids[nodes]
                return Session.resume(workspace, *store.load(id), store.recorder(id))

            hole = await workspace.first_hole()
            new, _ = await _share(await Session.open(workspace, hole, store.recorder()), seconds)
            small, _ = await _share(resumed(1000), seconds)
            large, start = await _share(resumed(lab.nodes), seconds)
    what = "Python's share of a search's CPU time, the model aside"
    is_flat = large < 0.1 and large <= small + _NOISE
    return [
        Figure(f"{what}: a new tree", f"{new:.1%}", "under 10%", new < 0.1),
        Figure("The same, at 1,000 nodes", f"{small:.1%}", "under 10%", small < 0.1),
        Figure(f"The same, at {lab.nodes:,} nodes", f"{large:.1%}", "and no higher", is_flat),
        timing(f"From starting a search on {lab.nodes:,} nodes to its first tactic", start),
    ]


async def _share(session, seconds):
    """The share, and the seconds before the first tactic. It closes the session."""
    attempt = await session.search(settings=SearchSettings(seconds=3600))
    model, first = session.workspace.resources.model, []

    def clocks():
        both = family_total(os.getpid(), cpu_seconds, but=model.pid)
        return time.process_time(), both, attempt.search.seconds

    def heard(event):
        if isinstance(event, Iteration) and not first:
            first.extend(clocks())
            asyncio.get_running_loop().call_later(seconds, attempt.search.stop)

    session.listeners.append(heard)
    async with session:
        await attempt.run()
    assert attempt.search.ending == "stopped", f"The search ended early: {attempt.search.ending}."
    python, both, _ = (now - then for now, then in zip(clocks(), first, strict=True))
    return python / both, first[2]


def memory(lab):
    if not lab.minutes:
        return []
    arguments = [PROOFWALK, "prove", lab.hard_file, "--json", "--time", str(lab.minutes * 60)]
    most = 0
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as child:
        while child.poll() is None:
            most = max(most, family_total(child.pid, private_bytes))
            time.sleep(0.5)
        result = json.loads(child.stdout.read())
    assert result["seconds"] >= lab.minutes * 60, f"The search ended early: {result}."
    what = (
        f"Private memory at its highest in a {lab.minutes:g}-minute search, Lean and the model in"
    )
    measured = f"{most / 1e9:.2f} GB, with {result['tactics_tried']:,} tactics"
    is_met = most < 1.5e9
    # A shorter search can miss the target, but cannot meet it.
    return [Figure(what, measured, "under 1.5 GB", None if is_met and lab.minutes < 10 else is_met)]
