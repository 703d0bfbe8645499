"""A place to type Lean, with its colours and its backslash abbreviations."""

from collections.abc import Callable

from rich.style import Style
from rich.text import Text
from textual.app import App
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import Static, TextArea

from ..keys.abbreviations import CURSOR, Abbreviations
from ..text.layout import harmless
from ..text.lean import roles


class Field(TextArea):
    app: App[object]  # pyright: ignore[reportIncompatibleVariableOverride]

    def __init__(self, abbreviations: Abbreviations, hint: str, id: str | None = None) -> None:
        super().__init__(id=id, placeholder=Content(hint), highlight_cursor_line=False)
        self.cursor_blink = False
        self.abbreviations = abbreviations
        self.edited: Callable[[], object] = lambda: None
        """Called after each key or paste, before the next is read."""
        self._backslash: tuple[int, int] | None = None

    def entry(self) -> Horizontal:
        """The field behind its prompt."""
        return Horizontal(Static("›"), self, classes="entry")

    @property
    def before_cursor(self) -> str:
        row, column = self.cursor_location
        return self.document[row][:column]

    @property
    def abbreviation(self) -> str | None:
        """What has been typed of one, after its backslash."""
        if self._backslash is None or self._backslash[0] != self.cursor_location[0]:
            return None
        typed = self.before_cursor[self._backslash[1] :]
        return typed[1:] if typed.startswith("\\") else None

    def fill(self, text: str) -> None:
        self._backslash = None
        self.replace(text, (0, 0), self.document.end)
        self.move_cursor(self.document.end)

    def put(self, text: str, replacing: int = 0) -> None:
        """In the place of the selection, or of so many characters before the cursor."""
        (row, column), end = sorted(self.selection)
        done = self.replace(text, (row, column - replacing), end, maintain_selection_offset=False)
        self.move_cursor(done.end_location)

    def paste(self, text: str) -> None:
        self._backslash = None
        self.put(text.replace("\r\n", "\n").replace("\r", "\n"))

    def type_character(self, character: str) -> None:
        typed = self.abbreviation
        if typed is not None and (keys := self.abbreviations.beginning(typed + character)):
            self.put(character)
            if keys == [typed + character]:
                self.expand_abbreviation()
            return
        self.expand_abbreviation()
        if character == "\\":
            self._backslash = min(self.selection)
        self.put(character)

    def expand_abbreviation(self) -> bool:
        typed, self._backslash = self.abbreviation, None
        if not typed or not (keys := self.abbreviations.beginning(typed)):
            return False
        before, _, after = self.abbreviations.table[keys[0]].partition(CURSOR)
        self.put(before + after, len(typed) + 1)
        self.move_cursor_relative(columns=-len(after))
        return True

    def action_newline(self) -> None:
        """The new line keeps the indent, and goes further in after `by` or `=>`."""
        self.expand_abbreviation()
        line = self.before_cursor
        indent = len(line) - len(line.lstrip(" ·"))
        self.put("\n" + " " * (indent + 2 * line.rstrip().endswith((" by", "=>"))))
        self.edited()

    def action_delete_to_start_of_line(self) -> None:
        """As in a shell: the whole line, and not only its last wrapped part."""
        self.put("", len(self.before_cursor) if self.selection.is_empty else 0)

    def get_line(self, line_index: int) -> Text:
        line, colours = super().get_line(line_index), self.app.current_theme.variables
        line.plain = harmless(Content(line.plain)).plain
        for start, end, role in roles(line.plain):
            line.stylize(Style(color=colours.get(role)), start, end)
        return line
