"""Records what searches tried, and fits the ranker and the value function to how it went."""

import random
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import msgspec
import numpy as np
from msgspec.structs import replace

from ..bench.run import hidden, theorems
from ..errors import ProofwalkError
from ..lean.target import Target
from ..learned.fit import fit, vocabulary
from ..learned.network import Features, bundled
from ..model.client import Model
from ..model.training.steps import Step
from ..proof.goal import split_rename
from ..proof.nodes import Closure, Edge
from ..search.attempt import Attempt
from ..search.values import subgoal_features
from ..settings import Settings
from ..suggest.lists import entries
from ..suggest.notebook import Notebook
from ..suggest.ranker import OUTPUTS
from ..workspace import Workspace
from .steps import OWN_WEIGHT, step_of

_NOISE, _STRANGER_BONUS = 1.0, 1.5
_LONGEST_LIST = 4
_PASSES = 20
_WORKED_ON = 6
"""A goal that stayed open after fewer tactics than this says nothing about being hard."""

Example = tuple[dict[str, float], tuple[float, ...]]


class Recording(msgspec.Struct):
    """One search."""

    file: str
    decl: str
    tactics: list[Example]
    goals: list[Example]
    steps: list[Step]
    """The proofs that it found, of any goal, for the model to learn."""


async def record(
    targets: Sequence[Target],
    settings: Settings,
    turns: Iterator[bool],
    out: Path,
    report: Callable[[str], None],
) -> None:
    """Adds to `out`, and passes over the theorems that are there already."""
    done = (
        {(each.file, each.decl) for each in read([out])} if out.exists() else set[tuple[str, str]]()
    )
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
                    attempt = await session.search()
                    attempt.advisor.traces = []
                    attempt.advisor.noise = _noise(chance)
                    await attempt.run()
                    with out.open("ab") as file:
                        file.write(msgspec.json.encode(await _recording(name, attempt)) + b"\n")
                    outcome = attempt.message or "proved"
                    report(f"{session.hole.decl}: {outcome} ({attempt.search.seconds:.1f} s)")
    finally:
        await model.close()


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


def found_steps(recordings: Sequence[Recording]) -> Iterator[Step]:
    """The proofs that the searches found, less those with a list that nobody would write."""
    for step in (step for recording in recordings for step in recording.steps):
        if len(entries(step.tactic)) <= _LONGEST_LIST:
            yield replace(step, file=Path(step.file).name, weight=OWN_WEIGHT / 2)


def read(paths: Sequence[Path]) -> list[Recording]:
    decoder, found = msgspec.json.Decoder(Recording), list[Recording]()
    for path in paths:
        try:
            found += decoder.decode_lines(path.read_bytes())
        except (msgspec.DecodeError, UnicodeError) as error:
            raise ProofwalkError(f"{path} does not hold recorded searches: {error}") from error
    return found


async def _recording(file: str, attempt: Attempt) -> Recording:
    advisor, tree = attempt.advisor, attempt.advisor.tree

    def outputs(edge: Edge) -> tuple[float, ...]:
        wins = tree.closure(edge) == Closure.CLOSED
        return edge.usable, wins and not edge.children, wins, edge.run.seconds

    tactics = [
        (_rounded(features), tuple(map(float, outputs(edge))))
        for features, edge in advisor.traces or []
    ]
    goals = [
        (_rounded(subgoal_features(edge, child)), (float(child.proof is not None),))
        for edge in tree.edges
        if edge.node and edge.usable and edge.run.by != "tidy"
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


def _uses_grind(features: Features) -> bool:
    return any("grind" in name for name in features)


def fit_rankers(
    recordings: Sequence[Recording], folder: Path, report: Callable[[str], None]
) -> None:
    """Writes `tactics.json` and `goals.json`."""
    # In a file at the start of Lean's library `grind` parses, but lacks what it needs.
    able = {r.file for r in recordings for x, y in r.tactics if y[1] and _uses_grind(x)}
    tactics = [e for r in recordings for e in r.tactics if r.file in able or not _uses_grind(e[0])]
    goals = [example for recording in recordings for example in recording.goals]
    if not (tactics and goals):
        raise ProofwalkError("There are too few recorded searches to learn from.")
    for name, examples, amounts, hidden_size in (
        ("tactics", tactics, [OUTPUTS.index("seconds")], 48),
        ("goals", goals, [], 16),
    ):
        rows = [features for features, _ in examples]
        blank = vocabulary(rows)
        y = np.array([outputs for _, outputs in examples], np.float32)
        updates = max(500, _PASSES * len(rows) // 256)
        fit(blank.inputs, blank.matrix(rows), y, amounts, hidden_size, updates).save(
            folder / f"{name}.json"
        )
        report(f"{name}.json: {len(rows):,} examples, {len(blank.inputs)} features")
