"""Value functions: the chance that each goal that a step leaves can be proved."""

from collections.abc import Awaitable, Callable, Sequence

from ..errors import ProofwalkError
from ..learned.network import bundled, sigmoid
from ..model.client import Model
from ..proof.nodes import Edge
from ..settings import ValueName
from ..suggest.appearance import subgoal_features

ValueFunction = Callable[[Edge], Awaitable[Sequence[float]]]

_RIVALS = 3


async def logprob(edge: Edge) -> Sequence[float]:
    """The step's own probability, shared out among its goals."""
    return [edge.run.score ** (1 / len(edge.children))] * len(edge.children)


async def learned(edge: Edge) -> Sequence[float]:
    network = bundled("goals")
    rows = [subgoal_features(edge, child) for child in edge.children]
    return sigmoid(network(network.matrix(rows)))[:, 0].tolist()


def value_function(name: ValueName, model: Model | None) -> ValueFunction:
    if name in ("learned", "logprob"):
        return learned if name == "learned" else logprob
    if model is None:
        raise ProofwalkError(f"The value function `{name}` needs a chat model: pass --model.")

    async def rate(edge: Edge) -> Sequence[float]:
        return [await model.rate(child.goal.plain_text()) for child in edge.children]

    async def vote(edge: Edge) -> Sequence[float]:
        """Against what the node's other steps left, with the goal itself as the first rival."""
        assert edge.node
        others = [
            step.children[0] for step in edge.node.steps() if step.children and step is not edge
        ]
        rivals = [node.goal.plain_text() for node in (edge.node, *others[-_RIVALS:])]
        votes = [await model.vote([child.goal.plain_text(), *rivals]) for child in edge.children]
        return [shares[0] / (shares[0] + max(shares[1:])) for shares in votes]

    return rate if name == "rate" else vote
