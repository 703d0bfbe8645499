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
from .bench import Bench, Habits
from .drawing import Drawing
from .goals import Goals
from .lemmas import Lemmas
from .searching import Searching
from .steps import Steps
from .thinking import Thinking
from .typing import Typing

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
        self.bench = bench = Bench(session, page, board, habits, Jobs(page.report), self.redraw)
        self.thinking = thinking = Thinking(bench)
        self.searching = searching = Searching(bench, thinking)
        self._goals = Goals(bench)
        self._lemmas = Lemmas(bench, self.changing)
        self._steps = Steps(bench, thinking, searching)
        self._typing = Typing(bench, searching, self._lemmas)
        self.drawing = Drawing(bench, self._goals, self._steps, thinking, searching, self._typing)
        self._drawn = drawn
        self._timer: asyncio.TimerHandle | None = None
        self._last_drawn = 0.0
        self._is_changing = self._is_closed = False

    @property
    def has_unwritten_steps(self) -> bool:
        is_begun = any(node.chosen for node in self.session.tree.top.children)
        return is_begun and self._steps.written != self.session.script()

    def begin(self) -> None:
        board, page = self.bench.board, self.bench.page
        board.tree.outline = Outline(self.session.tree)
        board.suggestions.moved = board.tree.moved = self.draw
        board.suggestions.chosen = lambda: page.act("accept")
        board.tree.chosen = lambda: page.act("jump")
        board.editor.edited = self._typing.edited
        self.session.listeners.append(self._heard)
        self._moved()

    def scopes(self) -> Mapping[str, object]:
        board, focused = self.bench.board, self.bench.page.focused
        if focused is board.editor:
            return {"editor": self._typing, "text": board.editor}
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
        if not self._is_closed and self.bench.board.tree.is_attached:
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
            await self.bench.jobs.stop("think", "search", "check", "names", "print", "settle")
            yield
            await self.bench.attached()
            self.thinking.forget()
        finally:
            self._is_changing = False
            if not self._is_closed:
                self._moved()

    async def close(self) -> None:
        self._is_closed = True
        self.session.listeners.remove(self._heard)
        board = self.bench.board
        board.editor.edited = lambda: None
        await self.bench.jobs.close()
        await self.session.close()

    def _draw_in_turn(self) -> None:
        try:
            self.draw()
        except Exception as error:
            self.bench.page.report(error)

    def _heard(self, event: Event) -> None:
        match event:
            case Moved():
                self._moved()
                return
            case Notice(text):
                self.bench.say(text, "warning")
            case c.Chosen():
                self.bench.is_browsing = False
                self.searching.abandon() if self.searching.is_running else None
            case c.Iteration() if self.searching.is_running:
                self.searching.turn = event
            case c.EdgeAdded() if not self.bench.board.suggestions.listed and event.status == "ok":
                self.redraw(0)
            case _:
                pass
        is_quiet = self.thinking.attempt is not None and not self.thinking.is_suggesting
        self.redraw(_QUIET_FRAME_SECONDS if is_quiet else _FRAME_SECONDS)

    def _moved(self) -> None:
        bench, searching = self.bench, self.searching
        self._typing.put_draft_away()
        if not self._is_changing and not searching.is_running:
            if not bench.is_finished or not (searching.attempt and searching.attempt.proof):
                searching.abandon()
            self.thinking.stop() if bench.is_finished else self.thinking.start()
        if not self._is_changing:
            self._goals.reprint()
            if not self.session.tree.open_nodes() and not bench.jobs.running("settle"):
                bench.jobs.start("settle", self._settle())
        self.draw()

    async def _settle(self) -> None:
        await self.bench.attached()
        verdict = await self.session.settle()
        if verdict.status in ("error", "limit"):
            self.bench.say(f"The final check refused a step: {verdict.message}", "error")
