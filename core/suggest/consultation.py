"""When the model is asked at a goal, and for what."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from ..lean.playback import play
from ..lean.runner import Runner
from ..model.client import Model
from ..model.query import Completion
from ..proof.nodes import Node
from ..proof.site import Text
from .context import Candidate, Context
from .model import candidates, head_of, model_query, model_scope

_PROMISE, _ROOT_PROMISE = -0.7, 1.0
_COMPLETIONS = 16
_STEERED_LOGPROB = -4.0
"""The best tactic of each opening counts as at least this probable."""
_WHOLE_PROOF_SECONDS = 5.0
_COVERED = 1.5
"""What a promise loses where other sources work too: they offer much of what a small model does."""


class _Turn(NamedTuple):
    promise: float
    tactics: int
    """For each opening, or in all where there is none."""
    openings: tuple[str, ...] = ()
    entries: int = 0
    with_premises: bool = True
    with_example: bool = True


# Left alone, a small model spends its 16 tactics on two or three heads, and ends its lists early.
_LISTS = ("grind [", "simp_all [", "simp [")
_HEADS = (
    *("induction", "fun_induction", "cases", "unfold"),
    *("grind", "simp_all", "simp only [", "rw [", "exact", "apply"),
)
_STEERED = (
    _Turn(-2.5, 3, _LISTS, entries=3),
    _Turn(-3.0, 3, _HEADS),
    _Turn(-3.5, 3, _LISTS[:2], entries=2, with_premises=False),
    _Turn(-4.0, 40, with_example=False),
    _Turn(-4.5, 2, _LISTS[:2], entries=5),
)
_UNSTEERED = (_Turn(-6.0, 2 * _COMPLETIONS),)


def _later(model: Model) -> tuple[_Turn, ...]:
    return () if model.whole_proofs else _STEERED if model.steerable else _UNSTEERED


def promise(model: Model, node: Node, turn: int, covered: bool) -> float | None:
    """Of asking for the `turn`th time, from 0. None where it is not asked again."""
    if not turn:
        return _PROMISE - _COVERED * (covered and model.steerable) if node.depth else _ROOT_PROMISE
    later = _later(model)
    return later[turn - 1].promise - _COVERED * covered if turn <= len(later) else None


async def ask(
    model: Model, runner: Runner, node: Node, context: Context, prefix: str, turn: int
) -> list[Candidate]:
    """A whole proof goes straight into the tree, as far as Lean accepts it."""
    await model.start()
    if turn:
        return await _ask_again(model, context, prefix, turn)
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


async def _ask_again(model: Model, context: Context, prefix: str, turn: int) -> list[Candidate]:
    plan, query = _later(model)[turn - 1], model_query(context, prefix)
    query = replace(
        query,
        premises=query.premises if plan.with_premises else (),
        example=query.example if plan.with_example else "",
        openings=plan.openings,
        entries=plan.entries,
    )
    if (prefix and plan.openings) or (plan.entries and not (query.definitions or query.premises)):
        return []
    completions = await model.complete(query, plan.tactics, turn, model_scope(context))
    return candidates(context, _levelled(completions) if plan.openings else completions, True)


def _levelled(completions: Sequence[Completion]) -> list[Completion]:
    """The ranker takes an improbable tactic for a poor one, but these had no choice of opening."""
    raised: dict[str, float] = {}
    levelled: list[Completion] = []
    for each in completions:
        by = raised.setdefault(head_of(each.text), max(_STEERED_LOGPROB - each.logprob, 0))
        levelled.append(Completion(each.text, each.logprob + by))
    return sorted(levelled, key=lambda each: -each.logprob)


async def _statement(runner: Runner) -> str:
    engine, hole = runner.engine, runner.hole
    outline = await engine.outline(hole.command)
    return Text(engine.text).between(outline.start, hole.site.start) + "sorry" if outline else ""
