"""The proof tree: the person's line as a script, with what else was tried folded under it."""

from textual.content import Content

from ...core.proof.nodes import Edge, Node
from ...core.proof.tree import Tree
from ..text.layout import muted, share, styled
from ..text.lean import lean_line
from ..text.outcomes import goal_badge, step_badge, step_line, step_row
from ..widgets.pane import Rows
from .outline import Outline, Row

_WIDE = 40


class TreePane(Rows[Row]):
    def __init__(self) -> None:
        super().__init__("tree", "Proof")
        self.outline = Outline(Tree())
        self._cursor: Node | None = None
        self._is_marked = True
        self._unfinished: set[Node] = set()

    def draw(self, cursor: Node, is_marked: bool = True) -> None:
        """The highlight follows the cursor, except while the person moves about in here."""
        follow = cursor is not self._cursor or self.screen.focused is not self
        self._cursor, self._is_marked = cursor, is_marked
        self._unfinished = _unfinished(self.outline.tree)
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
            self.move_to_parent(lambda each: each.depth)
        self._redraw()

    def row(self, item: Row, index: int, width: int) -> Content:
        guides = ("│ " if width >= _WIDE or item.depth == 1 else "│") * item.depth
        most = width // 3
        margin = styled(guides if len(guides) <= most else f"…{guides[1:most]}", "rule")
        arrow = "▾" if self.outline.is_open(item) else "▸"
        if item.kind == "goal":
            left = self._goal(item)
            right = _visits(item.node) if width >= _WIDE and not item.edge else Content()
        elif item.edge:
            badge = step_badge(self.outline.tree, item.edge)
            unfolds = item.edge.children and badge.glyph == "→"
            tactic = step_line(item.edge)
            left = (muted(arrow) if unfolds else badge.mark) + " "
            left += tactic if item.edge.usable else muted(tactic.plain)
            is_rated = item.edge.usable and item.edge.run.source != "person"
            right = _visits(item.edge) or muted(share(item.edge.run.score) if is_rated else "")
        else:
            words = "failed" if item.kind == "failed" else "more"
            left, right = muted(f"{arrow} {item.count} {words}"), Content()
        return step_row(margin + left, item.edge, right, width)

    def _goal(self, row: Row) -> Content:
        node, parts = row.node, list[Content]()
        if node is self._cursor and self._is_marked:
            parts.append(styled("◉", "accent"))
        elif row.edge:
            badge = step_badge(self.outline.tree, row.edge)
            parts.append(
                muted("•") if node in self._unfinished and badge.glyph != "↯" else badge.mark
            )
        else:
            # A goal of the line stays open until the person takes its proof.
            badge = goal_badge(node)
            is_waiting = node.closure and node in self._unfinished
            parts.append(styled("○", badge.role) if is_waiting else badge.mark)
        if row.is_branch and node.goal.case:
            parts.append(styled(node.goal.case.rpartition(".")[2], "keyword"))
        if node.note:
            parts.append(styled(f"✎ {node.note.splitlines()[0][:24]}", "warning"))
        if row.edge is None:
            parts.append(muted(f"⊢ {lean_line(node.goal.target).plain}"))
        else:
            parts.append(step_line(row.edge).stylize("bold"))
            parts += [muted("⋯")] if row.edge.children and node in self.outline.collapsed else []
        return Content(" ").join(parts)

    def _redraw(self) -> None:
        if self._cursor:
            self.draw(self._cursor, self._is_marked)
            self.moved()


def _unfinished(tree: Tree) -> set[Node]:
    """The open goals of the person's line, and the goals of the line above them."""
    found = set(stack := tree.open_nodes())
    while stack:
        for edge in stack.pop().parents:
            if edge.node and edge.node.chosen is edge and edge.node not in found:
                found.add(edge.node)
                stack.append(edge.node)
    return found


def _visits(part: Edge | Node) -> Content:
    return muted(f"{part.visits}× {share(part.value_sum / part.visits)}" if part.visits else "")
