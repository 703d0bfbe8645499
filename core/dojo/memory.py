"""A Benchmark's traced tactics for the `memory` source, which knows a goal as Lean describes it."""

import asyncio
from collections.abc import Callable, Sequence
from pathlib import Path

from msgspec.structs import replace

from ..errors import ProofwalkError
from ..lean import wire
from ..lean.engine import Engine
from ..proof.goal import Goal
from ..settings import Settings
from ..suggest.notebook import Entry
from ..workspace import Workspace
from .benchmark import NO_GOALS, TracedTactic, TracedTheorem, bare, by_file
from .checkouts import file_in, find_checkout
from .states import States, theorems_in, whole_proof
from .steps import lessons_at

_SECONDS_A_PROOF, _FACTS_SECONDS = 60, 5

_Described = tuple[Goal, wire.Facts]


def located(theorems: Sequence[TracedTheorem]) -> dict[Path, list[TracedTheorem]]:
    """Those with tactics, by their file in its checkout. Raises if none has such a file."""
    files: dict[Path, list[TracedTheorem]] = {}
    roots: dict[tuple[str, str], Path | None] = {}
    why = "The Benchmark has no traced tactic of a file that its checkout has."
    for group in by_file(theorem for theorem in theorems if theorem.traced_tactics):
        repository = group[0].url, group[0].commit
        if repository not in roots:
            try:
                roots[repository] = find_checkout(*repository)
            except ProofwalkError as error:
                roots[repository], why = None, str(error)
        if (root := roots[repository]) and (path := file_in(root, group[0].file_path)):
            files.setdefault(path, []).extend(group)
    if not files:
        raise ProofwalkError(why)
    return files


async def traced_entries(
    files: dict[Path, list[TracedTheorem]], settings: Settings, report: Callable[[str], None]
) -> list[Entry]:
    """Of these theorems only, so that learning one split shows nothing of another."""
    done: dict[Path, list[Entry]] = {}
    waiting = iter(files.items())

    async def work() -> None:
        for path, theorems in waiting:
            try:
                async with await Workspace.open(path, replace(settings, sources=())) as workspace:
                    done[path] = await _of_file(workspace.engine, theorems, report)
                report(f"{len(done)}/{len(files)}  {path}: {len(done[path])} steps")
            except ProofwalkError as error:
                report(f"Left out: {error}")

    await asyncio.gather(*(work() for _ in range(settings.jobs)))
    return [entry for path in files for entry in done.get(path, ())]


async def _of_file(
    engine: Engine, theorems: list[TracedTheorem], report: Callable[[str], None]
) -> list[Entry]:
    left = {bare(theorem.name): theorem.traced_tactics for theorem in theorems}
    entries: list[Entry] = []
    async for name, command, hide in theorems_in(engine):
        if tactics := left.pop(name, None):
            try:
                async with asyncio.timeout(_SECONDS_A_PROOF):
                    entries += await _of_theorem(engine, name, command, hide, tactics)
            except (ProofwalkError, TimeoutError) as error:
                report(f"Left out: {name}: {str(error) or 'Lean took too long over it.'}")
        if not left:
            break
    for name in left:
        report(f"Left out: {engine.path} has no theorem {name}.")
    return entries


async def _of_theorem(
    engine: Engine, name: str, command: int, hide: int, tactics: list[TracedTactic]
) -> list[Entry]:
    """
    The file's own proof shows the goals inside nested tactics too. But it may be another proof,
    or none, and so what it does not show is looked for by running the traced tactics in turn.
    """
    own = [(Goal.parse(step.goal), step.facts) for step in (await engine.steps(command))[0]]
    shown = {goal.plain_text(): (goal, facts) for goal, facts in own}
    found = [shown.get(goal.plain_text()) if (goal := each.goal) else None for each in tactics]
    if None in found:
        states = await States.open(engine, await whole_proof(engine, name, command, hide))
        try:
            replayed = await _replayed(states, tactics)
        finally:
            states.runner.release()
        found = [first or second for first, second in zip(found, replayed, strict=True)]
    return [
        Entry.of(*described, lesson, _closes(traced))
        for traced, described in zip(tactics, found, strict=True)
        if described
        for lesson in lessons_at(described[0], traced.tactic)[:1]
    ]


async def _replayed(states: States, tactics: list[TracedTactic]) -> list[_Described | None]:
    """A tactic that does not run is passed over: it may be a part of the one before."""
    state, found = states.roots[0], list[_Described | None]()
    for traced in tactics:
        described = None
        if state.nodes and (after := (await states.run(state, traced.tactic)).state):
            node, state = state.nodes[0], after
            facts = await states.runner.inspect(node, "facts", wire.Facts, _FACTS_SECONDS)
            described = (node.goal, facts) if facts else None
        found.append(described)
    return found


def _closes(traced: TracedTactic) -> bool:
    after = traced.state_after
    return after == NO_GOALS or after.count("⊢") < traced.state_before.count("⊢")
