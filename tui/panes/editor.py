"""The tactic editor: a field with a history and with completion."""

import re
from collections.abc import Sequence

from textual.content import Content
from textual.widgets import Static

from ..desk.history import History
from ..keys.abbreviations import CURSOR, Abbreviations
from ..text.layout import harmless, muted, styled
from ..widgets.field import Field

_WORD = re.compile(r"[\w.'?!✝]*$")


class Editor(Field):
    def __init__(self, abbreviations: Abbreviations, hint: str) -> None:
        super().__init__(abbreviations, hint, "editor")
        self.past = History()
        self.strip = Static(Content(), id="completions")
        self.strip.display = False
        self._completions: Sequence[str] = ()
        self._inserted: str | None = None

    @property
    def word(self) -> str:
        """The part of a name that stands before the cursor."""
        return _WORD.findall(self.before_cursor[-200:])[0]

    @property
    def is_cycling(self) -> bool:
        return self.word == self._inserted

    def offer(self, completions: Sequence[str]) -> None:
        self._completions, self._inserted = completions, None
        self._draw_strip()

    def complete(self) -> None:
        """The first completion, and on each further press the next."""
        if names := self._completions:
            at = names.index(self.word) + 1 if self.is_cycling else 0
            self._inserted = names[at % len(names)]
            self.put(self._inserted, len(self.word))
            self._draw_strip()

    def recall(self, by: int) -> None:
        if self.cursor_at_first_line if by < 0 else self.cursor_at_last_line:
            self.fill(self.past.turn(by, self.text))
        else:
            self.move_cursor_relative(rows=by)

    def _draw_strip(self) -> None:
        if (typed := self.abbreviation) is not None:
            table = self.abbreviations.table
            parts = [
                styled(table[key].replace(CURSOR, ""), "accent") + muted(f" \\{key}")
                for key in self.abbreviations.beginning(typed)[:12]
            ]
        else:
            names = self._completions
            at = names.index(self._inserted) if self._inserted else 0
            parts = [
                Content(name).stylize("reverse") if name == self._inserted else muted(name)
                for name in names[max(0, at - 1) :][:12]
            ]
        self.strip.update(harmless(Content("  ").join(parts)), layout=False)
