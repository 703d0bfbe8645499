"""The review: a list of saved sessions, and one of them at a time."""

from collections.abc import Mapping
from pathlib import PureWindowsPath
from typing import Protocol, cast

from textual.app import ComposeResult, active_app  # pyright: ignore[reportPrivateImportUsage]
from textual.containers import Vertical
from textual.content import Content

from ...core.errors import ProofwalkError
from ...core.store.history import History
from ...core.store.moment import Moment
from ...core.store.store import Store
from ..keys.abbreviations import Abbreviations
from ..keys.keymap import Keymap
from ..screens.keyed import Hints
from ..screens.page import Page
from ..text.layout import muted
from ..text.outcomes import STATUSES
from ..text.plain import counted
from ..widgets.pane import Pane
from .browser import Browser
from .sessions import SessionList

Continuation = tuple[int, int]
"""A session, and the node of it to go on from."""


class _Host(Protocol):
    keymap: Keymap
    abbreviations: Abbreviations


class ReviewScreen(Page):
    """Dismissed with a `Continuation`, or with None."""

    def __init__(self, store: Store, id: int | None) -> None:
        app = cast(_Host, active_app.get())
        super().__init__(app.keymap, app.abbreviations)
        self._store, self._first = store, id
        self.sessions = SessionList(self, store, self._review, self._resume, self._leave)
        self.browser: Browser | None = None
        self._body = Vertical(self.sessions, id="review")

    def compose(self) -> ComposeResult:
        yield from (self.title_bar, self._body, self.status, self.key_bar)

    def on_mount(self) -> None:
        if self._first is None:
            self._list()
            return
        try:
            self._review(self._first)
        except ProofwalkError as error:
            self._list()
            self.status.say(str(error), "error")

    def scopes(self) -> Mapping[str, object]:
        if (browser := self.browser) is None:
            return {"saved": self.sessions, "pane": self.sessions, "screen": self}
        pane = self.focused if isinstance(self.focused, Pane) else browser.rows
        return {"history": browser, "timeline": browser, "pane": pane, "screen": self}

    def hints(self) -> Hints:
        if self.browser is None:
            names = "open", "resume", "filter", "rename", "delete", "leave"
        else:
            names = "earlier", "later", "continue", "find", "costs", "back", "toggle", "next"
        return *(f"review_{name}" for name in names), "help"

    def _list(self, at: int | None = None) -> None:
        if self.browser:
            self.browser.remove()
        self.browser, self.sessions.display = None, True
        self.sessions.reload(at)
        self.set_focus(self.sessions)
        self.title_bar.show(Content("Review"), Content())

    def _review(self, id: int) -> None:
        saved = self._store.read(id)
        browser = Browser(self, saved, lambda node: self._leave((id, node)), lambda: self._list(id))
        self.browser, self.sessions.display = browser, False
        self.set_focus(None)
        self._body.mount(browser)
        place = saved.place
        file = f"{PureWindowsPath(place.file).name}:{place.hole.line}"
        self.title_bar.show(
            muted(f"Review {id}  {file} › ") + Content(saved.name or place.hole.decl),
            muted(f"{counted(saved.nodes, 'goal')}  ") + STATUSES[browser.status].label,
        )

    def _resume(self, id: int) -> None:
        moment = Moment(History(self._store.read(id)))
        left = (node for node, edge in moment.line() if edge is None)
        self._leave((id, next(left, moment.roots[0])))

    def _leave(self, continuation: Continuation | None = None) -> None:
        self.dismiss(continuation)
