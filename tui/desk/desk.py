"""What the app holds open: the store, the model, and Lean on one file at a time."""

import asyncio
from collections.abc import AsyncGenerator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ...core.errors import ProofwalkError
from ...core.lean.project.lake import Unbuilt
from ...core.lean.relocate import relocate
from ...core.model.client import Model
from ...core.proof.site import Hole
from ...core.settings import Settings
from ...core.shielding import shielded
from ...core.store.moved import find_file
from ...core.store.records import Summary
from ...core.store.store import Store

if TYPE_CHECKING:
    from ...core.session import Session
    from ...core.workspace import Workspace

_LOOKED_AT = 6


class Opened(NamedTuple):
    session: Session
    resumed: int | None
    """The saved session that it continues."""


class Desk:
    def __init__(
        self,
        settings: Settings,
        warn: Callable[[str], None],
        offer: Callable[[Sequence[Unbuilt]], Awaitable[None]],
    ) -> None:
        """`offer` has imports built, or raises."""
        self.settings, self._warn, self.offer = settings, warn, offer
        self.store = Store()
        self.model = Model(settings.model) if "model" in settings.sources else None
        self.workspace: Workspace | None = None
        self.outdated: Workspace | None = None
        """The open file, once its imports have changed. It is then opened anew when next used."""
        self.passed_over: set[int] = set()
        """Saved sessions that opening a hole does not continue."""
        self._opening = asyncio.Lock()

    def saved(self) -> list[Summary]:
        """A store that cannot be read does not keep the person from proving."""
        try:
            return self.store.sessions()
        except ProofwalkError as error:
            self._warn(str(error))
            return []

    async def use(self, path: Path, text: str | None = None) -> Workspace:
        """The file before is closed, so no session on it may be open. `text` stands in for disk."""
        async with self._opening:
            current = self.workspace
            if current and current.path == path and current is not self.outdated:
                return current
            new = await self._open(path, text, offering=True)
            old, self.workspace = self.workspace, new
            if old:
                await shielded(old.close())
            return new

    @asynccontextmanager
    async def visiting(self, path: Path, offering: bool = False) -> AsyncGenerator[Workspace]:
        """A file for a while, leaving the open one open."""
        async with self._opening:
            current = self.workspace
        if current and current.path == path:
            yield current
        else:
            async with await self._open(path, None, offering) as workspace:
                yield workspace

    async def _open(self, path: Path, text: str | None, offering: bool) -> Workspace:
        from ...core.workspace import Workspace

        try:
            return await Workspace.open(path, self.settings, text=text, model=self.model)
        except Unbuilt as need:
            if not offering:
                raise
            await self.offer([need])
        return await self._open(path, text, offering=False)

    async def open(
        self, workspace: Workspace, hole: Hole, source: str, afresh: bool = False
    ) -> Opened:
        """The hole, found in `source`, with its latest saved tree if it has one."""
        from ...core.session import Session

        found = await _now(workspace, hole, source)
        if found is None:
            raise ProofwalkError(f"That hole is no longer in {workspace.path}.")
        saved = [
            summary.id
            for summary in ([] if afresh else self.saved())
            if (summary.file, summary.decl) == (str(workspace.path), found.decl)
            and not (summary.imported or summary.id in self.passed_over)
        ]
        for id in saved[:_LOOKED_AT]:
            place, history = self.store.load(id)
            # A hole that was written leaves others in its place, and its tree is not theirs.
            if place.hole.goals == found.goals and found == await _now(
                workspace, place.hole, place.source
            ):
                session = Session.resume(
                    workspace, place, history, self.store.recorder(id, warn=self._warn)
                )
                try:
                    await session.attached()
                except BaseException:
                    await session.close()
                    raise
                return Opened(session, id)
        return Opened(
            await Session.open(workspace, found, self.store.recorder(warn=self._warn)), None
        )

    async def resume(self, id: int) -> Session:
        """At once, with no Lean yet. Where the file is gone, its saved text stands in."""
        from ...core.session import Session

        place, history = self.store.load(id)
        path = await asyncio.to_thread(find_file, place)
        workspace = await (self.use(path) if path else self.use(Path(place.file), place.source))
        return Session.resume(workspace, place, history, self.store.recorder(id, warn=self._warn))

    async def put_away(self) -> None:
        workspace, self.workspace = self.workspace, None
        if workspace:
            await workspace.close()

    async def close(self) -> None:
        await self.put_away()
        if self.model:
            await self.model.close()
        self.store.close()


async def _now(workspace: Workspace, hole: Hole, source: str) -> Hole | None:
    return hole if source == workspace.text else await relocate(workspace.engine, hole, source)
