"""Learns how much more often a proof names a lemma that Lean finds to fit its goal."""

from collections.abc import AsyncGenerator, Callable, Sequence
from pathlib import Path

import numpy as np

from ..errors import ProofwalkError
from ..lean import wire
from ..lean.engine import Handle
from ..lean.holes import commands
from ..learned.fit import fit
from ..learned.network import Floats, Network
from ..proof.goal import Goal
from ..proof.site import Hole, Site, Text
from ..settings import Settings
from ..suggest import fits
from ..suggest.context import Context
from ..suggest.notebook import Notebook
from ..workspace import Workspace
from .premises import lines_ahead

_MOST_PROOFS, _STEPS_A_PROOF = 200, 4
_SECONDS = 2.0


async def fit_fitting(paths: Sequence[Path], folder: Path, report: Callable[[str], None]) -> None:
    """Writes `fitting.json`. Every fifth file is held out at first, to measure on."""
    files: list[list[tuple[Floats, Floats]]] = []
    for path in paths:
        settings = Settings(sources=("premises",))
        async with await Workspace.open(path, settings, notebook=Notebook(None)) as workspace:
            files.append([example async for example in _examples(workspace)])
        report(f"{path.name}: {len(files[-1])} steps that name a lemma")

    def fitted(examples: list[tuple[Floats, Floats]]) -> Network:
        if not examples:
            raise ProofwalkError("Too few of those proofs name a lemma to learn from.")
        x, y = (np.concatenate(part) for part in zip(*examples, strict=True))
        return fit(fits.INPUTS, x, y, hidden=24, updates=6 * len(x) // 256 + 500, decay=0.03)

    trial = fitted([each for n, file in enumerate(files) if n % 5 != 4 for each in file])
    held_out = [each for file in files[4::5] for each in file]
    wanted = sum(y.sum() for _, y in held_out) or 1
    before = sum(y[:4].sum() for _, y in held_out) / wanted
    after = sum(y[np.argsort(-trial(x)[:, 0])[:4]].sum() for x, y in held_out) / wanted
    report(
        f"Of the ranked lemmas that proofs name, {after:.0%} are in the first 4, from {before:.0%}"
    )
    fitted([each for file in files for each in file]).save(folder / "fitting.json")


async def _examples(workspace: Workspace) -> AsyncGenerator[tuple[Floats, Floats]]:
    engine, library, text = workspace.engine, workspace.resources.library, Text(workspace.text)
    await library.imported
    proofs = 0
    async for index, outline in commands(engine):
        theorem = next((each for each in outline.declares if each.proof), None)
        if theorem is None or outline.has_sorry:
            continue
        if (proofs := proofs + 1) > _MOST_PROOFS:
            return
        steps, child = await engine.steps(index, states=True)
        if not steps:
            continue
        hole = Hole(Site("tactic", steps[0].start, steps[0].stop), theorem.name, (), index)
        view = await library.view(hole, steps[0].facts)
        for step in steps[:: -(-len(steps) // _STEPS_A_PROOF)]:
            if not (cited := set(view.names.cited(lines_ahead(text, step)))):
                continue
            ranked = Context(Goal.parse(step.goal), step.facts, view, frozenset()).ranked
            names, at = [p.full_name for p in ranked], Handle(child, step.groups[0].state)
            found = await engine.inspect(at, "fits", list[wire.Fit], _SECONDS, lemmas=names)
            if found is not None and ranked:
                named = np.array([[name in cited] for name in names], np.float32)
                yield fits.matrix(ranked, found).astype(np.float32), named
        engine.drop(Handle(child, group.state) for step in steps for group in step.groups)
