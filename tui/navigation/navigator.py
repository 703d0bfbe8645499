"""Takes the person from hole to hole. One session is open at a time, and none while Home shows."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable
from functools import partial
from typing import TYPE_CHECKING

from textual.app import App
from textual.content import Content

from ...core.errors import ProofwalkError
from ...core.lean.build import building_notice, will_build
from ...core.lean.relocate import relocate
from ...core.lean.target import Target
from ...core.shielding import shielded
from ..desk.desk import Desk
from ..desk.listing import Entry, Listing, Mark
from ..desk.scratch import tutorial_path
from ..home.screen import HomeScreen
from ..jobs import Jobs
from ..keys.abbreviations import Abbreviations
from ..keys.keymap import Keymap
from ..screens.page import Page
from ..text.source import docstring
from ..walk.habits import Habits
from ..walk.screen import ProofScreen
from .neighbours import find_neighbour, listed_neighbour
from .title import Title

if TYPE_CHECKING:
    from ...core.session import Session
    from ...core.workspace import Workspace
    from ..walk.walk import Walk


class Navigator:
    def __init__(
        self, app: App[object], desk: Desk, keymap: Keymap, abbreviations: Abbreviations
    ) -> None:
        self.desk, self.listing = desk, Listing(desk)
        self.proof = ProofScreen(keymap, abbreviations, self)
        self.home = HomeScreen(keymap, abbreviations, self.listing)
        self.page: Page = self.home
        self.jobs = Jobs(lambda error: self.page.report(error))
        self.files_changed: Callable[[], object] = lambda: None
        self.file_used: Callable[[Workspace], object] = lambda _: None
        self.unwritten: Session | None = None
        """The session that was left last, if the file lacks its steps."""
        self.listing.changed = self._listed
        self._app, self._habits = app, Habits.of(desk.settings.ui)
        self._title = Title(self.listing, desk.model)
        self._scanned: str | None = None
        self._noticed: set[str] = set()
        self._closing: asyncio.Future[None] | None = None

    def show(self, page: Page) -> None:
        self.page = page
        if page not in self._app.screen_stack:
            while len(self._app.screen_stack) > 1:
                self._app.pop_screen()
            self._app.push_screen(page)

    def go(self, opening: Callable[[], Awaitable[None]]) -> None:
        """If the hole does not open, Home says why."""

        async def go() -> None:
            try:
                with self.page.releasing_keys():
                    await opening()
            except (ProofwalkError, OSError) as error:
                await self.go_home()
                self.home.report(error)

        self.page.hold_keys()
        self.jobs.start("go", go())

    async def open_target(self, target: Target) -> None:
        workspace = await self._leave_for(partial(self.desk.use, target.path.absolute()))
        hole = await workspace.first_hole(target, quickly=True)
        self._begin(*await self.desk.open(workspace, hole, workspace.text))

    async def open_entry(self, entry: Entry, afresh: bool = False) -> None:
        workspace = await self._leave_for(partial(self.desk.use, entry.path))
        await workspace.refresh()
        self._begin(*await self.desk.open(workspace, entry.hole, entry.source, afresh))

    async def open_saved(self, id: int, node: int | None = None) -> None:
        await self.leave()
        await self.jobs.stop("scan")
        session = await self.desk.resume(id)
        self.show(self.proof)
        await self.proof.ready.wait()
        self.proof.board.clear("")
        self._warm_up(session.workspace)
        walk = self._begin(session, None)
        if node is not None:
            walk.station.go_to(session.tree.nodes[node])

    async def reopen(self, session: Session) -> None:
        """The same hole, against imports that have been built anew."""
        workspace = await self._leave_for(partial(self.desk.use, session.workspace.path))
        hole = await relocate(workspace.engine, session.hole, session.source)
        if hole is None:
            raise ProofwalkError("The imports have changed, and that hole is no longer there.")
        self._begin(*await self.desk.open(workspace, hole, workspace.text))
        self.proof.status.say("The imports have changed, and Lean has read them again.", "warning")

    async def go_home(self) -> None:
        await self.leave()
        self.home.saved = self.desk.saved()
        self.show(self.home)
        await self.home.ready.wait()
        self.rescan()
        self._listed()

    async def leave(self) -> None:
        """The session closes in full, even if the job that asked is cancelled."""
        await self.jobs.stop("holes")
        walk, self.proof.walk = self.proof.walk, None
        if walk:
            if entry := self.listing.entry(walk.session):
                verdict = walk.session.tree.verdict
                self.listing.marks[entry] = Mark(verdict.status, verdict.proof or verdict.message)
            self._closing = asyncio.ensure_future(walk.close())
            self.unwritten = walk.session if walk.has_unwritten_steps else None
        if self._closing:
            await shielded(self._closing)

    def rescan(self) -> None:
        """While a hole is open, only its own file is read."""
        walk = self.proof.walk
        paths = [walk.session.workspace.path] if walk else self.listing.files
        self.jobs.start("scan", self.listing.scan(paths))

    def action_home(self) -> None:
        self.jobs.start("go", self.go_home())

    def action_next_hole(self, by: int = 1) -> None:
        if walk := self.proof.walk:
            self.go(partial(self._open_neighbour, walk.session, by))

    def action_previous_hole(self) -> None:
        self.action_next_hole(-1)

    def action_restart(self) -> None:
        if walk := self.proof.walk:
            session = walk.session
            entry = Entry.unlisted(session.workspace.path, session.hole, session.source)
            self.go(partial(self.open_entry, entry, afresh=True))

    async def _open_neighbour(self, session: Session, by: int) -> None:
        await self.jobs.stop("scan")
        if entry := await find_neighbour(self.listing, session, by):
            await self.open_entry(entry)
        elif self.proof.walk and self.proof.walk.station.is_finished:
            await self.go_home()
        else:
            self.proof.status.say("This file has no other hole.", "muted")

    async def _leave_for(self, use: Callable[[], Awaitable[Workspace]]) -> Workspace:
        await self.leave()
        await self.jobs.stop("scan")
        self.show(self.proof)
        await self.proof.ready.wait()
        self.proof.board.clear("Lean is reading the file…")
        self.proof.show_hints()
        workspace = await use()
        toolchain = workspace.engine.project.toolchain
        if will_build(toolchain, self.desk.settings.engine):
            self.proof.board.clear(building_notice(toolchain))
        self._warm_up(workspace)
        return workspace

    def _warm_up(self, workspace: Workspace) -> None:
        async def warm_up() -> None:
            # The session reports the cause, where it matters.
            with contextlib.suppress(ProofwalkError):
                await workspace.warm_up()
            self._title.note_model()
            self._draw_title()
            self._say_notices()

        self.jobs.start("warm", warm_up())
        self.file_used(workspace)

    def _say_notices(self) -> None:
        if walk := self.proof.walk:
            new = [line for line in walk.session.workspace.notices if line not in self._noticed]
            self._noticed.update(new)
            if new:
                self.proof.status.say("\n".join(new), "warning")

    def _begin(self, session: Session, resumed: int | None) -> Walk:
        from ..walk.walk import Walk

        proof, path = self.proof, session.workspace.path
        if path not in self.listing.files:
            self.listing.files = [path]
            self.files_changed()
        lesson = docstring(session.source, session.hole) if path == tutorial_path() else Content()
        proof.board.lesson.update(lesson)
        proof.board.lesson.display = bool(lesson)
        proof.walk = walk = Walk(session, proof, proof.board, self._habits, self._drawn)
        self._scanned = None
        walk.station.focus_suggestions()
        walk.begin()
        if resumed is not None and any(node.chosen for node in session.tree.line()):
            key = walk.station.key("restart")
            proof.status.say(f"This continues session {resumed}. {key} starts afresh.", "muted")
        self._say_notices()
        return walk

    def _drawn(self) -> None:
        """The other holes are looked for once this one has its first suggestion."""
        if walk := self.proof.walk:
            text = walk.session.workspace.text
            is_served = self.proof.board.suggestions.items or not walk.thinking.is_suggesting
            if text != self._scanned and is_served:
                self._scanned = text
                self.rescan()
        self.proof.show_hints()
        self._draw_title()

    def _listed(self) -> None:
        if walk := self.proof.walk:
            workspace = walk.session.workspace
            if following := listed_neighbour(self.listing, walk.session, 1):
                walk.drawing.next_hole = following.hole.decl
            elif self.listing.of(workspace.path, workspace.text) is not None:
                walk.drawing.next_hole = "Home: this file has no other hole"
            walk.redraw()
        elif self.page is self.home and self.home.ready.is_set():
            self.home.draw()
            self._draw_title()

    def _draw_title(self) -> None:
        walk = self.proof.walk
        self.page.title_bar.show(*self._title.of(walk.session if walk else None))
