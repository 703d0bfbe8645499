"""Puts the state of a session on the panes."""

from textual.content import Content

from ...core.proof.nodes import Closure, Edge, Node
from ..panes.suggestions import Offer
from ..text.goals import goals_lines
from ..text.layout import muted, prose, styled
from ..text.lean import script_lines
from ..text.outcomes import counterexample_lines, note_lines, verdict_lines
from ..text.plain import counted
from ..text.source import source_lines
from . import details
from .editing import Editing
from .goals import Goals
from .searching import Searching
from .station import Station
from .steps import Steps
from .thinking import Thinking

_ROOMY = 12


class Drawing:
    def __init__(
        self,
        station: Station,
        goals: Goals,
        steps: Steps,
        thinking: Thinking,
        searching: Searching,
        editing: Editing,
    ) -> None:
        self._station, self._board, self._session = station, station.board, station.session
        self._goals, self._steps, self._editing = goals, steps, editing
        self._thinking, self._searching = thinking, searching
        self.next_hole = "the next hole"
        """Where the person is offered to go once this hole is done."""

    def draw(self) -> None:
        board, session = self._board, self._session
        if finished := self._station.is_finished:
            self._finished()
        else:
            self._goal(session.cursor)
            self._suggestions(session.cursor)
        board.tree.draw(session.cursor, not finished)
        self._progress(session.cursor)
        self._detail()
        if board.script.display:
            board.script.show(script_lines(session.script()))
        if board.source.display:
            board.source.show(*source_lines(session.source, session.hole, 40, 2))

    def _finished(self) -> None:
        session, board = self._session, self._board
        board.goal.head("No goals")
        board.goal.show(verdict_lines(session.tree.verdict))
        offers = [
            ("write", f"Write the proof into {session.workspace.path.name}"),
            ("next_hole", f"Go on to {self.next_hole}"),
            ("copy", "Copy the proof"),
            ("undo", "Take back the last step"),
        ]
        if self._steps.are_written:
            offers = [*offers[1:3], ("unwrite", "Put the file back as it was")]
        board.suggestions.head("Next")
        keymap = self._station.page.keymap
        board.suggestions.offer([Offer(name, keymap.first(name), text) for name, text in offers])

    def _goal(self, node: Node) -> None:
        tree, printed = self._session.tree, self._goals.printed(node)
        open_nodes = tree.open_nodes()
        if node in open_nodes:
            parts = [f"Goal {open_nodes.index(node) + 1} of {len(open_nodes)}"]
        else:
            parts = ["An earlier goal" if node.chosen else "A goal off your line"]
        parts += [f"case {node.goal.case}"] if node.goal.case and len(node.goals) == 1 else []
        parts += [f"{len(printed.hidden)} hidden"] if printed.hidden else []
        self._board.goal.head(" · ".join(parts))
        came = next((e for e in node.parents if e.node and e.node.chosen is e), node.parents[0])
        comparable = came.node if printed.goals == node.goals else None
        lines = goals_lines(printed.goals, comparable and comparable.goals[0], printed.hidden)
        lines += [*counterexample_lines(node.counterexample), *note_lines(node.note)]
        # The target matters most, so a goal that is too long shows its end.
        self._board.goal.show(lines + prose(came.message, "warning"), len(lines) - 1)

    def _suggestions(self, node: Node) -> None:
        rows, key = self._board.suggestions, self._station.key
        is_busy = self._thinking.is_suggesting
        rows.empty = muted(
            "Lean is checking tactics…" if is_busy else f"None yet: {key('more')} asks."
        )
        rows.suggest(self._session.tree, node, self._session.suggestions(node))
        heading = Content("Suggestions") + muted(" · checking…" if is_busy else "")
        if rows.is_outranked:
            heading += styled(f" · one closes it: {key('rank')} re-ranks", "success")
        rows.head(heading)

    def _progress(self, node: Node) -> None:
        station, key = self._station, self._station.key
        own, quiet = self._searching.attempt, self._thinking.attempt
        attempt = own or quiet
        heading = f"Search · {own.search.settings.strategy}" if own else "Background"
        if self._searching.is_running:
            is_paused = own is not None and own.search.paused
            note = styled("‖ paused", "warning") if is_paused else styled("▶ searching", "accent")
            if own and all(root.closure == Closure.CONDITIONAL for root in own.search.roots):
                note += styled(f" ◐ {key('stop')} takes", "warning")
        elif station.is_finished:
            note = styled("✓ found a proof", "success") if own and own.proof else muted("idle")
        elif node.counterexample is not None:
            note = styled("↯ this goal is false", "error")
        elif node.proof and node.chosen is None:
            is_whole = node.closure == Closure.CLOSED
            words = "✓ has a proof" if is_whole else "◐ has a proof"
            note = styled(
                f"{words}: {key('take_proof')} takes it", "success" if is_whole else "warning"
            )
        elif attempt:
            ending = attempt.search.ending
            note = muted("no proof found" if ending and ending != "closed" else "thinking…")
        else:
            note = muted(
                "idle" if station.habits.background else f"off: {key('background')} turns it on"
            )
        self._board.progress.show(heading, attempt.search if attempt else None, note)

    def _detail(self) -> None:
        board, session, tree = self._board, self._session, self._session.tree
        focused = self._station.page.focused
        brief, width = board.detail.size.height < _ROOMY, board.detail.size.width
        row, item, turn = board.tree.current, board.suggestions.current, self._searching.turn
        if focused is board.editor:
            editing = self._editing
            detail = details.of_typed(session.cursor, editing.outcome, editing.is_checking, brief)
        elif focused is board.tree and row:
            detail = (
                details.of_step(tree, row.edge, width, brief)
                if row.kind == "step" and row.edge
                else details.of_goal(row.node)
            )
        elif (search := self._searching.search) and turn and not board.suggestions.frozen:
            detail = details.of_turn(tree, turn, width, search.paused)
        elif self._station.is_finished:
            detail = Content("The proof"), script_lines(session.script())
        elif isinstance(item, Edge):
            detail = details.of_step(tree, item, width, brief)
        else:
            tried = counted(len(session.cursor.edges), "tactic")
            words = (
                f"Lean has run {tried} here. {self._station.key('failed')} shows those that failed."
            )
            detail = Content(), [muted(words)] if item is not None else []
        board.detail.head(detail[0])
        board.detail.show(detail[1])
