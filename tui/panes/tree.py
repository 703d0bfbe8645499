"""The proof tree: the person's line as a script, with what else was tried folded under it."""

from textual.content import Content

from ...core.proof.nodes import Edge, Node
from ...core.proof.tree import Tree
from ..text.layout import muted, spread, styled
from ..text.lean import lean_line, tactic_line
from ..text.outcomes import goal_badge, step_badge
from ..widgets.pane import Rows
from .outline import Outline, Row


class TreePane(Rows[Row]):
    def __init__(self) -> None:
        super().__init__("tree", "Proof")
        self.outline = Outline(Tree())
        self._cursor: Node | None = None
        self._is_marked = True

    def draw(self, cursor: Node, is_marked: bool = True) -> None:
        """The highlight follows the cursor, except while the person moves about in here."""
        follow = cursor is not self._cursor or not self.has_focus
        self._cursor, self._is_marked = cursor, is_marked
        rows, here = self.outline.rows(cursor), Row("goal", cursor)
        self.show(rows, rows.index(here) if follow and here in rows else None)

    def action_unfold(self) -> None:
        if row := self.current:
            if row.kind == "goal" and row.node in self.outline.collapsed:
                self.outline.collapsed.remove(row.node)
            else:
                self.outline.opened[row] = True
            self._redraw()

    def action_fold(self) -> None:
        """With nothing left to fold, it goes to the row above in the tree."""
        if (row := self.current) is None:
            return
        outline = self.outline
        if outline.is_open(row):
            outline.opened[row] = False
        elif row.kind == "goal" and row.edge and row.node not in outline.collapsed:
            outline.collapsed.add(row.node)
        else:
            above = (i for i in range(self.index, -1, -1) if self.items[i].depth < row.depth)
            self.move(next(above, self.index) - self.index)
        self._redraw()

    def row(self, item: Row, index: int, width: int) -> Content:
        depth = min(item.depth, width // 6)
        margin = styled("│ " * depth if depth == item.depth else "… " + "│ " * (depth - 1), "rule")
        arrow = "▾" if self.outline.is_open(item) else "▸"
        if item.kind == "goal":
            left, right = self._goal(item), _statistics(item.edge or item.node)
        elif item.edge:
            badge = step_badge(self.outline.tree, item.edge)
            unfolds = item.edge.children and badge.glyph == "→"
            tactic = tactic_line(item.edge.tactic)
            left = (muted(arrow) if unfolds else badge.mark) + " "
            left += tactic if item.edge.usable else muted(tactic.plain)
            right = _statistics(item.edge)
        else:
            words = "failed" if item.kind == "failed" else "more"
            left, right = muted(f"{arrow} {item.count} {words}"), Content()
        return spread(margin + left, right, width)

    def _goal(self, row: Row) -> Content:
        node, parts = row.node, list[Content]()
        if node is self._cursor and self._is_marked:
            parts.append(styled("◉", "accent"))
        elif row.edge:
            badge = step_badge(self.outline.tree, row.edge)
            parts.append(muted("•") if badge.glyph == "→" else badge.mark)
        else:
            parts.append(goal_badge(node).mark if not node.closure else muted("○"))
        if row.is_branch and node.goal.case:
            parts.append(styled(node.goal.case.rpartition(".")[2], "keyword"))
        if node.note:
            parts.append(styled(f"✎ {node.note.splitlines()[0][:24]}", "warning"))
        if row.edge is None:
            parts.append(muted(f"⊢ {lean_line(node.goal.target).plain}"))
        else:
            parts.append(tactic_line(row.edge.tactic).stylize("bold"))
            parts += [muted("⋯")] if row.edge.children and node in self.outline.collapsed else []
        return Content(" ").join(parts)

    def _redraw(self) -> None:
        if self._cursor:
            self.draw(self._cursor, self._is_marked)
            self.moved()


def _statistics(part: Edge | Node) -> Content:
    if isinstance(part, Edge) and part.node and part.node.chosen is part:
        return Content()
    if part.visits:
        return muted(f"{part.visits}× {_share(part.value_sum / part.visits)}")
    rated = isinstance(part, Edge) and part.usable and part.run.source != "person"
    return muted(_share(part.run.score)) if rated and isinstance(part, Edge) else Content()


def _share(value: float) -> str:
    return f"{min(value, 0.99):.2f}"[1:]
