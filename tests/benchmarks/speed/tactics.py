"""Tactics checked a second, by the Python API and by leanprover-community/repl."""

import asyncio
import contextlib
import json
import statistics
import time

from proofwalk.core.session import Session
from proofwalk.core.settings import Settings
from proofwalk.core.workspace import Workspace

from .table import Figure

_STATEMENTS = (
    "(a b : Nat) (h : a ≤ b) : a < b + 1",
    "(a b : List Nat) (h : a = b) : (a ++ []).length = b.length",
    "(a b : Prop) (h : a ∧ b) : b ∧ a",
    "(a b : Nat) (h : a = b) : ∀ c, c + a = b + c",
)
_TACTICS = (
    *("rfl", "simp", "omega", "simp_all", "constructor", "intro c", "cases a", "cases h"),
    *("induction a", "exact h", "assumption", "subst h", "rw [h]", "rw [Nat.add_comm]", "decide"),
    *("apply Nat.lt_succ_of_le", "exact ⟨h.2, h.1⟩", "exact nowhere", "exfalso", "symm"),
)
_SOURCE = "".join(f"theorem t{n} {each} := by sorry\n" for n, each in enumerate(_STATEMENTS))
_MIX = [(goal, tactic) for goal in range(len(_STATEMENTS)) for tactic in _TACTICS]
_COPIES = 10
_WORK = [(goal, tactic) for goal in range(_COPIES * len(_STATEMENTS)) for tactic in _TACTICS]
_ONE_REPL = "repl, one at a time"


async def tactics(lab):
    """Each has a warm-up, which shows that all agree on what is valid. They then take turns."""
    settings = Settings(sources=("automation",))
    jobs = settings.jobs
    async with contextlib.AsyncExitStack() as stack:
        enter = stack.enter_async_context
        workspace = await enter(await Workspace.open(lab.write("Cheap", _SOURCE), settings))
        holes, sessions = [hole async for hole in workspace.holes()], []

        async def afresh():
            """No tactic is timed twice in a session, which remembers how it printed its goals."""
            for session in sessions:
                await session.close()
            count = _COPIES * len(holes)
            sessions[:] = [
                await Session.open(workspace, holes[n % len(holes)]) for n in range(count)
            ]

        async def attempt(goal, tactic):
            return (await sessions[goal].attempt(tactic)).status == "ok"

        async def preview(goal, tactic):
            return (await sessions[goal].preview(tactic)).status == "ok"

        ways = {
            # Two a core, so that Lean has the next at hand while Python reads an answer.
            f"`Session.attempt`, {2 * jobs} in flight": [attempt] * 2 * jobs,
            f"`Session.attempt`, {jobs} in flight": [attempt] * jobs,
            "`Session.attempt`, one at a time": [attempt],
            f"`Session.preview`, {2 * jobs} in flight": [preview] * 2 * jobs,
        }
        if lab.repl:
            repls = [await enter(_repl(lab)) for _ in range(jobs)]
            ways |= {_ONE_REPL: repls[:1], f"repl, {jobs} processes": repls}
        checkers = {checker for way in ways.values() for checker in way}
        await afresh()
        valid = {tuple([await checker(*each) for each in _MIX]) for checker in checkers}
        assert len(valid) == 1, "They differ on which tactics are valid."
        rates = {name: [] for name in ways}
        for _ in range(lab.runs):
            for name, way in ways.items():
                await afresh()
                rates[name].append(await _rate(way, _WORK[: lab.sized(len(_WORK), len(_MIX))]))
    rates = {name: statistics.median(each) for name, each in rates.items()}
    figures = [Figure(f"Tactics a second: {name}", f"{rate:,.0f}") for name, rate in rates.items()]
    name, ours = next(iter(rates.items()))
    what = f"Tactics a second, {sum(valid.pop())} of {len(_MIX)} valid: {name}"
    if peer := rates.get(_ONE_REPL):
        measured = f"{ours:,.0f}, {ours / peer:.1f}x repl"
        return [Figure(what, measured, f"2x repl's {peer:,.0f}", ours >= 2 * peer), *figures[1:]]
    return [Figure(what, f"{ours:,.0f}", "2x repl, which `--repl` times"), *figures[1:]]


async def _rate(checkers, work):
    async def drain(checker):
        for each in queue:
            await checker(*each)

    queue, began = iter(work), time.perf_counter()
    await asyncio.gather(*map(drain, checkers))
    return len(work) / (time.perf_counter() - began)


@contextlib.asynccontextmanager
async def _repl(lab):
    pipe = asyncio.subprocess.PIPE
    child = await asyncio.create_subprocess_exec(
        lab.repl, stdin=pipe, stdout=pipe, env=lab.toolchain.environment(), cwd=lab.folder
    )

    async def ask(**request):
        child.stdin.write(json.dumps(request, ensure_ascii=False).encode() + b"\n\n")
        return json.loads(await child.stdout.readuntil(b"\n\n"))

    async def check(goal, tactic):
        reply = await ask(tactic=tactic, proofState=states[goal % len(states)])
        errors = [each for each in reply.get("messages", ()) if each["severity"] == "error"]
        return "proofState" in reply and not errors

    try:
        states = [hole["proofState"] for hole in (await ask(cmd=_SOURCE))["sorries"]]
        yield check
    finally:
        child.kill()
        await child.wait()
