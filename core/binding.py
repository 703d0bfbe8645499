"""Ties a tree to its hole in a file that may change, and writes the proof there."""

from collections.abc import Callable

from .errors import ProofwalkError
from .lean.holes import numbered
from .lean.relocate import relocate
from .lean.runner import Runner, Unreachable
from .lean.source import ChangedOnDisk, read_source, replace_source
from .proof import changes as c
from .proof.placement import Edit
from .proof.site import Hole
from .proof.tree import Tree
from .suggest.advisor import Advisor
from .workspace import Workspace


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

    @property
    def is_current(self) -> bool:
        home = self._detached or self.workspace
        engine = self._advisor.runner.engine if self._advisor else None
        return engine is home.engine and home.text == self.source

    @property
    def advisor(self) -> Advisor:
        assert self._advisor, "call `attach` first"
        return self._advisor

    @property
    def is_written(self) -> bool:
        return self._written is not None

    async def attach(self, changed: bool = False) -> bool:
        """Catch up with the workspace. True if the hole's surroundings are not what they were."""
        if self.workspace.text == self.source:
            await self._close_detached()
        elif not self._written and (
            hole := await relocate(self.workspace.engine, self.hole, self.source)
        ):
            await self._close_detached()
            self.hole, self.source, changed = hole, self.workspace.text, True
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
        home = self._detached or self.workspace
        self.hole = await numbered(home.engine, self.hole)
        if self._advisor:
            self._advisor.runner.release()
        self._advisor = Advisor(
            Runner(home.engine, self.hole, self._tree), home.resources, self._warn
        )
        await self._advisor.runner.start()
        if changed:
            await self._catch_up(self._advisor)
        return changed

    async def write(self, edit: Edit) -> None:
        """The edit must have been checked against `source`."""
        if self._detached and self._written != self.workspace.text:
            raise ProofwalkError(
                f"The hole is no longer in {self.workspace.path}, so nothing was written."
            )
        new = edit.applied_to(self.source)
        replace_source(self.workspace.path, self._written or self.source, new)
        self._written = new
        await self.workspace.refresh()

    async def unwrite(self) -> None:
        if self._written is None:
            raise ProofwalkError("Nothing has been written.")
        path = self.workspace.path
        if read_source(path) != self._written:
            raise ChangedOnDisk(path)
        replace_source(path, self._written, self.source)
        self._written = None
        await self.workspace.refresh()

    async def close(self) -> None:
        if self._advisor:
            self._advisor.runner.release()
        await self._close_detached()

    async def _catch_up(self, advisor: Advisor) -> None:
        """The person's line is replayed at once; the rest of the tree, as it is needed."""
        tree = self._tree
        advisor.fresh_from = len(tree.edges)
        tree.apply(c.Verdict("open"))
        tree.apply(c.Unfinished(()))
        for node in tree.nodes:
            if node.counterexample is not None:
                tree.apply(c.Refuted(node.id, None))
        for node in tree.line():
            if node.chosen:
                try:
                    await advisor.runner.replay(node.chosen)
                except Unreachable:
                    continue

    async def _close_detached(self) -> None:
        detached, self._detached = self._detached, None
        if detached:
            await detached.close()
