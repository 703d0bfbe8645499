"""The editor at work: the live check, completions, and running what was typed."""

import asyncio
import contextlib
import re

from textual.content import Content

from ...core import inspector
from ...core.errors import ProofwalkError
from ...core.lean.wire import Outcome
from ...core.proof.nodes import Node
from ..desk.external import edited
from ..text.layout import harmless
from ..text.lean import TACTICS
from .lemmas import Lemmas
from .searching import Searching
from .station import Station

_PAUSE_SECONDS = 0.12
_MODEL_PAUSE_SECONDS = 0.5
_STARTS_A_TACTIC = re.compile(r"(^|[;·|(]|<;>|=>|\b(by|try|repeat|all_goals))\s*$")


class Editing:
    def __init__(self, station: Station, searching: Searching, lemmas: Lemmas) -> None:
        self._station, self._searching, self._lemmas = station, searching, lemmas
        self._editor = station.board.editor
        self._asked: tuple[Node, str] | None = None
        self.outcome: Outcome | None = None
        """Lean's latest word on the text. It is kept until the next, so the pane does not blink."""
        self.is_checking = False

    def edited(self) -> None:
        station, editor = self._station, self._editor
        if not editor.is_cycling:
            self._offer_completions()
        asked = (station.session.cursor, editor.text.strip())
        if asked != self._asked:
            self._asked, self.is_checking = asked, bool(asked[1])
            if asked[1]:
                station.jobs.start("check", self._check(*asked))
            else:
                station.jobs.cancel("check")
                self.outcome = None
            station.redraw()
        self._offer_rest()

    def put_draft_away(self) -> None:
        """Text that was left behind at another goal goes into the history."""
        if self._station.page.focused is not self._editor and (draft := self._editor.text.strip()):
            self._editor.past.add(draft)
            self._editor.fill("")

    def action_run(self) -> None:
        if tactic := self._editor.text.strip():
            self._station.jobs.cancel("check", "names")
            self._station.page.hold_keys()
            self._editor.past.add(tactic)
            self.is_checking = True
            self._station.jobs.start("run", self._run(tactic))
            self._station.redraw()

    def action_complete(self) -> None:
        self._editor.complete()
        self.edited()

    def action_older(self) -> None:
        self._editor.recall(-1)
        self.edited()

    def action_newer(self) -> None:
        self._editor.recall(1)
        self.edited()

    def action_external(self) -> None:
        self._station.type(edited(self._station.page.app, self._editor.text))

    def action_insert_lemma(self) -> None:
        self._lemmas.action_lemmas()

    def action_read_on(self) -> None:
        self._station.board.detail.action_page_down()

    def action_read_back(self) -> None:
        self._station.board.detail.action_page_up()

    def action_leave(self) -> None:
        """It also gives up on a tactic that is still running."""
        self._station.jobs.cancel("check", "names", "run")
        self._asked, self.is_checking = None, False
        self._station.focus_suggestions()

    def _offer_completions(self) -> None:
        editor, goal = self._editor, self._station.session.cursor.goal
        word = editor.word
        before = editor.before_cursor.removesuffix(word)
        is_tactic = _STARTS_A_TACTIC.search(before[-200:]) is not None
        mentioned = re.findall(r"[^\W\d][\w.']+", goal.plain_text()) if word else []
        names = TACTICS if is_tactic else (*reversed(goal.names), *mentioned)
        local = [name for name in dict.fromkeys(names) if name.startswith(word) and name != word]
        editor.offer(local)
        self._station.jobs.cancel("names")
        is_field = "." in word and word.partition(".")[0] in goal.names
        if len(word) > 1 and not (is_tactic or is_field) and editor.abbreviation is None:
            self._station.jobs.start("names", self._add_lemmas(word, local))

    async def _add_lemmas(self, word: str, local: list[str]) -> None:
        await asyncio.sleep(_PAUSE_SECONDS)
        found = await inspector.lemmas_named(self._station.session, word, 30)
        found.sort(key=lambda name: not name.startswith(word))
        if not self._editor.is_cycling:
            self._editor.offer([name for name in dict.fromkeys(local + found) if name != word])

    def _offer_rest(self) -> None:
        """In grey, the rest of the best checked tactic that begins as the text does."""
        editor = self._editor
        text, rest = editor.text, ""
        if text.strip() and editor.cursor_at_end_of_text:
            tactics = (each.edge.tactic for each in self._station.session.suggestions(prefix=text))
            rest = next(
                (t[len(text) :] for t in tactics if t.startswith(text) and "\n" not in t), ""
            )
        editor.suggestion = harmless(Content(rest)).plain

    async def _check(self, node: Node, tactic: str) -> None:
        station = self._station
        await asyncio.sleep(_PAUSE_SECONDS)
        await station.attached()
        self.outcome, self.is_checking = await station.session.preview(tactic, node), False
        station.redraw()
        if "\n" not in tactic and not self._editor.suggestion and not self._searching.is_running:
            await asyncio.sleep(_MODEL_PAUSE_SECONDS)
            with contextlib.suppress(ProofwalkError):
                await station.session.suggest(node, self._editor.text.lstrip(), seconds=1.0)
            self._offer_rest()

    async def _run(self, tactic: str) -> None:
        station = self._station
        with station.page.releasing_keys():
            try:
                await station.attached()
                edge = await station.session.attempt(tactic)
            finally:
                self.is_checking = False
                station.redraw()
            if not edge.usable:
                self.outcome = Outcome(
                    "limit" if edge.status == "limit" else "error", (edge.message,)
                )
                raise ProofwalkError("Lean refuses this tactic. Mend it, or leave with esc.")
            self._editor.fill("")
            self._asked = self.outcome = None
            station.focus_suggestions()
            if search := self._searching.search:
                search.refresh()
                station.say(f"Added to the search: {edge.tactic}")
            else:
                station.session.take(edge)
