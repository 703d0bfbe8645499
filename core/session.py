"""Work on one hole. The screen and the commands both drive this, and listen to its events."""

import asyncio
import contextlib
import re
import textwrap
from collections.abc import Callable, Iterable
from functools import partial
from types import TracebackType

from .binding import Binding
from .errors import ProofwalkError
from .events import Event, Moved, Notice
from .lean import wire
from .lean.verifier import Finding, reject_culprit, verify
from .plugins import (
    CheckedStrategy,
    OwnStrategy,
    OwnValue,
    checked_settings,
    checked_value,
    head_start,
)
from .proof import changes as c
from .proof.line import Line
from .proof.nodes import Edge, Node
from .proof.plan import Plan, chosen, edges_of, follow
from .proof.script import script
from .proof.site import Hole
from .proof.tree import Tree
from .search.attempt import Attempt
from .search.suggesting import Suggesting
from .settings import SearchSettings
from .store.records import Place, Recorder
from .suggest.advisor import Advisor
from .suggest.notebook import Entry
from .suggest.shortlist import Suggestion, suggestions
from .workspace import Workspace


class Session:
    def __init__(
        self, workspace: Workspace, hole: Hole, source: str, tree: Tree, recorder: Recorder | None
    ) -> None:
        """Use `open` or `resume`."""
        self.workspace, self.tree, self.recorder = workspace, tree, recorder
        self.listeners: list[Callable[[Event], None]] = []
        self._binding = Binding(workspace, hole, source, tree, self._warn)
        self._line: Line | None = None
        self._attaching = asyncio.Lock()
        self._warned: set[str] = set()
        self._chores: set[asyncio.Task[None]] = set()
        self._toolchain_changed = False
        self._saved_verdict: c.Verdict | None = None
        """It is checked again, since an import may have changed."""
        if recorder:
            tree.listeners.append(recorder.record)
        tree.listeners.append(self._emit)

    @classmethod
    async def open(
        cls, workspace: Workspace, hole: Hole, recorder: Recorder | None = None
    ) -> Session:
        """A new tree. A `recorder`, new from the store, saves each change."""
        session = cls(workspace, hole, workspace.text, Tree(), recorder)
        await session.attached()
        return session

    @classmethod
    def resume(
        cls,
        workspace: Workspace,
        place: Place,
        history: Iterable[c.Change],
        recorder: Recorder | None,
    ) -> Session:
        """A saved tree, at once. Lean catches up when it is first needed."""
        session = cls(workspace, place.hole, place.source, Tree(history), recorder)
        session._toolchain_changed = place.toolchain != workspace.engine.project.toolchain.version
        session._saved_verdict = session.tree.verdict
        return session

    @property
    def hole(self) -> Hole:
        return self._binding.hole

    @property
    def source(self) -> str:
        """The text that `hole` stands in."""
        return self._binding.source

    @property
    def line(self) -> Line:
        self._line = self._line or Line(self.tree)
        return self._line

    @property
    def cursor(self) -> Node:
        return self.line.cursor

    @property
    def goals(self) -> list[str]:
        """Those that the person's line leaves open."""
        return [goal for node in self.tree.open_nodes() for goal in node.goals]

    @property
    def verdict(self) -> c.Verdict:
        return self.tree.verdict

    def script(self) -> str:
        """The person's line, with `sorry` at its open goals."""
        top = self.tree.top
        return self.tree.verdict.proof or "\n".join(
            script(top.run.slots[0], follow(top.children, chosen))
        )

    def suggestions(self, node: Node | None = None, prefix: str = "") -> list[Suggestion]:
        """Those that Lean has checked so far."""
        return suggestions(self.tree, node or self.cursor, prefix)

    def select(self, node: Node) -> None:
        self.line.cursor = node
        self._emit(Moved(node))

    def take(self, *edges: Edge) -> None:
        """Take checked steps, at once. `settle` then gives the verdict."""
        assert edges[0].node
        if not all(edge.usable for edge in (*self.tree.path_to(edges[0].node), *edges)):
            raise ProofwalkError("This step, or one above it, has failed or is banned.")
        self.line.take(edges)
        self._line_changed()
        if self.recorder and len(edges) == 1:
            self._chores.add(chore := asyncio.create_task(self._remember(edges[0])))
            chore.add_done_callback(self._chores.discard)

    def undo(self) -> bool:
        return self.line.undo() and self._line_changed()

    def redo(self) -> bool:
        return self.line.redo() and self._line_changed()

    def ban(self, edge: Edge, banned: bool = True) -> None:
        """No search enters a banned step, and no proof uses it."""
        was_taken = edge.node is not None and edge.node.chosen is edge
        self.tree.apply(c.EdgeBanned(edge.id, banned))
        if was_taken and banned and edge.node:
            self.line.cursor = edge.node
            self._line_changed()

    def note(self, node: Node, text: str) -> None:
        self.tree.apply(c.Noted(node.id, text))

    async def attached(self) -> Advisor:
        """Lean, in step with the workspace's text. Every method that needs Lean starts here."""
        async with self._attaching:
            if not self._binding.is_current:
                changed = await self._binding.attach(self._toolchain_changed)
                self._toolchain_changed = False
                if extra := self.workspace.resources.extra_sources:
                    self._binding.advisor.noise = head_start(extra)
                if self.recorder:
                    version = self.workspace.engine.project.toolchain.version
                    self.recorder.move(
                        Place(str(self.workspace.path), self.source, self.hole, version)
                    )
                if changed:
                    self.select(self.line.mended())
            return self._binding.advisor

    async def preview(self, tactic: str, node: Node | None = None) -> wire.Outcome:
        """What a typed tactic would do. The tree stays as it is."""
        runner, node = (await self.attached()).runner, node or self.cursor
        return await runner.preview(
            node, _typed(node, tactic), True, runner.engine.limits.tactic_seconds
        )

    async def attempt(self, tactic: str, node: Node | None = None) -> Edge:
        """Run a typed tactic and add it to the tree, without taking it."""
        runner, node = (await self.attached()).runner, node or self.cursor
        seconds = runner.engine.limits.tactic_seconds
        edge, _ = await runner.attempt(node, _typed(node, tactic), seconds, "person", "person")
        if edge.banned:
            self.ban(edge, False)
        if edge.usable and edge.run.recursive:
            # Only the whole declaration can show that the recursion ends.
            steps = {step.node: step for step in (*self.tree.path_to(node), edge)}
            finding = await self._verify(
                lambda at: steps.get(at, at.chosen if at not in edge.children else None)
            )
            if finding.failed:
                self.tree.apply(c.EdgeMarked(edge.id, "rejected", finding.verdict.message))
        return edge

    async def apply(self, tactic: str, node: Node | None = None) -> Edge:
        """Run a typed tactic, take it if it runs, and settle the verdict. See the edge's status."""
        edge = await self.attempt(tactic, node)
        if edge.usable:
            self.take(edge)
            await self.settle()
        return edge

    async def settle(self) -> c.Verdict:
        """With no goal left, run the final check. A step that it refuses is taken back."""
        await self.attached()
        while not self.tree.open_nodes() and (
            not self.tree.verdict.accepted or self.tree.verdict is self._saved_verdict
        ):
            line = self._taken()
            finding = await self._verify(line.get)
            if line != self._taken():
                continue
            self.tree.mark_unfinished(finding.tainted)
            if finding.failed:
                advisor = await self.attached()
                culprit = await reject_culprit(
                    advisor.runner, line.get, finding, advisor.resources.refuted
                )
                self.select(culprit.node or self.cursor)
            self.tree.apply(finding.verdict)
            break
        return self.tree.verdict

    async def suggest(
        self, node: Node | None = None, prefix: str = "", seconds: float | None = None
    ) -> list[Suggestion]:
        """Have Lean check candidates, each an event as it ends. Calling it again checks more."""
        advisor, node = await self.attached(), node or self.cursor
        settings = self.workspace.settings
        await Suggesting(advisor, node, prefix, settings).run(seconds or settings.suggest_seconds)
        return self.suggestions(node, prefix)

    async def search(
        self,
        node: Node | None = None,
        settings: SearchSettings | None = None,
        jobs: int | None = None,
        *,
        value: OwnValue | None = None,
        strategy: OwnStrategy | None = None,
    ) -> Attempt:
        """A search, ready to `run`: from the node, or by default for all the open goals."""
        roots = (node,) if node else tuple(self.tree.open_nodes())
        own = self.workspace.settings
        return Attempt(
            await self.attached(),
            roots,
            checked_settings(settings) if settings else own.search,
            jobs or own.jobs,
            checked_value(value) if value else None,
            partial(CheckedStrategy, strategy) if strategy else None,
        )

    async def prove(
        self,
        node: Node | None = None,
        settings: SearchSettings | None = None,
        *,
        value: OwnValue | None = None,
        strategy: OwnStrategy | None = None,
    ) -> Attempt:
        """Search, and take the proof if there is one."""
        attempt = await self.search(node, settings, value=value, strategy=strategy)
        await attempt.run()
        self.adopt(attempt)
        return attempt

    def adopt(self, attempt: Attempt) -> None:
        """Take what a finished search found."""
        if attempt.proof and all(edge.usable for edge in attempt.proof):
            self.line.take(attempt.proof)
            self._line_changed()
            same_text = self._binding.is_current and attempt.advisor is self._binding.advisor
            if attempt.finding and same_text and attempt.checked == self._taken():
                self.tree.apply(attempt.finding.verdict)
        elif false := next(
            (n for n in self.tree.top.children if n.counterexample is not None), None
        ):
            example = f": {false.counterexample}" if false.counterexample else ""
            self.tree.apply(c.Verdict("refuted", f"the goal is false{example}"))

    async def write(self) -> c.Verdict:
        """Check the line against the file as it is now, and write it. Open goals get `sorry`."""
        if not (line := self._taken()):
            raise ProofwalkError("No step has been taken, so there is nothing to write.")
        await self.workspace.refresh()
        await self.attached()
        if line != self._taken():
            raise ProofwalkError(
                "The file changed, and a step no longer runs, so nothing was written."
            )
        finding = await self._verify(line.get)
        if finding.failed:
            raise ProofwalkError(
                f"Lean refuses the proof, so nothing was written: {finding.verdict.message}"
            )
        await self._binding.write(finding.edit)
        if line == self._taken():
            self.tree.apply(finding.verdict)
        return finding.verdict

    async def unwrite(self) -> None:
        await self._binding.unwrite()

    async def close(self) -> None:
        """The workspace stays open."""
        await asyncio.gather(*self._chores, return_exceptions=True)
        await self._binding.close()
        if self.recorder:
            self.recorder.close()

    async def __aenter__(self) -> Session:
        return self

    async def __aexit__(
        self, kind: type | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        await self.close()

    def _taken(self) -> dict[Node, Edge]:
        return {
            edge.node: edge
            for edge in edges_of(follow(self.tree.top.children, chosen))
            if edge.node
        }

    async def _verify(self, plan: Plan) -> Finding:
        while True:
            advisor = await self.attached()
            finding = await verify(advisor.runner, plan, advisor.resources.refuted)
            if self._binding.is_current and advisor is self._binding.advisor:
                return finding

    async def _remember(self, edge: Edge) -> None:
        if edge.node and not edge.run.slots and self._binding.is_current:
            with contextlib.suppress(ProofwalkError):
                if facts := await self._binding.advisor.contexts.facts(edge.node):
                    entry = Entry.of(edge.node.goal, facts, edge.tactic, not edge.children)
                    self.workspace.resources.notebook.add([entry])

    def _line_changed(self) -> bool:
        if self.tree.verdict.status not in ("open", "refuted"):
            self.tree.apply(c.Verdict("open"))
        self._emit(Moved(self.cursor))
        return True

    def _warn(self, text: str) -> None:
        if text not in self._warned:
            self._warned.add(text)
            self._emit(Notice(text))

    def _emit(self, event: Event) -> None:
        for listener in self.listeners:
            listener(event)


def _typed(node: Node, tactic: str) -> str:
    """Starting in the first column, however it was indented where it came from."""
    if re.search("[\ud800-\udfff]", tactic):
        raise ProofwalkError("The tactic is not UTF-8.")
    return node.goal.naming(textwrap.dedent(tactic.replace("\r\n", "\n")).strip(), typed=True)
