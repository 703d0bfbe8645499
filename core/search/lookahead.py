"""A short search for a goal's suggestions, whose proof is offered whole, as one tactic."""

from ..proof.nodes import Node
from ..proof.plan import edges_of, follow
from ..proof.script import Style, as_tactic
from ..settings import SearchSettings, Settings
from ..suggest.advisor import Advisor
from ..suggest.shortlist import has_closer
from .loop import Search
from .tidy import Tidier
from .values import learned

_TIDY_SECONDS = 0.6


async def look_ahead(advisor: Advisor, node: Node, seconds: float, settings: Settings) -> None:
    async def unchecked() -> None:
        """Like any suggestion, the proof meets the final check only once it is taken."""

    budget = SearchSettings(seconds=seconds, tactic_seconds=settings.search.tactic_seconds)
    await Search(advisor, (node,), budget, learned, settings.jobs, unchecked).run()
    if node.proof is None or has_closer(advisor.tree, node):
        return
    tidier = Tidier(advisor.runner, _TIDY_SECONDS)
    await tidier.tidy((node,))
    steps = follow((node,), tidier.step)
    edges = edges_of(steps)
    limit = 1 + 3 * sum(edge.run.seconds for edge in edges)
    for text in (as_tactic(steps[0], style) for style in (Style.NEAT, Style.BULLETS)):
        if not has_closer(advisor.tree, node) and text not in node.edges:
            await advisor.runner.attempt(node, text, limit, edges[0].run.source, "suggest")
