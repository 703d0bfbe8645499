"""What the groups of actions on one session share."""

from collections.abc import Callable
from dataclasses import dataclass

from ...core.proof.nodes import Edge, Node
from ...core.session import Session
from ...core.shielding import shielded
from ..jobs import Jobs
from ..panes.board import Board
from ..screens.page import Page
from .habits import Habits


@dataclass
class Station:
    session: Session
    page: Page
    board: Board
    habits: Habits
    jobs: Jobs
    redraw: Callable[[], None]
    """Soon, and once for many calls."""
    is_browsing: bool = False
    """The person has gone back to a goal of a finished line."""

    @property
    def is_finished(self) -> bool:
        return not self.is_browsing and not self.session.tree.open_nodes()

    @property
    def node(self) -> Node:
        """What an action is about: the highlighted goal in the tree, and otherwise the cursor."""
        row = self.board.tree.current
        return row.node if row and self.page.focused is self.board.tree else self.session.cursor

    @property
    def edge(self) -> Edge | None:
        """The highlighted step."""
        if self.page.focused is self.board.tree:
            return row.edge if (row := self.board.tree.current) else None
        item = self.board.suggestions.current
        return item if isinstance(item, Edge) else None

    def say(self, text: str, role: str = "foreground") -> None:
        self.page.status.say(text, role)

    def key(self, action: str) -> str:
        return self.page.keymap.first(action) or f"`{action}` in the palette"

    def go_to(self, node: Node) -> None:
        self.is_browsing = True
        self.session.select(node)

    def focus_suggestions(self) -> None:
        self.board.zoom(None)
        self.page.set_focus(self.board.suggestions)

    def type(self, text: str | None = None) -> None:
        """Go to the editor, and put the text there."""
        if self.node is not self.session.cursor:
            self.go_to(self.node)
        self.board.zoom(None)
        self.page.set_focus(self.board.editor)
        if text is not None:
            self.board.editor.fill(text)
        self.board.editor.edited()

    def hold_saving(self, held: bool) -> None:
        """A search that nobody asked for is no reason to save a hole that was only looked at."""
        if recorder := self.session.recorder:
            recorder.hold(held)

    async def attached(self) -> None:
        """Lean catches up in full, even if the job that asked is cancelled."""
        await shielded(self.session.attached())
        self.session.workspace.engine.heartbeats = self.habits.heartbeats
