"""Searches for hidden proofs, and records how each tactic and each goal fared."""

import random
from collections.abc import AsyncGenerator, Callable, Iterator, Sequence
from pathlib import Path

import msgspec
from msgspec.structs import replace

from ..bench.authors import AuthorsStep, at_step, authors_steps
from ..bench.run import hidden, theorems
from ..lean.target import Target
from ..learned.network import Features, bundled
from ..model.client import Model
from ..proof.goal import split_rename
from ..proof.nodes import Closure, Edge
from ..search.attempt import Attempt
from ..session import Session
from ..settings import Settings
from ..suggest.appearance import subgoal_features
from ..suggest.notebook import Notebook
from ..workspace import Workspace
from .searches import Recording, read
from .steps import step_of

_NOISE, _STRANGER_BONUS = 0.7, 1.5
_WORKED_ON = 6
"""A goal that stayed open after fewer tactics than this says nothing about being hard."""
_EASY_TACTICS, _INNER_GOALS, _INNER_SHARE = 60, 4, 1 / 3


async def record(
    targets: Sequence[Target],
    settings: Settings,
    turns: Iterator[bool],
    out: Path,
    report: Callable[[str], None],
) -> None:
    """Adds to `out`, and passes over the theorems that are there already."""
    done = {(each.file, each.decl) for each in read([out] * out.exists())}
    model, chance = Model(settings.model), random.Random(settings.search.seed)
    try:
        for target in targets:
            name = str(target.path)
            async with await Workspace.open(
                target.path, settings, model=model, notebook=Notebook(None)
            ) as workspace:
                wanted = [
                    t
                    for t in await theorems(workspace, target)
                    if next(turns) and (name, t) not in done
                ]
                async for session in hidden(workspace, wanted):
                    steps = await authors_steps(session)
                    async for attempt in _searches(session, steps, chance):
                        recording = await _recording(name, attempt, steps)
                        with out.open("ab") as file:
                            file.write(msgspec.json.encode(recording) + b"\n")
                        outcome = attempt.message or "proved"
                        report(f"{recording.decl}: {outcome} ({attempt.search.seconds:.1f} s)")
    finally:
        await model.close()


async def _searches(
    session: Session, steps: Sequence[AuthorsStep], chance: random.Random
) -> AsyncGenerator[Attempt]:
    """A hard theorem teaches little by itself, so some goals of its author's proof follow it."""

    async def searched(session: Session, share: float) -> Attempt:
        settings = session.workspace.settings.search
        budget = replace(settings, seconds=settings.seconds * share)
        attempt = await session.search(session.cursor, budget)
        attempt.advisor.traces, attempt.advisor.noise = [], _noise(chance)
        await attempt.run()
        return attempt

    yield (whole := await searched(session, 1))
    if not whole.proof or whole.search.tried > _EASY_TACTICS:
        inner = steps[1:]
        for step in chance.sample(inner, min(len(inner), _INNER_GOALS)):
            async with at_step(session, step) as there:
                yield await searched(there, _INNER_SHARE)


def _noise(chance: random.Random) -> Callable[[Features], float]:
    """Each search favours some kinds of tactic, and the ranker's strangers most of all."""
    known = set(bundled("tactics").inputs)
    leanings: dict[str, float] = {}

    def noise(features: Features) -> float:
        kind = next(name for name in features if name.startswith("kind "))
        if kind not in leanings:
            is_new = kind not in known and not kind.startswith(("kind earlier", "kind written"))
            leanings[kind] = chance.gauss(_STRANGER_BONUS * is_new, _NOISE)
        return leanings[kind] + chance.gauss(0, _NOISE / 2)

    return noise


async def _recording(file: str, attempt: Attempt, authors: Sequence[AuthorsStep]) -> Recording:
    advisor, tree = attempt.advisor, attempt.advisor.tree

    def outputs(edge: Edge) -> tuple[float, ...]:
        closes = tree.closure(edge) == Closure.CLOSED
        wins = closes or any(step.is_matched_by(edge) for step in authors)
        return edge.usable, closes and not edge.children, wins, edge.run.seconds

    tactics = [
        (_rounded(features), tuple(map(float, outputs(edge))))
        for features, edge in advisor.traces or []
    ]
    goals = [
        (_rounded(subgoal_features(edge, child)), (float(child.proof is not None),))
        for edge in tree.edges
        if edge.node and edge.usable and edge.run.by == attempt.search.settings.strategy
        for child in edge.children
        if child.proof or child.counterexample is not None or len(child.edges) >= _WORKED_ON
    ]
    found = {
        e.node: e for e in (*(n.proof for n in tree.nodes if n.proof), *attempt.proof) if e.node
    }
    steps = [
        step_of(file, context, split_rename(edge.tactic)[1])
        for node, edge in found.items()
        if "\n" not in edge.tactic and (context := await advisor.context(node))
    ]
    return Recording(file, advisor.runner.hole.decl, tactics, goals, steps)


def _rounded(features: Features) -> dict[str, float]:
    return {name: round(float(value), 3) for name, value in features.items() if value}
