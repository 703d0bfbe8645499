"""One session on the proof screen: it joins the groups of actions, and follows the events."""

import asyncio
from collections.abc import AsyncGenerator, Callable, Mapping
from contextlib import asynccontextmanager

from ...core.events import Event, Moved, Notice
from ...core.proof import changes as c
from ...core.session import Session
from ..jobs import Jobs
from ..panes.board import Board
from ..panes.outline import Outline
from ..screens.page import Page
from .drawing import Drawing
from .editing import Editing
from .goals import Goals
from .habits import Habits
from .lemmas import Lemmas
from .searching import Searching
from .station import Station
from .steps import Steps
from .thinking import Thinking

_FRAME_SECONDS = 0.12
_QUIET_FRAME_SECONDS = 0.4


class Walk:
    def __init__(
        self,
        session: Session,
        page: Page,
        board: Board,
        habits: Habits,
        drawn: Callable[[], object],
    ) -> None:
        self.session = session
        self.station = station = Station(
            session, page, board, habits, Jobs(page.report), self.redraw
        )
        self.thinking = thinking = Thinking(station)
        self.searching = searching = Searching(station, thinking)
        self._goals = Goals(station)
        self._lemmas = Lemmas(station, self.changing)
        self._steps = Steps(station, thinking, searching)
        self._editing = Editing(station, searching, self._lemmas)
        self.drawing = Drawing(
            station, self._goals, self._steps, thinking, searching, self._editing
        )
        self._drawn = drawn
        self._timer: asyncio.TimerHandle | None = None
        self._last_drawn = 0.0
        self._is_changing = self._is_closed = False

    @property
    def has_unwritten_steps(self) -> bool:
        is_begun = any(node.chosen for node in self.session.tree.top.children)
        return is_begun and not self._steps.are_written

    def begin(self) -> None:
        board, page = self.station.board, self.station.page
        board.tree.outline = Outline(self.session.tree)
        board.suggestions.moved = board.tree.moved = self.draw
        board.suggestions.chosen = lambda: page.act("accept")
        board.tree.chosen = lambda: page.act("jump")
        board.editor.edited = self._editing.edited
        self.session.listeners.append(self._heard)
        self._moved()

    def scopes(self) -> Mapping[str, object]:
        board, focused = self.station.board, self.station.page.focused
        if focused is board.editor:
            return {"editor": self._editing, "text": board.editor}
        own = {board.suggestions: "suggestions", board.tree: "tree"}
        return {
            **{scope: self._steps for pane, scope in own.items() if pane is focused},
            "pane": focused,
            "steps": self._steps,
            "search": self.searching,
            "goals": self._goals,
            "lemmas": self._lemmas,
        }

    def draw(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer, self._last_drawn = None, asyncio.get_running_loop().time()
        # On the way out, Textual takes the panes down before the walk is closed.
        if not self._is_closed and self.station.board.tree.is_attached:
            self.drawing.draw()
            self._drawn()
            if (search := self.searching.search) and not search.paused:
                self.redraw()

    def redraw(self, frame: float = _FRAME_SECONDS) -> None:
        """At most once a `frame`."""
        when = self._last_drawn + frame
        if self._timer is None or when < self._timer.when():
            if self._timer:
                self._timer.cancel()
            self._timer = asyncio.get_running_loop().call_at(when, self._draw_in_turn)

    @asynccontextmanager
    async def changing(self) -> AsyncGenerator[None]:
        """Around a change to the file. Lean rests meanwhile, and then the line is replayed."""
        self._is_changing = True
        self.searching.abandon()
        try:
            await self.station.jobs.stop("think", "search", "check", "names", "print", "settle")
            yield
            await self.station.attached()
            self.thinking.forget()
        finally:
            self._is_changing = False
            if not self._is_closed:
                self._moved()

    async def close(self) -> None:
        self._is_closed = True
        self.session.listeners.remove(self._heard)
        board = self.station.board
        board.editor.edited = lambda: None
        await self.station.jobs.close()
        await self.session.close()

    def _draw_in_turn(self) -> None:
        try:
            self.draw()
        except Exception as error:
            self.station.page.report(error)

    def _heard(self, event: Event) -> None:
        match event:
            case Moved():
                self._moved()
                return
            case Notice(text):
                self.station.say(text, "warning")
            case c.Chosen():
                self.station.is_browsing = False
                if self.searching.is_running:
                    self.searching.abandon()
            case c.Iteration() if self.searching.is_running:
                self.searching.turn = event
            case c.EdgeAdded() if (
                not self.station.board.suggestions.listed and event.status == "ok"
            ):
                self.redraw(0)
            case _:
                pass
        is_quiet = self.thinking.attempt is not None and not self.thinking.is_suggesting
        self.redraw(_QUIET_FRAME_SECONDS if is_quiet else _FRAME_SECONDS)

    def _moved(self) -> None:
        station, searching = self.station, self.searching
        self._editing.put_draft_away()
        if not self._is_changing and not searching.is_running:
            if not station.is_finished or not (searching.attempt and searching.attempt.proof):
                searching.abandon()
            self.thinking.stop() if station.is_finished else self.thinking.start()
        if not self._is_changing:
            self._goals.reprint()
            if not self.session.tree.open_nodes() and not station.jobs.running("settle"):
                station.jobs.start("settle", self._settle())
        self.draw()

    async def _settle(self) -> None:
        await self.station.attached()
        verdict = await self.session.settle()
        if verdict.status in ("error", "limit"):
            self.station.say(f"The final check refused a step: {verdict.message}", "error")
