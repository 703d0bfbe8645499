"""A chat model as a judge of goals.

The verdict is read from the probabilities of the reply's first token. That takes one pass over
the prompt, and there is no reply that could fail to parse.
"""

import math
import string
from collections.abc import Sequence

from ..errors import ProofwalkError
from .backend import Backend, Check
from .prompt import fitted
from .query import Query

_VERDICTS = {"sure": 1.0, "likely": 0.5, "impossible": 0.0}
_RATE = """Here is a goal in Lean 4.

{}

Can it be proved? Answer with one word: sure, likely or impossible."""
_VOTE = """Here are some goals in Lean 4.

{}

Which is the easiest to prove? Answer with its letter."""
_BALLOT = 8
"""The most goals in one prompt."""
_FRAME = 16
"""Tokens for a goal's label, and for the reply."""


def rate(backend: Backend, goal: str, check: Check) -> float:
    [shown] = _shortened(backend, _RATE, [goal])
    shares = _shares(backend, _RATE.format(shown), "Answer:", list(_VERDICTS), check)
    return sum(share * value for share, value in zip(shares, _VERDICTS.values(), strict=True))


def vote(backend: Backend, goals: Sequence[str], check: Check) -> list[float]:
    """Many goals are split among ballots, each of which weighs as much as its number of goals."""
    ballots = math.ceil(len(goals) / _BALLOT)
    votes = [0.0] * len(goals)
    for first in range(ballots):
        places = range(first, len(goals), ballots)
        shown = dict(zip(places, _shortened(backend, _VOTE, goals[first::ballots]), strict=True))
        letters = string.ascii_uppercase[: len(places)]
        # Models favour a place in the list, and asking in both orders evens that out.
        for order in (places, places[::-1]):
            listed = (f"Goal {c}:\n{shown[at]}" for c, at in zip(letters, order, strict=True))
            question = _VOTE.format("\n\n".join(listed))
            shares = _shares(backend, question, "Answer: Goal", letters, check)
            for at, share in zip(order, shares, strict=True):
                votes[at] += share / 2 * len(places) / len(goals)
    return votes


def _shortened(backend: Backend, question: str, goals: Sequence[str]) -> list[str]:
    """The goals, each within its equal part of the context."""
    if not backend.chats:
        raise ProofwalkError("Only a chat model can judge goals, and this one has no template.")
    room = (backend.form.context - len(backend.tokenize(backend.chat(question)))) // len(goals)
    return [
        fitted(Query(goal), lambda query: backend.tokenize(query.goal), room - _FRAME)[0].goal
        for goal in goals
    ]


def _shares(
    backend: Backend, question: str, opening: str, options: Sequence[str], check: Check
) -> list[float]:
    text = backend.chat(question) + opening
    prompt = backend.tokenize(text)
    firsts = [backend.tokenize(f"{text} {option}")[len(prompt)] for option in options]
    logprobs = backend.weigh(prompt, firsts, check)
    weights = [math.exp(logprob - max(logprobs)) for logprob in logprobs]
    return [weight / sum(weights) for weight in weights]
