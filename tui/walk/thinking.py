"""What Lean does unasked at the cursor: it checks suggestions, and then searches on one core."""

from msgspec.structs import replace

from ...core.proof.nodes import Edge, Node
from ...core.proof.plan import edges_of, follow
from ...core.search.attempt import Attempt
from .station import Station


class Thinking:
    def __init__(self, station: Station) -> None:
        self._station = station
        self.is_suggesting = False
        self.attempt: Attempt | None = None
        """The background search of the cursor's goal."""
        self._suggested: set[Node] = set()
        self._searched: dict[Node, Attempt] = {}

    def start(self, more: bool = False) -> None:
        """Each goal gets one budget, however often the person comes back to it."""
        node = self._station.session.cursor
        self.is_suggesting = more or node not in self._suggested
        self.attempt = self._searched.get(node)
        self._station.jobs.start("think", self._think(node))

    def stop(self) -> None:
        self._station.jobs.cancel("think")
        self.is_suggesting, self.attempt = False, None

    def forget(self) -> None:
        self._suggested.clear()
        self._searched.clear()

    def take_proof(self) -> None:
        station = self._station
        node = station.node
        attempt = self._searched.get(node)
        if attempt and attempt.proof and all(edge.usable for edge in attempt.proof):
            station.session.take(*attempt.proof)
        elif node.proof:
            station.session.take(*edges_of(follow((node,), self._best_step)))
        else:
            station.say("No proof of this goal is known yet.")

    def _best_step(self, node: Node) -> Edge | None:
        """The first closer that was found is often not the tidiest."""
        session = self._station.session
        closers = (edge for edge, _ in session.suggestions(node) if not edge.children)
        return next((e for e in closers if session.tree.closure(e) == node.closure), node.proof)

    async def _think(self, node: Node) -> None:
        station, session = self._station, self._station.session
        await station.attached()
        if self.is_suggesting:
            await session.suggest(node)
            self._suggested.add(node)
            self.is_suggesting = False
            station.redraw()
        is_settled = node.proof or node.counterexample is not None
        if station.habits.background and not is_settled and node not in self._searched:
            settings = session.workspace.settings
            budget = replace(settings.search, seconds=settings.ui.background_seconds)
            self.attempt = attempt = await session.search(node, budget, 1)
            station.hold_saving(True)
            await attempt.run()
            self._searched[node] = attempt
        if node.counterexample is not None and node in session.tree.top.children:
            session.adopt(await session.search(node))
        station.redraw()
