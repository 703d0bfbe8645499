"""One saved session: its tree, the highlighted goal and step, and the timeline."""

import asyncio
import itertools
from collections.abc import Callable

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Static

from ...core.errors import ProofwalkError
from ...core.proof import changes as c
from ...core.proof.goal import Goal
from ...core.store.costs import Costs
from ...core.store.history import History
from ...core.store.moment import Moment
from ...core.store.saved import Saved
from ..screens.page import Page
from ..text.layout import bar, fitted, muted
from ..widgets.pane import TextPane
from . import details
from .outline import Part
from .tree import SavedTree

_LEAPS = 20


class Browser(Vertical):
    def __init__(
        self, page: Page, saved: Saved, resume: Callable[[int], None], back: Callable[[], None]
    ) -> None:
        """`resume` is given the node to go on from."""
        super().__init__()
        self._page, self._resume, self.action_review_back = page, resume, back
        self.history = History(saved)
        self.moment = Moment(self.history)
        self.status = saved.shown_status()
        self.stop = len(self.history.stops) - 1
        self.rows = SavedTree(self.moment)
        self._goal, self._step = TextPane("saved-goal"), TextPane("saved-step", "Step")
        self._timeline = Static(id="timeline")
        self._sought, self._match = "", -1
        self.rows.moved, self.rows.chosen = self._show_details, self.action_review_toggle

    def compose(self) -> ComposeResult:
        yield Horizontal(self.rows, Vertical(self._goal, self._step))
        yield self._timeline

    def on_mount(self) -> None:
        self._show_details()
        self.rows.focus()

    def on_resize(self) -> None:
        self._show_timeline()

    def action_review_continue(self) -> None:
        """From a step, that is at the first goal that it leaves open."""
        part, moment = self.rows.part, self.moment
        leads_on = part.kind == "step" and moment.usable(part.id)
        below = sorted(self.history.children(part.id), key=moment.closed) if leads_on else []
        self._resume(below[0] if below else self.rows.outline.node_of(part))

    def action_review_unfold(self) -> None:
        self.rows.unfold()

    def action_review_fold(self) -> None:
        self.rows.fold()

    def action_review_toggle(self) -> None:
        (self.rows.fold if self.rows.items[self.rows.index].unfolded else self.rows.unfold)()

    def action_review_earlier(self) -> None:
        self._travel(self.stop - 1)

    def action_review_later(self) -> None:
        self._travel(self.stop + 1)

    def action_review_rewind(self) -> None:
        self._travel(self.stop - len(self.history.stops) // _LEAPS - 1)

    def action_review_forward(self) -> None:
        self._travel(self.stop + len(self.history.stops) // _LEAPS + 1)

    def action_review_start(self) -> None:
        self._travel(0)

    def action_review_end(self) -> None:
        self._travel(len(self.history.stops))

    def action_review_find(self) -> None:
        async def submit(text: str) -> None:
            self._sought, self._match = text, -1
            if text:
                await self._find(backwards=False)

        self._page.ask("Find", "Text in a goal, a tactic or a note.", "", submit)

    def action_review_next(self, backwards: bool = False) -> None:
        if self._sought and self._match >= 0:
            self.run_worker(self._find(backwards), group="find", exclusive=True)
        else:
            self.action_review_find()

    def action_review_previous(self) -> None:
        self.action_review_next(backwards=True)

    def action_review_costs(self) -> None:
        self._page.status.say("Adding up…", "muted")
        self.run_worker(self._show_costs(), group="costs", exclusive=True)

    async def _show_costs(self) -> None:
        moment = self.moment
        taken = [moment.run(edge) for _, edge in moment.line() if edge is not None]
        changes = itertools.islice(self.history.saved.changes(), moment.at)
        tried = (change for change in changes if isinstance(change, c.EdgeAdded))
        costs = await asyncio.to_thread(Costs, tried, taken)
        self._page.status.say("")
        heading = f"Where the time went{', up to this moment' * (moment.at < self.history.length)}"
        self._page.open_reader(heading, details.cost_lines(costs, taken))

    async def _find(self, backwards: bool) -> None:
        """A match that is still to come takes the timeline to its end."""
        matches = self.history.find(self._sought, self._match % self.history.length, backwards)
        while (index := await asyncio.to_thread(next, matches, None)) is not None:
            if index >= self.moment.at:
                self.action_review_end()
            if (part := self._part_of(index)) and self.rows.go(part):
                self._match = index
                return
        if self._match < 0:
            raise ProofwalkError(f"No goal, tactic or note has “{self._sought}”.")

    def _travel(self, stop: int) -> None:
        self.stop = max(0, min(stop, len(self.history.stops) - 1))
        self.moment.go(int(self.history.stops[self.stop]))
        self.rows.go(self._part_of(self.moment.at - 1) or Part("goal", self.moment.roots[0]))
        self._show_timeline()

    def _part_of(self, index: int) -> Part | None:
        """The row that a change is about."""
        match change := self.history.change(index):
            case c.NodeAdded():
                return Part("goal", self.history.count(c.NodeAdded, index))
            case c.EdgeAdded():
                edge = self.history.count(c.EdgeAdded, index)
            case c.EdgeMarked() | c.EdgeBanned():
                edge = change.edge
            case c.Iteration() | c.Chosen() if change.edge is not None:
                edge = change.edge
            case c.Unfinished() | c.Verdict():
                return None
            case _:
                return Part("goal", change.node)
        return Part("step", edge) if self.history.edge_nodes[edge] >= 0 else None

    def _show_details(self) -> None:
        part = self.rows.part
        node = self.rows.outline.node_of(part)
        case = Goal.parse(self.moment.goals(node)[0]).case
        self._goal.head(f"Goal · case {case}" if case else "Goal")
        self._goal.show(details.goal_details(self.moment, node))
        edge = part.id if part.kind == "step" else self.moment.chosen(node)
        self._step.head("Step" if part.kind == "step" else "Step taken")
        self._step.show(
            [muted("None.")] if edge is None else details.step_details(self.moment, edge)
        )

    def _show_timeline(self) -> None:
        width, last = self.size.width - 2, len(self.history.stops) - 1
        count = Content(f" {self.stop:>{len(f'{last:,}')},} of {last:,}")
        track = bar(self.stop / last if last else 1, width - count.cell_length)
        event = details.event(self.moment, self.status == "unchecked")
        self._timeline.update(track + count + "\n" + fitted(event, width), layout=False)
