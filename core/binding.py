"""Ties a tree to its hole in a file that may change, and writes the proof there."""

import contextlib
from collections.abc import Callable
from pathlib import Path

from .errors import ProofwalkError
from .lean.engine import Engine
from .lean.holes import numbered
from .lean.relocate import relocate
from .lean.runner import Runner, Unreachable
from .lean.source import replace_source
from .proof import changes as c
from .proof.placement import Edit
from .proof.site import Hole
from .proof.tree import Tree
from .suggest.advisor import Advisor
from .workspace import Workspace


class HoleGone(ProofwalkError):
    def __init__(self, path: Path) -> None:
        super().__init__(f"The hole is no longer in {path}, so nothing was written.")


class Binding:
    """Where the hole is gone from the file, the work goes on against the text as it last was."""

    def __init__(
        self, workspace: Workspace, hole: Hole, source: str, tree: Tree, warn: Callable[[str], None]
    ) -> None:
        self.workspace, self.hole, self.source = workspace, hole, source
        self._tree, self._warn = tree, warn
        self._advisor: Advisor | None = None
        self._detached: Workspace | None = None
        self._written: str | None = None
        """The file as our last write left it."""
        self._seen: str | None = None
        """The workspace's text when `attach` last ran to its end."""
        self._caught_up: Engine | None = None
        """The Lean that has the tree's root in `source`."""
        self._changed = False
        """The line has yet to be replayed. Like the last two, it outlasts a cancelled `attach`."""

    @property
    def is_current(self) -> bool:
        return self._seen == self.workspace.text and self._caught_up is self._home.engine

    @property
    def advisor(self) -> Advisor:
        assert self._advisor, "call `attach` first"
        return self._advisor

    async def attach(self, changed: bool = False) -> bool:
        """Catch up with the workspace. True if the hole's surroundings are not what they were."""
        text, self._seen = self.workspace.text, None
        if changed:
            self._forget_findings()
        if text == self.source:
            self._written = None
        elif not self._written and (
            hole := await relocate(self.workspace.engine, self.hole, self.source)
        ):
            self.hole, self.source = hole, text
            self._forget_findings()
            await self._close_detached()
        elif self._detached is None:
            shared = self.workspace.resources
            self._detached = await Workspace.open(
                self.workspace.path,
                self.workspace.settings,
                text=self.source,
                model=shared.model,
                notebook=shared.notebook,
                extra_sources=shared.extra_sources,
            )
        if self._caught_up is not self._home.engine:
            await self._catch_up(self._home)
        changed, self._changed, self._seen = self._changed, False, text
        return changed

    async def write(self, edit: Edit) -> None:
        """The edit must have been checked against `source`."""
        old, new = self._written or self.source, edit.applied_to(self.source)
        if old != self.workspace.text:
            raise HoleGone(self.workspace.path)
        replace_source(self.workspace.path, old, new)
        self._written = new
        await self.workspace.refresh()
        # An editor may yet bring back the text that was seen last.
        self._seen = None

    async def unwrite(self) -> None:
        if self._written is None:
            raise ProofwalkError("Nothing has been written.")
        replace_source(self.workspace.path, self._written, self.source)
        self._written = None
        await self.workspace.refresh()

    async def close(self) -> None:
        if self._advisor:
            self._advisor.runner.release()
        await self._close_detached()

    @property
    def _home(self) -> Workspace:
        return self._detached or self.workspace

    def _forget_findings(self) -> None:
        """They were about another text, or another Lean."""
        was_changed, self._changed, self._caught_up = self._changed, True, None
        if was_changed:
            return
        self._tree.apply(c.Verdict("open"))
        self._tree.apply(c.Unfinished(()))
        for node in self._tree.nodes:
            if node.counterexample is not None:
                self._tree.apply(c.Refuted(node.id, None))

    async def _catch_up(self, home: Workspace) -> None:
        """The person's line is replayed at once; the rest of the tree, as it is needed."""
        engine, tree = home.engine, self._tree
        self.hole = await numbered(engine, self.hole)
        if self._advisor:
            self._advisor.runner.release()
        runner = Runner(engine, self.hole, tree)
        self._advisor = Advisor(runner, home.resources, self._warn)
        await runner.start()
        if self._changed:
            self._advisor.fresh_from = len(tree.edges)
            for node in tree.line():
                if node.chosen:
                    with contextlib.suppress(Unreachable):
                        await runner.replay(node.chosen)
        self._caught_up = engine

    async def _close_detached(self) -> None:
        detached, self._detached = self._detached, None
        if detached:
            await detached.close()
