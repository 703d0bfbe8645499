"""Runs tactics at the nodes of a tree. A lost proof state is made again from tactic text."""

import asyncio
import contextlib
import re
import time
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Sequence

from ..errors import ProofwalkError
from ..proof import changes as c
from ..proof.nodes import Edge, Node
from ..proof.site import Hole
from ..proof.tree import Tree, ancestors, goal_key
from . import wire
from .engine import Engine, Handle
from .supervisor import Restarted

TRUSTED = ("person", "author")
"""Tactics that the person typed, or that stand in their file, may run code and use `sorry`."""

_LIVE_STATES = 600
_REPLAYS = 4
_SHORT_MESSAGE = 400
_OTHER_GOALS = "it now leaves other goals"
_ASKS = re.compile(
    r"(rename_i [^;]*; )?(exact|apply|simp|simp_all|simpa|rw|try|aesop|grind)\?[^;\n]*"
)
_ANSWER = re.compile(r"Try this:\s*(?:\[apply\] )?(.+?)(?:\n\s*-- .*)?", re.DOTALL)


class Unreachable(ProofwalkError):
    """A step above the node no longer runs."""


class Runner:
    def __init__(self, engine: Engine, hole: Hole, tree: Tree) -> None:
        self.engine, self.hole, self.tree = engine, hole, tree
        self._states: OrderedDict[Node, Handle] = OrderedDict()
        self._replaying = asyncio.Lock()
        self._alone = asyncio.Lock()

    async def start(self) -> None:
        """Give an empty tree its root, or bring an old root up to date with the source."""
        scan, child = await self.engine.scan(self.hole.command, self.hole.hide)
        site = self.hole.site
        found = next(
            (
                h
                for h in scan.holes
                if (h.start, h.kind, h.block) == (site.start, site.kind, site.block)
            ),
            None,
        )
        self.engine.drop(
            Handle(child, g.state) for h in scan.holes if h is not found for g in h.groups
        )
        if found is None:
            raise Unreachable(f"Lean no longer reaches the hole at line {self.hole.line}.")
        tree = self.tree
        if not tree.edges or len(tree.top.children) != len(found.groups):
            roots = [tree.node_for(group.goals, group.shape) for group in found.groups]
            tree.apply(
                c.EdgeAdded(None, "", children=tuple(n.id for n in roots), slots=(found.slot,))
            )
        elif tree.top.run.slots != (found.slot,):
            tree.apply(c.EdgeAdded(None, "", children=tree.top.run.children, slots=(found.slot,)))
        self._keep(tree.top.children, found.groups, Handle(child, 0), restate=True)

    def release(self) -> None:
        self.engine.drop(self._states.values())
        self._states.clear()

    async def preview(self, node: Node, tactic: str, typed: bool, seconds: float) -> wire.Outcome:
        """Run a tactic, and leave the tree as it is."""
        outcome, at = await self._run(node, tactic, typed, seconds)
        self._keep((), outcome.subgoals, at)
        return outcome

    async def attempt(
        self, node: Node, tactic: str, seconds: float, source: str, by: str, score: float = 1.0
    ) -> tuple[Edge, wire.Outcome]:
        """Run a tactic and add its edge. One that answers `Try this` gives way to its answer."""
        typed = source in TRUSTED
        began = time.perf_counter()
        outcome, at = await self._run(node, tactic, typed, seconds)
        if answer := _answer(tactic, outcome):
            again, again_at = await self._run(node, answer, False, seconds)
            if again.status == "ok" and len(again.subgoals) == len(outcome.subgoals):
                self._keep((), outcome.subgoals, at)
                tactic, outcome, at = answer, again, again_at
            else:
                self._keep((), again.subgoals, again_at)
        known = node.edges.get(tactic)
        if known and known.status == "ok":
            if not _belies(outcome, known, typed):
                self._keep(known.children, outcome.subgoals, at)
                return known, outcome
            self.tree.apply(c.EdgeMarked(known.id, "stale", _OTHER_GOALS))
        status: c.EdgeStatus = outcome.status
        above = ancestors(node) if outcome.subgoals else []
        if not typed and any(
            group.shape == seen.shape for group in outcome.subgoals for seen in above
        ):
            status = "loop"
        groups = outcome.subgoals if status == "ok" else ()
        children = [self.tree.node_for(group.goals, group.shape, above) for group in groups]
        self._keep(children, outcome.subgoals, at)
        message = "\n".join(outcome.messages).strip()
        change = c.EdgeAdded(
            node.id,
            tactic,
            status,
            tuple(child.id for child in children),
            tuple(hole.slot for hole in outcome.holes),
            message if typed else message[:_SHORT_MESSAGE],
            source,
            by,
            round(score, 4),
            round(time.perf_counter() - began, 4),
            outcome.uses,
            outcome.recursive,
        )
        self.tree.apply(change)
        return node.edges[tactic], outcome

    async def inspect[T](
        self, node: Node, op: str, answer: type[T], seconds: float, **fields: object
    ) -> T | None:
        try:
            return await self._at(
                node, lambda at: self.engine.inspect(at, op, answer, seconds, **fields)
            )
        except Restarted:
            return None

    async def replay(self, edge: Edge) -> None:
        """Run a step again, and mark it stale if it no longer leaves as many goals."""
        assert edge.node
        outcome, at = await self._run(
            edge.node, edge.tactic, edge.run.source in TRUSTED, self.engine.limits.tactic_seconds
        )
        self._replayed(edge, outcome, at)

    async def _run(
        self, node: Node, tactic: str, typed: bool, seconds: float
    ) -> tuple[wire.Outcome, Handle | None]:
        async def run(at: Handle) -> tuple[wire.Outcome, Handle]:
            return await self.engine.run(at, tactic, typed, seconds), at

        try:
            return await self._at(node, run)
        except Restarted as restart:
            return wire.Outcome("limit", (str(restart),)), None

    async def _at[T](self, node: Node, ask: Callable[[Handle], Awaitable[T]]) -> T:
        """
        When Lean ends under several requests, each is tried again alone, so that only the one at
        fault pays. A request is given up on once it has ended Lean twice by itself.
        """
        if self._alone.locked():
            async with self._alone:
                pass
        try:
            return await ask(await self._state(node))
        except Restarted:
            pass
        async with self._alone:
            try:
                return await ask(await self._state(node))
            except Restarted as restart:
                if restart.was_limit:
                    raise
            return await ask(await self._state(node))

    async def _state(self, node: Node) -> Handle:
        if at := self._live(node):
            self._states.move_to_end(node)
            return at
        async with self._replaying:
            for _ in range(_REPLAYS):
                with contextlib.suppress(Restarted):
                    return await self._replay_to(node)
            return await self._replay_to(node)

    def _live(self, node: Node) -> Handle | None:
        at = self._states.get(node)
        return at if at and at.child.alive else None

    async def _replay_to(self, node: Node) -> Handle:
        path: list[Edge] = []
        above = node
        while self._live(above) is None:
            if above in self.tree.top.children:
                await self.start()
                break
            edge = next((e for e in above.parents if e.status in ("ok", "rejected")), None)
            if edge is None or edge.node is None:
                raise Unreachable("A step above this goal no longer runs.")
            path.append(edge)
            above = edge.node
        for edge in reversed(path):
            if edge.node is None or (at := self._live(edge.node)) is None:
                raise Restarted("Lean crashed")
            typed = edge.run.source in TRUSTED
            outcome = await self.engine.run(
                at, edge.tactic, typed, self.engine.limits.tactic_seconds
            )
            if not self._replayed(edge, outcome, at):
                raise Unreachable(f"The step `{edge.tactic}` above this goal no longer runs.")
        if (at := self._live(node)) is None:
            raise Restarted("Lean crashed")
        return at

    def _replayed(self, edge: Edge, outcome: wire.Outcome, at: Handle | None) -> bool:
        slots = tuple(hole.slot.visits for hole in outcome.holes)
        same = len(outcome.subgoals) == len(edge.children) and slots == tuple(
            s.visits for s in edge.run.slots
        )
        if outcome.status == "ok" and same:
            self._keep(edge.children, outcome.subgoals, at, restate=True)
            return True
        self._keep((), outcome.subgoals, at)
        message = "\n".join(outcome.messages) or _OTHER_GOALS
        self.tree.apply(c.EdgeMarked(edge.id, "stale", message))
        return False

    def _keep(
        self,
        nodes: Sequence[Node],
        groups: Sequence[wire.Group],
        at: Handle | None,
        restate: bool = False,
    ) -> None:
        """Hold on to the states that nodes lack, free the rest, and free the longest unused."""
        if at is None:
            return
        spare = [Handle(at.child, group.state) for group in groups[len(nodes) :]]
        for node, group in zip(nodes, groups, strict=False):
            if self._live(node):
                spare.append(Handle(at.child, group.state))
                continue
            self._states[node] = Handle(at.child, group.state)
            if restate and goal_key(node.goals, node.shape) != goal_key(group.goals, group.shape):
                self.tree.apply(c.Restated(node.id, group.goals, group.shape))
        while len(self._states) > _LIVE_STATES:
            spare.append(self._states.popitem(last=False)[1])
        self.engine.drop(spare)


def _belies(outcome: wire.Outcome, known: Edge, typed: bool) -> bool:
    """A time-out says nothing against a step, nor does a refusal of what only a person may run."""
    if outcome.status == "ok":
        return len(outcome.subgoals) != len(known.children)
    return outcome.status == "error" and (typed or known.run.source not in TRUSTED)


def _answer(tactic: str, outcome: wire.Outcome) -> str | None:
    asked = _ASKS.fullmatch(tactic) if outcome.status == "ok" and "?" in tactic else None
    answers = [
        found[1] for message in outcome.messages if (found := _ANSWER.fullmatch(message.strip()))
    ]
    if not asked or len(answers) != 1:
        return None
    return (asked[1] or "") + " ".join(answers[0].split())
