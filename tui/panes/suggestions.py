"""The checked tactics of one goal, or once no goal is left, what can be done next."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from textual.content import Content

from ...core.proof.nodes import Edge, Node
from ...core.proof.tree import Tree
from ..text.layout import bar, fitted, muted, share, styled
from ..text.outcomes import step_badge, step_line, step_row
from ..text.plain import counted
from ..widgets.pane import Rows

if TYPE_CHECKING:
    from ...core.suggest.shortlist import Suggestion

_CLOSERS = 4
_NARROW, _WIDE = 44, 64
_SHORT = {"automation": "auto", "structure": "struct", "premises": "lemma", "person": "you"}


class Offer(NamedTuple):
    action: str
    key: str
    text: str


class Fold(NamedTuple):
    """The row that stands for the failed tactics."""


Item = Edge | Offer | Fold


class SuggestionsPane(Rows[Item]):
    def __init__(self) -> None:
        super().__init__("suggestions", "Suggestions")
        self.frozen = False
        """Once the person has begun to choose, new rows go below the old."""
        self.shows_failed = False
        self.is_outranked = False
        """A closing tactic has arrived, and waits below the frozen rows."""
        self.listed: list[Edge] = []
        self._scores: dict[Edge, float] = {}
        self._failed: list[Edge] = []
        self._tree = Tree()
        self._node: Node | None = None

    def move(self, by: int) -> None:
        self.frozen = self.frozen or bool(self.listed)
        super().move(by)

    def offer(self, offers: Sequence[Offer]) -> None:
        self.listed, self._node = [], None
        self.set_class(bool(offers), "-offers")
        was = [item.action for item in self.items if isinstance(item, Offer)]
        self.show(offers, self.index if was == [offer.action for offer in offers] else 0)

    def suggest(self, tree: Tree, node: Node, ranked: Sequence[Suggestion]) -> None:
        self.remove_class("-offers")
        if node is not self._node:
            self._tree, self._node, self.frozen, self.shows_failed = tree, node, False, False
        self._scores = (self._scores if self.frozen else {}) | dict(ranked)
        # A goal that is easy has dozens of closers, which would bury every other kind of step.
        spare = [edge for edge, _ in ranked if not edge.children][_CLOSERS:]
        order = [edge for edge, _ in ranked if edge not in spare] + spare
        kept = [edge for edge in self.listed if edge.usable] if self.frozen else []
        self.listed = list(dict.fromkeys(kept + order))
        self.is_outranked = bool(order and not order[0].children and self.listed[0].children)
        self._failed = [edge for edge in node.edges.values() if not edge.usable]
        fold: list[Item] = [Fold()] if self._failed else []
        items = [*self.listed, *fold, *(self._failed if self.shows_failed else ())]
        self.show(items, None if self.frozen or self.shows_failed else 0)

    def row(self, item: Item, index: int, width: int) -> Content:
        if isinstance(item, Offer):
            return styled(f"{item.key:2} ", "accent").stylize("bold") + item.text
        if isinstance(item, Fold):
            arrow = "▾" if self.shows_failed else "▸"
            return muted(f"  {arrow} {counted(len(self._failed), 'tactic')} failed")
        badge = step_badge(self._tree, item)
        digit = muted(f"{index + 1} " if item.usable and index < 9 else "  ")
        right = fitted(styled(badge.word, badge.role), 9)
        if width >= _NARROW:
            right += self._standing(item, badge.role, width >= _WIDE)
        return step_row(digit + badge.mark + " " + step_line(item), item, right, width)

    def _standing(self, edge: Edge, role: str, is_wide: bool) -> Content:
        """Its score and its source."""
        score, source = self._scores.get(edge, 0.0), edge.run.source
        rating = (bar(score, 5, role) + " " if is_wide else Content()) + muted(f"{share(score)} ")
        name = (
            fitted(muted(source), 10) if is_wide else fitted(muted(_SHORT.get(source, source)), 6)
        )
        return (rating if edge.usable else Content(" " * rating.cell_length)) + name
