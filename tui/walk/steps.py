"""Taking steps, taking them back, and what is done with the script."""

from ...core import inspector
from ...core.errors import ProofwalkError
from ...core.proof.nodes import Edge
from ..desk.clipboard import copy
from ..panes.suggestions import Fold, Offer
from ..text.lean import lean_lines
from ..text.plain import counted
from .searching import Searching
from .station import Station
from .thinking import Thinking


class Steps:
    def __init__(self, station: Station, thinking: Thinking, searching: Searching) -> None:
        self._station, self._thinking, self._searching = station, thinking, searching
        self._session, self._list = station.session, station.board.suggestions
        self._written: str | None = None

    @property
    def are_written(self) -> bool:
        """An editor may have undone the write, and so brought back the text with the hole."""
        session = self._session
        return self._written == session.script() and session.workspace.text != session.source

    def action_accept(self) -> None:
        match item := self._list.current:
            case Offer():
                self._station.page.act(item.action)
            case Fold():
                self.action_failed()
            case Edge() if item.usable:
                self._session.take(item)
            case Edge():
                self.action_edit()
            case None:
                self._station.say("No suggestion has been checked yet.", "muted")

    def action_pick(self, index: int) -> None:
        if index < len(self._list.listed):
            self._session.take(self._list.listed[index])

    def action_more(self) -> None:
        if not self._searching.is_running and not self._station.is_finished:
            self._thinking.start(more=True)
            self._station.redraw()

    def action_failed(self) -> None:
        rows = self._list
        if Fold() in rows.items:
            rows.shows_failed = not rows.shows_failed
            rows.move(rows.items.index(Fold()) - rows.index)
            if rows.shows_failed:
                rows.scroll_lines(rows.index - rows.top)
                rows.move(1)

    def action_rank(self) -> None:
        self._list.frozen = self._list.shows_failed = False
        self._station.redraw()

    def action_type(self) -> None:
        self._station.type()

    def action_edit(self) -> None:
        edge = self._station.edge
        self._station.type(edge.tactic if edge else None)

    def action_undo(self) -> None:
        if not self._session.undo():
            self._station.say("There is no step to take back.", "muted")

    def action_redo(self) -> None:
        if not self._session.redo():
            self._station.say("There is no step to take again.", "muted")

    def action_ban(self) -> None:
        if (edge := self._station.edge) is None or edge.status != "ok":
            self._station.say("Highlight a step that ran, to ban it.", "muted")
            return
        self._session.ban(edge, not edge.banned)
        self._station.say(f"{'Banned' if edge.banned else 'Allowed again'}: {edge.tactic}")
        if search := self._searching.search:
            search.refresh()

    def action_note(self) -> None:
        node = self._station.node

        async def pin(text: str) -> None:
            self._session.note(node, text)

        self._station.page.ask(
            "Note", "It stays with this goal. Empty it to remove it.", node.note, pin
        )

    def action_tree(self) -> None:
        tree = self._station.board.tree
        was_there = self._station.page.focused is tree
        self._station.focus_suggestions()
        if not was_there:
            self._station.page.set_focus(tree)

    def action_jump(self) -> None:
        tree = self._station.board.tree
        if (row := tree.current) is None:
            return
        if row.kind in ("others", "failed"):
            tree.action_fold() if tree.outline.is_open(row) else tree.action_unfold()
            return
        if row.kind == "step" and row.edge and row.edge.usable:
            self._session.take(row.edge)
        else:
            self._station.go_to(row.node)
        self._station.focus_suggestions()

    def action_unfold(self) -> None:
        self._station.board.tree.action_unfold()

    def action_fold(self) -> None:
        self._station.board.tree.action_fold()

    def action_copy(self) -> None:
        script = self._session.script()
        copy(self._station.page.app, script)
        self._station.say(f"Copied {counted(len(script.splitlines()), 'line')} to the clipboard.")

    def action_script(self) -> None:
        self._station.page.open_reader("Script", lean_lines(self._session.script()))

    def action_own_proof(self) -> None:
        self._station.jobs.start("own proof", self._play_own_proof())

    def action_write(self) -> None:
        self._searching.abandon()
        self._station.page.hold_keys()
        self._station.say("Checking the proof against the file…", "muted")
        self._station.jobs.start("write", self._write())

    def action_unwrite(self) -> None:
        self._station.page.hold_keys()
        self._station.jobs.start("write", self._unwrite())

    async def _play_own_proof(self) -> None:
        steps = await inspector.own_proof(self._session)
        if not steps:
            raise ProofwalkError("Its proof could not be taken apart into steps.")
        self._session.take(*steps)
        self._station.go_to(self._session.tree.top.children[0])
        self._station.say(f"Its proof is in the tree: {self._station.key('tree')} goes through it.")

    async def _write(self) -> None:
        with self._station.page.releasing_keys():
            self._thinking.stop()
            await self._station.jobs.stop("think", "search")
            try:
                verdict = await self._session.write()
            finally:
                self._station.redraw()
                if not self._station.is_finished:
                    self._thinking.start()
        self._written = self._session.script()
        name, left = self._session.workspace.path.name, len(self._session.tree.open_nodes())
        if verdict.accepted:
            self._station.say(f"Wrote the proof into {name}.", "success")
        else:
            self._station.say(
                f"Wrote the steps into {name}, with sorry for {counted(left, 'goal')}."
            )
        self._station.redraw()

    async def _unwrite(self) -> None:
        with self._station.page.releasing_keys():
            await self._session.unwrite()
        self._written = None
        self._station.say(f"{self._session.workspace.path.name} is as it was before.")
        self._station.redraw()
