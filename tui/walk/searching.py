"""The search that the person starts and steers."""

from msgspec.structs import replace

from ...core.errors import ProofwalkError
from ...core.proof.changes import Iteration
from ...core.proof.nodes import Node
from ...core.search.attempt import Attempt
from ...core.search.loop import Search
from ...core.settings import STRATEGIES, VALUES, SearchSettings
from ..screens.dialogs import Form, Setting
from ..text.plain import counted
from .station import Station
from .thinking import Thinking


class Searching:
    def __init__(self, station: Station, thinking: Thinking) -> None:
        self._station, self._thinking = station, thinking
        self._settings = station.session.workspace.settings.search
        self._steps_asked = 0
        self.is_running = False
        self.attempt: Attempt | None = None
        self.turn: Iteration | None = None
        """The search's latest."""

    @property
    def search(self) -> Search | None:
        return self.attempt.search if self.attempt and self.is_running else None

    def abandon(self) -> None:
        """End it, and take nothing from it."""
        self._station.jobs.cancel("search")
        self._station.board.tree.outline.watched = ()
        self.is_running, self.attempt, self.turn = False, None, None

    def action_best_first(self) -> None:
        self._start(replace(self._settings, strategy="best-first"))

    def action_mcts(self) -> None:
        self._start(replace(self._settings, strategy="mcts"))

    def action_search(self) -> None:
        now = self._settings
        times = {f"{n} s": float(n) for n in (2, 5, 10, 30, 60, 300, 1800)}
        steps = {"no limit": None} | {str(n): n for n in (10, 100, 1000, 10000)}
        depths = {str(n): n for n in (1, 2, 3, 5, 10, 20, 50)}
        fields = {
            "strategy": Setting("Strategy", {s: s for s in STRATEGIES}, now.strategy),
            "seconds": Setting("Time", times, now.seconds, "pauses do not count"),
            "steps": Setting("Tactics", steps, now.steps, "the most to try"),
            "depth": Setting("Depth", depths, now.depth, "the deepest proof"),
            "value": Setting(
                "Value", {v: v for v in VALUES}, now.value, "rate, vote: a chat model"
            ),
        }
        whole = Setting("Goals", {"this goal": False, "all open": True}, False)
        paused = Setting("Start", {"running": False, "paused": True}, False, "to go step by step")

        def start() -> None:
            self._settings = replace(now, **{name: field.value for name, field in fields.items()})
            self._start(self._settings, bool(whole.value), bool(paused.value))

        page, node = self._station.page, self._station.node
        if node is not self._station.session.cursor:
            self._station.go_to(node)
        self._refuse_if_finished()
        form = Form(page.keymap, "Search", [*fields.values(), whole, paused], "start", start)
        page.app.push_screen(form)

    def action_pause(self) -> None:
        if search := self.search:
            search.resume() if search.paused else search.pause()
            self._station.redraw()

    def action_step(self) -> None:
        self._station.board.suggestions.frozen = False
        if not self.is_running:
            self._start(self._settings, paused=True)
        if search := self.search:
            search.step()
        else:
            self._steps_asked += 1

    def action_stop(self) -> None:
        if search := self.search:
            search.stop()
        elif self.is_running:
            self.abandon()
            self._thinking.start()
        else:
            self._station.focus_suggestions()

    def action_take_proof(self) -> None:
        self._thinking.take_proof()

    def action_background(self) -> None:
        habits = self._station.habits
        habits.background = not habits.background
        self._station.say(f"The background search is {'on' if habits.background else 'off'}.")
        if not self.is_running and not self._station.is_finished:
            self._thinking.start()
        self._station.redraw()

    def _refuse_if_finished(self) -> None:
        if self._station.is_finished:
            raise ProofwalkError("No goal is left to search.")

    def _start(self, settings: SearchSettings, whole: bool = False, paused: bool = False) -> None:
        station = self._station
        if (node := station.node) is not station.session.cursor:
            station.go_to(node)
        self._refuse_if_finished()
        self.abandon()
        self._thinking.stop()
        self.is_running, self._steps_asked = True, 0
        station.board.suggestions.frozen = False
        station.jobs.start("search", self._run(None if whole else node, settings, paused))
        station.redraw()

    async def _run(self, node: Node | None, settings: SearchSettings, paused: bool) -> None:
        station, session = self._station, self._station.session
        try:
            await station.attached()
            self.attempt = attempt = await session.search(node, settings)
            station.board.tree.outline.watched = attempt.search.roots
            if paused:
                attempt.search.pause()
            for _ in range(self._steps_asked):
                attempt.search.step()
            station.hold_saving(False)
            await attempt.run()
        except ProofwalkError:
            self.is_running = False
            station.redraw()
            raise
        self.is_running = False
        search = attempt.search
        effort = f"{counted(search.tried, 'tactic')} in {search.seconds:.1f} s"
        if attempt.proof:
            station.board.tree.outline.watched = ()
            station.say(f"{settings.strategy} found a proof, after {effort}.", "success")
        else:
            station.say(f"No proof: {attempt.message}, after {effort}.", "warning")
            self._thinking.start()
        session.adopt(attempt)
        station.redraw()
