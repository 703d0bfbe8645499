"""What Lean does unasked at the cursor: it checks suggestions, and then searches on one core."""

from msgspec.structs import replace

from ...core.proof.nodes import Edge, Node
from ...core.proof.plan import edges_of, follow
from ...core.search.attempt import Attempt
from .bench import Bench


class Thinking:
    def __init__(self, bench: Bench) -> None:
        self._bench = bench
        self.is_suggesting = False
        self.attempt: Attempt | None = None
        """The background search of the cursor's goal."""
        self._suggested: set[Node] = set()
        self._searched: dict[Node, Attempt] = {}

    def start(self, more: bool = False) -> None:
        """Each goal gets one budget, however often the person comes back to it."""
        node = self._bench.session.cursor
        self.is_suggesting = more or node not in self._suggested
        self.attempt = self._searched.get(node)
        self._bench.jobs.start("think", self._think(node))

    def stop(self) -> None:
        self._bench.jobs.cancel("think")
        self.is_suggesting, self.attempt = False, None

    def forget(self) -> None:
        self._suggested.clear()
        self._searched.clear()

    def take_proof(self) -> None:
        bench = self._bench
        node = bench.node
        attempt = self._searched.get(node)
        if attempt and attempt.proof and all(edge.usable for edge in attempt.proof):
            bench.session.take(*attempt.proof)
        elif node.proof:
            bench.session.take(*edges_of(follow((node,), self._best_step)))
        else:
            bench.say("No proof of this goal is known yet.")

    def _best_step(self, node: Node) -> Edge | None:
        """The first closer that was found is often not the tidiest."""
        session = self._bench.session
        closers = (edge for edge, _ in session.suggestions(node) if not edge.children)
        return next((e for e in closers if session.tree.closure(e) == node.closure), node.proof)

    async def _think(self, node: Node) -> None:
        bench, session = self._bench, self._bench.session
        await bench.attached()
        if self.is_suggesting:
            await session.suggest(node)
            self._suggested.add(node)
            self.is_suggesting = False
            bench.redraw()
        is_settled = node.proof or node.counterexample is not None
        if bench.habits.background and not is_settled and node not in self._searched:
            settings = session.workspace.settings
            budget = replace(settings.search, seconds=settings.ui.background_seconds)
            self.attempt = attempt = await session.search(node, budget, 1)
            bench.hold_saving(True)
            await attempt.run()
            self._searched[node] = attempt
        if node.counterexample is not None and node in session.tree.top.children:
            session.adopt(await session.search(node))
        bench.redraw()
