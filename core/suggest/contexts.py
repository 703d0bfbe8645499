"""Asks Lean and the lemma library for what the sources need to know of a node."""

import asyncio
import itertools
import time
from collections import deque

from ..lean import wire
from ..lean.runner import Runner
from ..lemmas.library import Library
from ..lemmas.shelf import RULE, UNFINISHED
from ..lemmas.view import LemmaView
from ..proof.nodes import Node
from .automation import OPTIONAL
from .context import Context
from .fits import guessed

_FACTS_SECONDS, _INDEX_SECONDS, _FORWARD_SECONDS = 5.0, 0.25, 1.0
_FORWARD_LEMMAS = 8
_SPECIAL_DEPTH, _LIKELY = 1, 0.1
"""A theorem that is a special case of another shows it at once, or after one step."""
_LONGEST_HISTORY = 50
_CLOSERS = 4


class Contexts:
    def __init__(self, runner: Runner, library: Library) -> None:
        self.patient = False
        """Wait for the index of the imports, however long it takes, so that a run repeats."""
        self.closers = deque[str](maxlen=_CLOSERS)
        self.seconds: dict[Node, float] = {}
        """How long Lean took to fit the lemmas to a goal, which tells how heavy the goal is."""
        self._runner, self._library = runner, library
        self._view: LemmaView | None = None
        self._has_imports = False
        self._available = frozenset[str]()
        self._lock = asyncio.Lock()

    async def of(self, node: Node) -> Context | None:
        """None where Lean cannot describe the goal in time."""
        if (facts := await self.facts(node)) is None:
            return None
        view = await self.lemmas(node, facts)
        history: list[str] = []
        edge = node.parents[0]
        while edge.node and len(history) < _LONGEST_HISTORY:
            history.append(edge.tactic)
            edge = edge.node.parents[0]
        context = Context(
            node.goal, facts, view, self._available, (*reversed(history),), (*self.closers,)
        )
        lemmas = [premise.full_name for premise in context.ranked]
        began = time.monotonic()
        fits = await self._runner.inspect(
            node, "fits", list[wire.Fit], _FORWARD_SECONDS, lemmas=lemmas
        )
        self.seconds[node] = time.monotonic() - began
        context.fits[:] = guessed(node.goal, context.ranked) if fits is None else fits
        return context

    async def add_consequences(self, node: Node, context: Context) -> None:
        best = context.sound_premises[:_FORWARD_LEMMAS]
        others = (
            p for p in context.ranked if p.has_hypotheses and not p.flags & (UNFINISHED | RULE)
        )
        wanted = [*best, *itertools.islice(others, 2 * _FORWARD_LEMMAS * bool(context.proofs))]
        lemmas = list(dict.fromkeys((p.name, p.full_name) for p in wanted))
        answer = list[wire.Consequence]
        given = await self._runner.inspect(node, "forward", answer, _FORWARD_SECONDS, lemmas=lemmas)
        context.consequences[:] = given or []
        if node.depth <= _SPECIAL_DEPTH:
            own = (p for p in context.sound_premises if p.in_file or p.chance > _LIKELY)
            lemmas = [(p.name, p.full_name) for p in itertools.islice(own, _FORWARD_LEMMAS)]
            given = await self._runner.inspect(
                node, "special", answer, _FORWARD_SECONDS, lemmas=lemmas
            )
            context.consequences.extend(given or ())

    async def lemmas(self, node: Node, facts: wire.Facts) -> LemmaView:
        """Made once for the hole, and again if the imports were not yet indexed then."""
        runner, imported = self._runner, self._library.imported
        async with self._lock:
            if self._view and (self._has_imports or not (imported.done() or self.patient)):
                return self._view
            await asyncio.wait([imported], timeout=None if self.patient else _INDEX_SECONDS)
            has_imports = imported.done()
            if (root := runner.tree.top.children[0]) is not node:
                facts = await self.facts(root) or facts
            parsed = await runner.inspect(
                node, "parses", list[str], _FACTS_SECONDS, tactics=OPTIONAL
            )
            view = await self._library.view(runner.hole, facts)
            self._view, self._has_imports, self._available = (
                view,
                has_imports,
                frozenset(parsed or ()),
            )
            runner.tree.mark_unfinished(view.unfinished)
            return view

    async def facts(self, node: Node) -> wire.Facts | None:
        return await self._runner.inspect(node, "facts", wire.Facts, _FACTS_SECONDS)
