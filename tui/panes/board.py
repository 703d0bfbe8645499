"""The panes of the proof screen, and where each stands."""

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Static

from ..keys.abbreviations import Abbreviations
from ..text.layout import muted
from ..widgets.pane import Pane, TextPane
from .editor import Editor
from .progress import ProgressPane
from .suggestions import SuggestionsPane
from .tree import TreePane


class Board:
    def __init__(self, abbreviations: Abbreviations, type_key: str) -> None:
        self.lesson = Static(Content(), id="lesson")
        self.goal = TextPane("goal", "Goal")
        self.suggestions = SuggestionsPane()
        self.detail = TextPane("detail")
        """Tells more about whatever has the focus."""
        self.tree = TreePane()
        self.progress = ProgressPane()
        self.script = TextPane("script", "Script")
        self.source = TextPane("source", "Source")
        self.editor = Editor(abbreviations, f"{type_key} to type a tactic")
        self._body = Horizontal(
            Vertical(self.goal, self.suggestions, self.detail, id="main"),
            Vertical(self.tree, self.script, self.source, self.progress, id="side"),
            id="body",
        )
        self.lesson.display = False

    def compose(self) -> ComposeResult:
        yield from (self.lesson, self._body, self.editor.entry(), self.editor.strip)

    def clear(self, waiting: str) -> None:
        self.goal.head("Goal")
        self.goal.show([muted(waiting)])
        for pane in (self.detail, self.script, self.source):
            pane.show([])
        self.detail.head("")
        self.suggestions.head("Suggestions")
        self.suggestions.empty = Content()
        self.suggestions.offer([])
        self.tree.show([])
        self.progress.show("Search", None, Content())
        self.editor.fill("")

    def zoom(self, pane: Pane | None) -> None:
        self._body.query(Pane).remove_class("-zoomed")
        self._body.set_class(pane is not None, "-zoomed")
        if pane:
            pane.add_class("-zoomed")
