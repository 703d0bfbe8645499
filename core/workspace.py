"""One open Lean file, and what its holes share: Lean, the lemmas, the model and the notebook."""

import asyncio
import itertools
from collections.abc import AsyncGenerator, Mapping
from pathlib import Path
from types import TracebackType

from .errors import ProofwalkError
from .lean.engine import Engine
from .lean.holes import commands, find_holes, first_hole
from .lean.project import Project, find_project
from .lean.source import read_source
from .lean.target import Target
from .lemmas.library import Library
from .model.client import Model
from .paths import data_dir
from .proof.site import Hole
from .settings import Settings
from .shielding import shielded
from .suggest.context import Source
from .suggest.notebook import Notebook
from .suggest.resources import Resources


def own_notebook() -> Notebook:
    return Notebook(data_dir() / "memory.sqlite")


class Workspace:
    def __init__(
        self, engine: Engine, settings: Settings, resources: Resources, owns_model: bool
    ) -> None:
        self.engine, self.settings, self.resources = engine, settings, resources
        self._owns_model = owns_model
        self._refreshing = asyncio.Lock()

    @classmethod
    async def open(
        cls,
        path: Path,
        settings: Settings,
        *,
        text: str | None = None,
        project: Project | None = None,
        model: Model | None = None,
        notebook: Notebook | None = None,
        extra_sources: Mapping[str, Source] | None = None,
    ) -> Workspace:
        """
        Lean starts when it is first needed. `text` stands in for what is on disk, and `project` for
        asking Lake. A `model` that is passed in is shared, and the caller closes it.
        """
        path = path.absolute()
        text = read_source(path) if text is None else text
        project = project or await asyncio.to_thread(find_project, path)
        engine = Engine(path, text, project, settings.limits, settings.engine)
        wanted = "model" in settings.sources
        resources = Resources(
            Library(engine),
            notebook or (own_notebook() if "memory" in settings.sources else Notebook(None)),
            (model or Model(settings.model)) if wanted else None,
            settings.sources,
            extra_sources or {},
        )
        return cls(engine, settings, resources, wanted and model is None)

    @property
    def path(self) -> Path:
        return self.engine.path

    @property
    def text(self) -> str:
        """As Lean last read it."""
        return self.engine.text

    @property
    def notices(self) -> list[str]:
        """Lines that the person should see once. Complete once Lean has started."""
        return self.engine.notices

    def holes(self, target: Target | None = None) -> AsyncGenerator[Hole]:
        return find_holes(self.engine, target or Target(self.path), self.settings.jobs)

    async def first_hole(self, target: Target | None = None, quickly: bool = False) -> Hole:
        return await first_hole(self.engine, target or Target(self.path), quickly)

    async def warm_up(self) -> None:
        """Start Lean, the index of the imports and the model, side by side. Raises if one can't."""
        model = self.resources.model
        lean = asyncio.create_task(self.engine.supervisor.child())
        try:
            await model.start() if model else None
        finally:
            await lean
        _ = self.resources.library.imported

    async def refresh(self) -> bool:
        """Read the file again, and say whether it changed. Holes found before are then void."""
        # Left half done, it would have Lean and the lemmas at different texts.
        return await shielded(self._refresh())

    async def edit(self, text: str) -> bool:
        """Have Lean go on with another text. False, with nothing changed, for other imports."""
        if (kept := await self.engine.edit(text)) is None:
            return False
        self.resources.library.forget_from(kept)
        return True

    async def close(self) -> None:
        await self._close_lean()
        if self._owns_model and self.resources.model:
            await self.resources.model.close()

    async def __aenter__(self) -> Workspace:
        return self

    async def __aexit__(
        self, kind: type | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        await self.close()

    async def _refresh(self) -> bool:
        async with self._refreshing:
            text = read_source(self.path)
            if text == self.text:
                return False
            above = await self._declared_above_the_change(text) if self.resources.refuted else ()
            try:
                is_edited = await self.edit(text)
            except ProofwalkError:
                # Lean does not start on the old text, which is no reason to refuse the new one.
                is_edited = False
            if not is_edited:
                project = await asyncio.to_thread(find_project, self.path)
                await self._close_lean()
                limits, wanted = self.settings.limits, self.settings.engine
                self.engine = Engine(self.path, text, project, limits, wanted)
                self.resources.library = Library(self.engine)
            self.resources.refuted.intersection_update(above)
            return True

    async def _declared_above_the_change(self, text: str) -> list[str]:
        """What is known of these declarations still holds in `text`."""
        pairs = zip(self.text.split("\n"), text.split("\n"), strict=False)
        same_lines = sum(1 for _ in itertools.takewhile(lambda pair: pair[0] == pair[1], pairs))
        names: list[str] = []
        async for _, outline in commands(self.engine):
            if outline.stop.line > same_lines:
                break
            names += (declared.name for declared in outline.declares)
        return names

    async def _close_lean(self) -> None:
        await self.resources.library.close()
        await self.engine.close()
