"""The tactic editor: a field with a history and with completion."""

import contextlib
import re
from collections.abc import Sequence

from textual.content import Content
from textual.widgets import Static

from ...core.paths import data_dir
from ..abbreviations import CURSOR, Abbreviations
from ..text.layout import harmless, muted, styled
from ..widgets.field import Field

_WORD = re.compile(r"[\w.'?!✝]*$")
_KEPT = 500
_SEPARATOR = "\n\f\n"


class History:
    """The tactics that the person has typed, kept from one run to the next."""

    def __init__(self) -> None:
        self._path = data_dir() / "history.txt"
        try:
            text = self._path.read_text(encoding="utf-8", errors="replace")
        except OSError:
            text = ""
        self._entries = [entry for entry in text.split(_SEPARATOR) if entry]
        self._at, self._draft = len(self._entries), ""

    def add(self, tactic: str) -> None:
        self._entries = [*(entry for entry in self._entries if entry != tactic), tactic][-_KEPT:]
        self._at = len(self._entries)
        # A folder that cannot be written costs the history, and not the tactic.
        with contextlib.suppress(OSError):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            self._path.write_text(_SEPARATOR.join(self._entries), "utf-8", "replace")

    def turn(self, by: int, shown: str) -> str:
        """Past the newest entry is the text that was being typed."""
        if self._at == len(self._entries):
            self._draft = shown
        self._at = max(0, min(self._at + by, len(self._entries)))
        return [*self._entries, self._draft][self._at]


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
