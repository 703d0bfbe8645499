"""The list of saved sessions: filter, rename and delete."""

import time
from collections.abc import Callable
from pathlib import PureWindowsPath

from textual.content import Content

from ...core.errors import ProofwalkError
from ...core.store.records import Summary
from ...core.store.store import Store
from ..screens.page import Page
from ..text.layout import fitted, muted, spread, styled
from ..text.outcomes import STATUSES
from ..text.plain import counted
from ..widgets.pane import Rows

_WIDE = 110


class SessionList(Rows[Summary]):
    def __init__(
        self,
        page: Page,
        store: Store,
        review: Callable[[int], None],
        resume: Callable[[int], None],
        leave: Callable[[], None],
    ) -> None:
        super().__init__("saved-sessions")
        self._page, self._store = page, store
        self._review, self._resume, self._leave = review, resume, leave
        self._filter = ""
        self.chosen = lambda: page.act("review_open")

    def reload(self, at: int | None = None) -> None:
        """The cursor goes to session `at`, or else stays on its line."""
        try:
            every = self._store.sessions()
            self.empty = muted("No session matches." if every else "No session has been saved yet.")
        except ProofwalkError as error:
            every, self.empty = [], muted("The sessions cannot be read.")
            self._page.status.say(str(error), "error")
        found = [each for each in every if each.matches(self._filter)]
        self.show(found, next((i for i, each in enumerate(found) if each.id == at), self.index))
        heading = counted(len(every), "session")
        self.head(f"{len(found):,} of {heading} with “{self._filter}”" if self._filter else heading)

    def row(self, item: Summary, index: int, width: int) -> Content:
        file = item.file if width > _WIDE else PureWindowsPath(item.file).name
        origin = "  imported" if item.imported else "  prove" if item.headless else ""
        about = Content(item.title) + muted(f"  {file}:{item.line}") + styled(origin, "accent")
        left = muted(f"{item.id:>4} ") + fitted(STATUSES[item.status].label, 14) + about
        when = time.strftime("%Y-%m-%d %H:%M", time.localtime(item.updated))
        size = f"{counted(item.nodes, 'goal')}  " if width > _WIDE else ""
        return spread(left, muted(size + when), width)

    def action_review_open(self) -> None:
        if self.current:
            self._review(self.current.id)

    def action_review_resume(self) -> None:
        if self.current:
            self._resume(self.current.id)

    def action_review_filter(self) -> None:
        async def submit(text: str) -> None:
            self._filter, self.index = " ".join(text.split()), 0
            self.reload()

        self._page.ask("Filter", "Words of a name, a file or a status.", self._filter, submit)

    def action_review_rename(self) -> None:
        if (session := self.current) is None:
            return

        async def submit(text: str) -> None:
            self._store.rename(session.id, text)
            self.reload(session.id)

        self._page.ask(f"Name of session {session.id}", "Empty for none.", session.name, submit)

    def action_review_delete(self) -> None:
        if (session := self.current) is None:
            return

        async def submit(text: str) -> None:
            if text.lower() in ("y", "yes"):
                self._store.remove([session.id])
                self.reload()

        heading = f"Delete session {session.id}, {session.title}?"
        self._page.ask(heading, "Type y to delete it for good.", "", submit)

    def action_review_leave(self) -> None:
        if self._filter:
            self._filter = ""
            self.reload(self.current.id if self.current else None)
        else:
            self._leave()
