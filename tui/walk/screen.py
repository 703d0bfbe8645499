"""The screen on which one hole is proved."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from textual.app import ComposeResult

from ..keys.abbreviations import Abbreviations
from ..keys.keymap import Keymap
from ..panes.board import Board
from ..screens.keyed import Hints
from ..screens.page import Page

if TYPE_CHECKING:
    from .walk import Walk


class ProofScreen(Page):
    def __init__(self, keymap: Keymap, abbreviations: Abbreviations, holes: object) -> None:
        """`holes` serves the actions that leave the hole."""
        super().__init__(keymap, abbreviations)
        self.board = Board(abbreviations, keymap.first("type"))
        self.walk: Walk | None = None
        self._holes = holes

    def compose(self) -> ComposeResult:
        yield self.title_bar
        yield from self.board.compose()
        yield from (self.status, self.key_bar)

    def scopes(self) -> Mapping[str, object]:
        own: Mapping[str, object] = self.walk.scopes() if self.walk else {}
        return {**own, **({} if "editor" in own else {"holes": self._holes}), "screen": self}

    def hints(self) -> Hints:
        board, walk = self.board, self.walk
        if walk is None:
            return "home", "quit", "help"
        if self.focused is board.editor:
            return (
                "run",
                "leave",
                "complete",
                "newline",
                "older",
                "insert_lemma",
                "external",
                "help",
            )
        if walk.searching.is_running:
            is_paused = walk.searching.search is not None and walk.searching.search.paused
            pause = ("pause", "go on" if is_paused else "pause")
            return "stop", pause, "step", ("type", "add a tactic"), "tree", "ban", "help"
        if self.focused is board.tree:
            moves = ("jump", "unfold", "fold", ("stop", "back"))
            return *moves, "ban", "note", "best_first", "mcts", "undo", "redo", "zoom", "help"
        if self.focused is not board.suggestions:
            return "down", "up", "zoom", "next_pane", ("stop", "back"), "options", "help"
        if walk.station.is_finished:
            return (
                ("accept", "choose"),
                "write",
                "next_hole",
                "undo",
                "tree",
                "home",
                "quit",
                "help",
            )
        return (
            *("accept", "edit", "type", "undo"),
            *(["next_goal"] if len(walk.session.tree.open_nodes()) > 1 else []),
            *(["own_proof"] if walk.session.hole.hide is not None else []),
            *("best_first", "mcts", "write", "tree", "lemmas", "helper", "search", "more"),
            *("copy", "next_hole", "home", "palette", "quit", "help"),
        )

    def paste(self, text: str) -> None:
        if self.walk:
            self.walk.station.type()
            super().paste(text)

    def action_next_pane(self) -> None:
        self.board.zoom(None)
        super().action_next_pane()

    def action_previous_pane(self) -> None:
        self.board.zoom(None)
        super().action_previous_pane()

    def on_mount(self) -> None:
        self.set_focus(self.board.suggestions)

    def on_descendant_focus(self) -> None:
        self.board.editor.strip.display = self.focused is self.board.editor
        if self.walk:
            self.walk.draw()

    def on_resize(self) -> None:
        if self.walk:
            self.walk.redraw()
