"""Takes the person from hole to hole. One session is open at a time, and none while Home shows."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable
from functools import partial

from textual.app import App
from textual.content import Content

from ..core.errors import ProofwalkError
from ..core.lean.build import building_notice, will_build
from ..core.lean.holes import sorries_from
from ..core.lean.project.lake import Unbuilt
from ..core.lean.relocate import relocate
from ..core.lean.target import Target
from ..core.proof.site import Hole
from ..core.session import Session
from ..core.workspace import Workspace
from .abbreviations import Abbreviations
from .desk import Desk
from .imports import follow
from .jobs import Jobs
from .keymap import Keymap
from .listing import Entry, Listing, Mark
from .scratch import tutorial_path
from .screens.home import HomeScreen
from .screens.page import Page
from .screens.proof import ProofScreen
from .text.layout import muted, styled
from .text.source import docstring
from .walk.station import Habits
from .walk.walk import Walk

_LISTING_SECONDS = 0.1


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
        self.unwritten: Session | None = None
        """The session that was left last, if the file lacks its steps."""
        self.listing.changed = self._listed
        self._app, self._habits = app, Habits.of(desk.settings.ui)
        self._model = muted("model …") if desk.model else muted("no model")
        self._scanned: str | None = None
        self._followed: Workspace | None = None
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
            except ProofwalkError as error:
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
            if entry := self._entry(walk.session):
                verdict = walk.session.tree.verdict
                self.listing.marks[entry] = Mark(verdict.status, verdict.proof or verdict.message)
            self._closing = asyncio.ensure_future(walk.close())
            self.unwritten = walk.session if walk.has_unwritten_steps else None
        if self._closing:
            await asyncio.shield(self._closing)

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
        if entry := await self._find_neighbour(session, by):
            await self.open_entry(entry)
        elif self.proof.walk and self.proof.walk.station.is_finished:
            await self.go_home()
        else:
            self.proof.status.say("This file has no other hole.", "muted")

    async def _find_neighbour(self, session: Session, by: int) -> Entry | None:
        """Listing a file takes all its proofs. Where that is slow, the next `sorry` will do."""
        workspace = session.workspace
        try:
            await asyncio.wait_for(self.listing.scan([workspace.path]), _LISTING_SECONDS)
        except TimeoutError:
            async for hole in sorries_from(workspace.engine, session.hole.command, by):
                if _is_other(session, hole) and _lies_beyond(session, hole, by):
                    return Entry.unlisted(workspace.path, hole, workspace.text)
            await self.listing.scan([workspace.path])
        return self._neighbour(session, by)

    def _neighbour(self, session: Session, by: int) -> Entry | None:
        listed = self.listing.of(session.workspace.path, session.workspace.text) or []
        entries = [entry for entry in listed[::by] if _is_other(session, entry.hole)]
        beyond = (entry for entry in entries if _lies_beyond(session, entry.hole, by))
        return next(beyond, entries[0] if entries else None)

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
            model = self.desk.model
            # The session reports the cause, where it matters.
            with contextlib.suppress(ProofwalkError):
                await workspace.warm_up()
            if model:
                self._model = muted(f"model {model.name} ") + (
                    styled("✓", "success") if model.pid else styled("✗", "error")
                )
            self._draw_title()
            self._say_notices()

        self.jobs.start("warm", warm_up())
        if workspace is not self._followed and workspace.engine.project.setup:
            self._followed = workspace
            self.jobs.start("imports", follow(workspace, partial(self._outdated, workspace)))

    def _say_notices(self) -> None:
        if walk := self.proof.walk:
            new = [line for line in walk.session.workspace.notices if line not in self._noticed]
            self._noticed.update(new)
            if new:
                self.proof.status.say("\n".join(new), "warning")

    async def _outdated(self, workspace: Workspace, need: Unbuilt | None) -> None:
        """The open file's imports are stale or, with no `need`, have been built anew."""
        await self.jobs.finished("go")
        await self.jobs.finished("holes")
        if workspace is not self.desk.workspace:
            return
        self.desk.outdated = workspace
        self.listing.forget(workspace.path)
        if (walk := self.proof.walk) is None:
            await self.jobs.stop("scan")
            await self.desk.put_away()
            self.rescan()
            return
        try:
            await self.desk.offer([need]) if need else None
        except ProofwalkError as error:
            words = error.cause if isinstance(error, Unbuilt) else str(error)
            self.proof.status.say(f"{words}\nYou go on against the old imports.", "warning")
        else:
            if self.proof.walk is walk:
                self.go(partial(self._reopen, walk.session))

    async def _reopen(self, session: Session) -> None:
        workspace = await self._leave_for(partial(self.desk.use, session.workspace.path))
        hole = await relocate(workspace.engine, session.hole, session.source)
        if hole is None:
            raise ProofwalkError("The imports have changed, and that hole is no longer there.")
        self._begin(*await self.desk.open(workspace, hole, workspace.text))
        self.proof.status.say("The imports have changed, and Lean has read them again.", "warning")

    def _begin(self, session: Session, resumed: int | None) -> Walk:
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

    def _entry(self, session: Session) -> Entry | None:
        return self.listing.entry(session.workspace.path, session.hole, session.source)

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
            if following := self._neighbour(walk.session, 1):
                walk.drawing.next_hole = following.hole.decl
            elif self.listing.of(workspace.path, workspace.text) is not None:
                walk.drawing.next_hole = "Home: this file has no other hole"
            walk.redraw()
        elif self.page is self.home and self.home.ready.is_set():
            self.home.draw()
            self._draw_title()

    def _draw_title(self) -> None:
        files, workspace, walk = self.listing.files, self.desk.workspace, self.proof.walk
        place = Content(
            files[0].name if len(files) == 1 else f"{len(files)} files" if files else ""
        )
        state = Content()
        if walk and workspace:
            session = walk.session
            place = muted(f"{workspace.path.name} › ") + Content(session.hole.decl).stylize("bold")
            entries = self.listing.of(workspace.path, session.source) or []
            if entry := self._entry(session):
                place += muted(f"  hole {entries.index(entry) + 1} of {len(entries)}")
            state = muted(f"Lean {workspace.engine.project.toolchain.version}  ") + self._model
        self.page.title_bar.show(place, state)


def _is_other(session: Session, hole: Hole) -> bool:
    return session.source != session.workspace.text or hole != session.hole


def _lies_beyond(session: Session, hole: Hole, by: int) -> bool:
    return (hole.site.start >= session.hole.site.start) == (by > 0)
