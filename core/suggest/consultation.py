"""When the model is asked at a goal, and for what."""

from ..lean.playback import play
from ..lean.runner import Runner
from ..model.client import Model
from ..proof.nodes import Node
from ..proof.site import Text
from .context import Candidate, Context
from .model import candidates, model_query, model_scope

_PROMISE, _ROOT_PROMISE = -0.7, 1.0
_COMPLETIONS = 16
_WHOLE_PROOF_SECONDS = 5.0


def promise(model: Model, node: Node, turn: int) -> float | None:
    """Of asking for the `turn`th time, from 0. None where it is not asked again."""
    return None if turn else _PROMISE if node.depth else _ROOT_PROMISE


async def ask(
    model: Model, runner: Runner, node: Node, context: Context, prefix: str, turn: int
) -> list[Candidate]:
    """A whole proof goes straight into the tree, as far as Lean accepts it."""
    await model.start()
    if model.whole_proofs and node.depth:
        return []
    statement = await _statement(runner) if model.whole_proofs else ""
    query = model_query(context, prefix, statement)
    completions = await model.complete(query, _COMPLETIONS, scope=model_scope(context))
    if not model.whole_proofs:
        return candidates(context, completions)
    for proof in completions:
        await play(runner, node, proof.text, _WHOLE_PROOF_SECONDS, "model", "suggest")
    return []


async def _statement(runner: Runner) -> str:
    engine, hole = runner.engine, runner.hole
    outline = await engine.outline(hole.command)
    return Text(engine.text).between(outline.start, hole.site.start) + "sorry" if outline else ""
