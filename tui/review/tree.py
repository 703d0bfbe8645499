"""The pane that draws a saved tree."""

from functools import lru_cache

from textual.content import Content

from ...core.proof.goal import Goal
from ...core.store.moment import Moment, Visits
from ..text.layout import muted, spread, styled
from ..text.lean import tactic_line
from ..text.outcomes import BANNED, STATUSES, Badge
from ..text.plain import counted
from ..widgets.pane import Rows
from .outline import Outline, Part, Row

_ROOMY = 60


def step_badge(moment: Moment, edge: int) -> Badge:
    if moment.banned(edge):
        return BANNED
    if not moment.usable(edge):
        return Badge("✗", moment.outcome(edge)[0], "error")
    if moment.closes(edge):
        return Badge("✓", "closes", "success")
    return Badge("→", counted(len(moment.history.children(edge)), "goal"), "accent")


def goal_badge(moment: Moment, node: int) -> Badge:
    if moment.counterexample(node) is not None:
        return STATUSES["refuted"]
    return Badge("✓", "closed", "success") if moment.closed(node) else STATUSES["open"]


class SavedTree(Rows[Row]):
    def __init__(self, moment: Moment) -> None:
        super().__init__("saved-tree", "Tree")
        self._moment, self.outline = moment, Outline(moment)
        self._drawn = lru_cache(512)(self._draw)
        self.redraw()

    @property
    def part(self) -> Part:
        return self.items[self.index].part

    def redraw(self, at: Part | None = None) -> None:
        self._drawn.cache_clear()
        rows = self.outline.rows()
        self.show(rows, next((i for i, row in enumerate(rows) if row.part == at), 0))
        self.moved()

    def go(self, part: Part) -> bool:
        found = self.outline.reveal(part)
        self.redraw(part)
        return found

    def unfold(self) -> None:
        row = self.items[self.index]
        if row.unfolded:
            self.move(1)
        elif row.unfolded is False or row.repeated:
            self.outline.fold(row.part, True)
            self.redraw(row.part)

    def fold(self) -> None:
        row = self.items[self.index]
        if row.unfolded:
            self.outline.fold(row.part, False)
            self.redraw(row.part)
        else:
            self.move_to_parent(lambda each: each.depth)

    def row(self, item: Row, index: int, width: int) -> Content:
        # Deep in the tree, the margin slides left so that the cursor's row keeps its room.
        step = 2 if width >= _ROOMY else 1
        hidden = max(0, self.items[self.index].depth - width // (4 * step))
        depth = min(item.depth - hidden, width // (2 * step))
        return self._drawn(item, "│".ljust(step) * depth, width)

    def _draw(self, item: Row, guides: str, width: int) -> Content:
        margin = styled(guides, "rule")
        fold = muted({None: "  ", True: "▾ ", False: "▸ "}[item.unfolded])
        label, aside = self._label(item, width)
        return spread(margin + fold + label, muted("as above" if item.repeated else aside), width)

    def _label(self, row: Row, width: int) -> tuple[Content, str]:
        moment, (kind, id) = self._moment, row.part
        if kind == "failures":
            return muted(f"{len(self.outline.failures(id))} failed"), ""
        if kind == "goal":
            note = styled("✎ ", "warning") if moment.note(id) else Content()
            target = " ".join(Goal.parse(moment.goals(id)[0]).target.split())[:300]
            text = styled(f"⊢ {target}", "foreground" if row.on_line else "muted")
            return goal_badge(moment, id).mark + " " + note + text, _figures(moment.node_visits(id))
        run, badge = moment.run(id), step_badge(moment, id)
        label = badge.mark + " " + tactic_line(run.tactic)
        aside = _figures(moment.edge_visits(id)) if moment.usable(id) else badge.word
        if width >= _ROOMY:
            aside = f"{run.source[:12]} {aside:>10}"
        return label.stylize("bold") if row.on_line else label, aside


def _figures(visits: Visits) -> str:
    return f"{visits.times}× {visits.mean:z.2f}" if visits.times else ""
