"""From a query to tactics, on any backend."""

import re

from .backend import Backend, Check, Job
from .prompt import fitted, render
from .query import Completion, Query
from .settings import ModelSettings
from .spelling import spell, unspell

# The end of a typed text, which may be only a part of a token: the model spells it again.
_LAST_WORD = re.compile(r" ?[^\w\s]*_?[^\W_]*\Z")


def complete(
    backend: Backend, settings: ModelSettings, query: Query, k: int, seed: int, check: Check
) -> list[Completion]:
    form = backend.form
    typed = spell(query.prefix) if form.compact else query.prefix
    settled = _LAST_WORD.sub("", typed, count=1)

    def encode(query: Query) -> list[int]:
        prompt = render(form, query)
        prompt = backend.chat(prompt) if form.chat else prompt
        return backend.tokenize(prompt + form.opening + settled)

    job = Job(
        prompt=fitted(query, encode, form.context - form.max_tokens),
        count=k,
        max_tokens=form.max_tokens,
        stops=form.stops,
        start=typed[len(settled) :],
        temperature=settings.temperature if settings.sampling == "temperature" else None,
        seed=seed,
    )
    tactics: dict[str, Completion] = {}
    for answer in backend.generate(job, check):
        text = settled + answer.text
        if form.compact:
            # The person's own spelling of what they typed stays.
            text = query.prefix + unspell(text)[len(unspell(typed)) :]
        text = text.rstrip() if query.prefix else text.strip()
        if text and text.startswith(query.prefix):
            tactics.setdefault(text, Completion(text, answer.logprob))
    return list(tactics.values())
