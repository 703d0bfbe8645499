"""Shortens a proof that a search found. Lean runs each change; the final check decides."""

import re
import time
from collections.abc import Sequence

from ..lean.runner import TRUSTED, Runner
from ..proof.goal import IDENTIFIER, split_rename
from ..proof.nodes import Closure, Edge, Node
from ..proof.plan import follow, walk
from ..suggest.lists import entries, keep_entries

_SHORTCUTS = 3


class Tidier:
    def __init__(self, runner: Runner, seconds: float, patience: float = 0.15) -> None:
        """A shorter tactic may take `patience` seconds more than twice the time of the longer."""
        self._runner, self._patience = runner, patience
        self._deadline = time.monotonic() + seconds
        self.plan: dict[Node, Edge] = {}

    async def tidy(self, roots: Sequence[Node]) -> None:
        """Fills `plan`. Whatever the time is too short for stays as it was."""
        await self._share(roots)
        for root in roots:
            await self._shorten(root)
        for step in walk(follow(tuple(roots), self.step)):
            if (
                step.edge
                and step.edge.run.source not in TRUSTED
                and self.step(step.node) is step.edge
            ):
                self.plan[step.node] = await self.trimmed(step.node, step.edge)

    def step(self, node: Node) -> Edge | None:
        return self.plan.get(node, node.proof)

    async def _shorten(self, node: Node) -> None:
        edge = self.step(node)
        if edge is None or edge.run.source in TRUSTED or time.monotonic() > self._deadline:
            return
        edge = await self._skip_step(node, edge)
        for child in edge.children:
            await self._shorten(child)
        self.plan[node] = await self._merge_branches(node, edge)

    async def trimmed(self, node: Node, edge: Edge) -> Edge:
        """Without the lemmas that it does not need: runs of them are dropped, ever shorter."""
        needed, best = entries(edge.tactic), edge.tactic
        size = len(needed)
        while size:
            for run in [needed[start : start + size] for start in range(0, len(needed), size)][
                ::-1
            ]:
                fewer = [entry for entry in needed if entry not in run]
                shorter = _without_idle_rename(keep_entries(edge.tactic, lambda _, e: e in fewer))  # noqa: B023
                if await self._does_the_same(node, shorter, edge):
                    needed, best = fewer, shorter
            size = min(size // 2 + (size > 2 and size % 2), len(needed))
        return await self._instead(node, best, edge) or edge

    async def _share(self, roots: Sequence[Node]) -> None:
        """Where one `sorry` stands for several goals, one tactic for all of them reads best."""
        closers = [root.proof for root in roots if root.proof and not root.proof.children]
        for closer in sorted(closers, key=lambda edge: len(edge.tactic)) if len(roots) > 1 else ():
            edges = [await self._instead(root, closer.tactic, closer) for root in roots]
            if all(edge and not edge.children for edge in edges):
                self.plan = {root: edge for root, edge in zip(roots, edges, strict=True) if edge}
                return

    async def _skip_step(self, node: Node, edge: Edge) -> Edge:
        """A later tactic may do without this one."""
        later: list[Edge] = []
        below = list(edge.children)
        while below and len(later) < _SHORTCUTS:
            if step := below.pop(0).proof:
                later += [step] if len(edge.children) == 1 or not step.children else []
                below += step.children
        for step in reversed(later):
            if shorter := await self._instead(node, step.tactic, step):
                return shorter
        return edge

    async def _merge_branches(self, node: Node, edge: Edge) -> Edge:
        steps = map(self.step, edge.children)
        closers = [step for step in steps if step and not step.children]
        if not 1 < len(closers) == len(edge.children) or re.search(r"\n|\?_$", edge.tactic):
            return edge
        if len({closer.tactic for closer in closers}) == 1 and not entries(closers[0].tactic):
            return edge
        for closer in sorted(closers, key=lambda closer: -len(closer.tactic))[:2]:
            if "\n" not in closer.tactic and not split_rename(closer.tactic)[0]:
                merged = await self._instead(
                    node, f"{edge.tactic} <;> {closer.tactic}", closer, len(closers)
                )
                if merged:
                    return merged
        return edge

    def _seconds(self, like: Edge, times: int = 1) -> float:
        return min(self._patience + 2 * times * like.run.seconds, self._deadline - time.monotonic())

    async def _does_the_same(self, node: Node, tactic: str, edge: Edge) -> bool:
        if (seconds := self._seconds(edge)) <= 0.02:
            return False
        outcome = await self._runner.preview(node, tactic, False, seconds)
        same = [group.shape for group in outcome.subgoals] == [
            child.shape for child in edge.children
        ]
        return (
            outcome.status == "ok"
            and same
            and self._runner.tree.unfinished.isdisjoint(set(outcome.uses) - set(edge.run.uses))
        )

    async def _instead(self, node: Node, tactic: str, like: Edge, times: int = 1) -> Edge | None:
        """The tactic's edge at the node, if that is as far closed as the node is."""
        edge = node.edges.get(tactic)
        if edge is None and (seconds := self._seconds(like, times)) > 0.02:
            edge, _ = await self._runner.attempt(
                node, tactic, seconds, like.run.source, "tidy", like.run.score
            )
        closure = self._runner.tree.closure(edge) if edge else Closure.OPEN
        return edge if edge and (closure >= node.closure > Closure.OPEN) else None


def _without_idle_rename(tactic: str) -> str:
    names, bare = split_rename(tactic)
    return tactic if set(names) & set(IDENTIFIER.findall(bare)) else bare
