"""Hides each chosen proof in its own place, and has the search and each peer prove it again."""

import re
import time
from collections.abc import AsyncGenerator, Container, Sequence
from pathlib import Path

from msgspec.structs import asdict, replace

from ..errors import ProofwalkError
from ..lean.holes import commands, holes_in
from ..lean.source import with_imports
from ..lean.target import Target
from ..lean.wire import Outline
from ..model.client import Model
from ..proof.site import Position
from ..prover import Result, prove_hole
from ..session import Session
from ..settings import Settings
from ..suggest.notebook import Notebook
from ..workspace import Workspace

_SUGGESTS = re.compile(r"\btry\?|\+suggestions")
_SUGGESTER = "Lean.LibrarySuggestions.Default"
_WARM_UP_SECONDS = 120


class Row(Result, kw_only=True):
    prover: str
    """A peer's tactic, or `proofwalk` and the name of its variant."""


class Bench:
    def __init__(
        self,
        variants: dict[str, Settings],
        peers: Sequence[str],
        settings: Settings,
        model: Model,
        done: Container[tuple[str, str]] = (),
    ) -> None:
        """`done` holds the theorem and the prover of each row that exists already."""
        self._variants, self._peers, self._settings, self._done = variants, peers, settings, done
        self._model = model

    async def rows(
        self, name: str, path: Path, text: str, chosen: Sequence[str], start: Position
    ) -> AsyncGenerator[Row]:
        """One prover at a time, so that each has all the cores. The imports end at `start`."""
        for prover, settings in self._variants.items():
            if left := [t for t in chosen if (t, prover) not in self._done]:
                # An empty notebook: the person's own may have learned these very proofs.
                async with await Workspace.open(
                    path, settings, text=text, model=self._model, notebook=Notebook(None)
                ) as workspace:
                    async for session in hidden(workspace, left):
                        yield Row(**asdict(await prove_hole(session, name)), prover=prover)
        for peer in self._peers:
            if left := [t for t in chosen if (t, peer) not in self._done]:
                suggests = _SUGGESTS.search(peer) is not None
                own = with_imports(text, start, [_SUGGESTER]) if suggests else text
                async for row in self._peer(name, path, own, peer, left):
                    yield replace(row, line=row.line - suggests)

    async def _peer(
        self, name: str, path: Path, text: str, tactic: str, left: list[str]
    ) -> AsyncGenerator[Row]:
        limits = replace(self._settings.limits, tactic_seconds=self._settings.search.seconds)
        settings = replace(self._settings, sources=("automation",), limits=limits)
        async with await Workspace.open(path, settings, text=text) as workspace:
            warmed = 0
            async for session in hidden(workspace, left):
                runner = (await session.attached()).runner
                if warmed != workspace.engine.supervisor.starts:
                    # What a tactic sets up on its first use is not timed, as our own index is not.
                    warm_up = f"have : ∀ n : Nat, n - n < n + 1 := by {tactic}"
                    await runner.preview(session.cursor, warm_up, True, _WARM_UP_SECONDS)
                    warmed = workspace.engine.supervisor.starts
                began = time.monotonic()
                edge = await session.apply(tactic)
                verdict, hole = session.tree.verdict, session.hole
                yield Row(
                    file=name,
                    line=hole.line,
                    decl=hole.decl,
                    status=verdict.status if verdict.accepted else "open",
                    proof=verdict.proof or None,
                    seconds=round(time.monotonic() - began, 3),
                    tactics_tried=1,
                    message=edge.message[:200],
                    prover=tactic,
                )


async def theorems(workspace: Workspace, *targets: Target) -> list[str]:
    """
    The finished theorems that are proved `:= by`, and that one of the targets selects. A name or a
    line that selects no declaration at all is a mistake, and is refused.
    """
    found = [(each, o) async for _, o in commands(workspace.engine) for each in o.declares]
    full_names = {declared.name for declared, _ in found}

    def selects(target: Target, name: str, outline: Outline) -> bool:
        if target.line is not None:
            return outline.start.line <= target.line <= outline.stop.line
        if target.decl in full_names:
            return name == target.decl
        return target.decl is None or name.endswith(f".{target.decl}")

    for target in targets:
        if not any(selects(target, declared.name, outline) for declared, outline in found):
            if target.line is not None:
                raise ProofwalkError(f"{target}: no declaration is on this line.")
            if target.decl is not None:
                raise ProofwalkError(f"{target.path} has no declaration named {target.decl}.")
    return [
        declared.name
        for declared, outline in found
        if declared.by_tactics and not outline.has_sorry
        if any(selects(target, declared.name, outline) for target in targets)
    ]


async def hidden(workspace: Workspace, wanted: Container[str]) -> AsyncGenerator[Session]:
    """A session for each theorem, with its proof hidden and nothing left to load."""
    await workspace.warm_up()
    if workspace.settings.sources != ("automation",):
        await workspace.resources.library.imported
    async for index, outline in commands(workspace.engine):
        for declared in outline.declares:
            if declared.name not in wanted or declared.hide is None:
                continue
            for hole in (await holes_in(workspace.engine, index, declared.hide))[:1]:
                async with await Session.open(workspace, hole) as session:
                    yield session
