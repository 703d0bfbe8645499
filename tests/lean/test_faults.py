"""A tactic that misbehaves costs only itself, and no process is left behind."""

import asyncio
import os
import signal
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from proofwalk.core.lean import runner

SOURCE = """
    import Lean
    partial def spin (n : Nat) : Nat := if n == 0 then 0 else spin (n % 7 + 1)
    partial def dive (n : Nat) : Nat := if n == 0 then 0 else dive (n + 1) + 1
    partial def hoard (all : Array (Array Nat)) : IO Unit :=
      hoard (all.push (Array.replicate 1000000 all.size))
    theorem a (p q : Prop) (hp : p) (hq : q) : p ∧ q := by sorry
"""


@pytest.mark.parametrize(
    ("tactic", "seconds", "cause"),
    [
        ("run_tac IO.println (spin 1)", 1, "time limit"),
        ("run_tac IO.println (dive 1)", 100, "stack|recursion|memory"),
        ("run_tac hoard #[]", 100, "memory"),
        ("run_tac (IO.Process.exit 3 : IO Unit)", 100, "crashed"),
    ],
)
@pytest.mark.contract
async def test_a_runaway_tactic_costs_only_itself(session_at, tactic, seconds, cause):
    session = await session_at(SOURCE, limits={"memory_gb": 1.0, "tactic_seconds": 100})
    await session.apply("constructor")
    lean = (await session.attached()).runner
    edge, _ = await lean.attempt(session.cursor, tactic, seconds, "person", "person")
    assert edge.status == "limit"
    assert any(word in edge.message for word in cause.split("|")), edge.message
    await session.apply("exact hp")
    await session.apply("exact hq")
    assert session.tree.verdict.status == "proved"


@pytest.mark.contract
async def test_an_innocent_tactic_survives_its_neighbours_crash(session_at):
    session = await session_at(SOURCE)
    slow, crash = await asyncio.gather(
        session.attempt("sleep 300; constructor"),
        session.attempt("run_tac (IO.Process.exit 3 : IO Unit)"),
    )
    assert (slow.status, crash.status) == ("ok", "limit")


@pytest.mark.contract
async def test_a_tactic_that_stops_when_asked_costs_no_restart(session_at):
    session = await session_at("theorem a : True := by sorry\n")
    lean = (await session.attached()).runner
    edge, _ = await lean.attempt(session.cursor, "repeat skip", 0.2, "person", "person")
    child = lean.engine.supervisor.running
    while child.busy:
        await asyncio.sleep(0.01)
    assert (edge.status, child.alive) == ("limit", True)


async def test_what_a_tactic_prints_or_reads_does_not_reach_the_protocol(session_at):
    session = await session_at(SOURCE)
    edge = await session.attempt('run_tac do IO.println "0 ok {}"; discard (← IO.getStdin).getLine')
    assert (edge.status, edge.message) == ("ok", "0 ok {}")


@pytest.mark.contract
async def test_states_that_were_freed_or_killed_are_replayed(session_at, monkeypatch):
    monkeypatch.setattr(runner, "_LIVE_STATES", 2)
    session = await session_at(
        "theorem a (p q : Prop) (hp : p) (hq : q) : (p ∧ q) ∧ True ∧ (p ∨ q) := by sorry\n"
    )
    steps = [
        "constructor",
        "constructor",
        "exact hp",
        "exact hq",
        "constructor",
        "trivial",
        "exact .inl hp",
    ]
    for number, tactic in enumerate(steps):
        if number % 2:
            session.workspace.engine.supervisor.running.kill()
        assert (await session.apply(tactic)).usable
    assert session.tree.verdict.status == "proved"


async def test_input_past_a_limit_is_refused(session_at):
    session = await session_at("theorem a : True := by sorry\n")
    edge = await session.attempt("skip; " * 20_000 + "trivial")
    assert edge.status == "limit"
    assert "100,000 characters" in edge.message


def test_no_child_outlives_a_killed_command(lean_file):
    path = lean_file("""
        theorem easy : True := by sorry
        theorem hard (a b c n : Nat) (h : 2 < n) : (a + 1) ^ n + (b + 1) ^ n ≠ c ^ n := by sorry
    """)
    command = [
        Path(sys.executable).with_name("proofwalk"),
        "prove",
        path,
        "--json",
        "--time",
        "100",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        children = psutil.Process(process.pid).children(recursive=True)
        os.kill(process.pid, signal.SIGKILL)
    assert len(children) == 2
    for _ in range(400):
        if not (children := [child for child in children if is_running(child)]):
            break
        psutil.wait_procs(children, timeout=0.05)
    assert children == []


def is_running(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@pytest.mark.contract
async def test_a_spare_that_read_an_older_text_catches_up(session_at, lean_file):
    path = lean_file("theorem a : True := by sorry\n")
    session = await session_at(path)
    lean = session.workspace.engine.supervisor
    lean.running.kill()
    assert (await session.preview("trivial")).status == "ok"
    path.write_text("def added := 1\ntheorem a : True := by sorry\n")
    await session.workspace.refresh()
    lean.running.kill()
    await session.apply("have := added; trivial")
    assert session.tree.verdict.status == "proved"
