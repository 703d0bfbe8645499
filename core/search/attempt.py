"""A search on real Lean, from its first tactic to a tidy proof that the final check has passed."""

from collections.abc import Callable

from ..lean.runner import Unreachable
from ..lean.verifier import Finding, reject_culprit, verify
from ..proof.nodes import Edge, Node
from ..proof.plan import edges_of, follow
from ..settings import SearchSettings
from ..suggest.advisor import Advisor
from .loop import Ending, Search
from .strategy import Board, Strategy
from .tidy import Tidier
from .values import ValueFunction, value_function

_TIDY_SECONDS = 1.5

_ENDINGS: dict[Ending, str] = {
    "closed": "",
    "refuted": "the goal is false",
    "time": "the search ran out of time",
    "steps": "the search ran out of steps",
    "moves": "the search ran out of moves",
    "stopped": "the search was stopped",
}


class Attempt:
    def __init__(
        self,
        advisor: Advisor,
        roots: tuple[Node, ...],
        settings: SearchSettings,
        jobs: int,
        value: ValueFunction | None = None,
        strategy: Callable[[Board], Strategy] | None = None,
    ) -> None:
        self.advisor, self._tree = advisor, advisor.tree
        value = value or value_function(settings.value, advisor.resources.model)
        self.search = Search(advisor, roots, settings, value, jobs, self._confirm, strategy)
        """Its progress, and the means to pause, step and stop it."""
        self.proof: list[Edge] = []
        """The steps from the roots down, once the final check has taken them."""
        self.finding: Finding | None = None
        self.checked: dict[Node, Edge] = {}
        """The whole line that `finding` is about."""

    @property
    def message(self) -> str:
        """Why it ended without a proof."""
        return _ENDINGS[self.search.ending] if self.search.ending and not self.proof else ""

    async def run(self) -> None:
        search = self.search
        self.advisor.contexts.patient = search.settings.steps is not None
        ending = await search.run()
        # Failing a whole proof, one that rests on an unfinished lemma will do.
        while (
            ending != "refuted" and not self._holds() and all(root.proof for root in search.roots)
        ):
            await self._confirm()
        if ending == "refuted" or not self._holds():
            self.proof, self.finding = [], None
        elif ending == "closed" and search.settings.tidy:
            await self._tidy()
        if ending == "refuted" and self._is_whole_theorem():
            self.advisor.resources.refuted.add(self.advisor.runner.hole.decl)

    def _holds(self) -> bool:
        return bool(self.proof) and all(edge.usable for edge in self.proof)

    def _is_whole_theorem(self) -> bool:
        """A false hole leaves its declaration with no proof that this file can finish."""
        return any(root.counterexample is not None for root in self._tree.top.children)

    async def _confirm(self) -> None:
        finding, line, proof = await self._check(lambda node: node.proof)
        self._tree.mark_unfinished(finding.tainted)
        if finding.failed:
            await reject_culprit(
                self.advisor.runner, line.get, finding, self.advisor.resources.refuted
            )
        else:
            self.finding, self.checked, self.proof = finding, line, proof

    async def _tidy(self) -> None:
        settings, runner = self.search.settings, self.advisor.runner
        left = settings.seconds - self.search.seconds
        # A run with a budget of steps is to repeat exactly, so no short time limit may strike.
        tidier = (
            Tidier(runner, left, settings.tactic_seconds or 2)
            if settings.steps
            else Tidier(runner, min(_TIDY_SECONDS, left))
        )
        try:
            await tidier.tidy(self.search.roots)
        except Unreachable:
            return
        if self.finding and any(
            tidier.step(edge.node) is not edge for edge in self.proof if edge.node
        ):
            finding, line, proof = await self._check(tidier.step)
            if finding.verdict.status == self.finding.verdict.status:
                self.finding, self.checked, self.proof = finding, line, proof

    async def _check(
        self, plan: Callable[[Node], Edge | None]
    ) -> tuple[Finding, dict[Node, Edge], list[Edge]]:
        """The proof goes into the person's line, which may still be open elsewhere."""
        roots = self.search.roots
        proof = edges_of(follow(roots, plan))
        steps = {
            e.node: e for e in (*(e for root in roots for e in self._tree.path_to(root)), *proof)
        }
        whole = edges_of(follow(self._tree.top.children, lambda node: steps.get(node, node.chosen)))
        line = {edge.node: edge for edge in whole if edge.node}
        return (
            await verify(self.advisor.runner, line.get, self.advisor.resources.refuted),
            line,
            proof,
        )
