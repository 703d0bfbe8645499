"""From a query to tactics, on any backend."""

import re

from .backend import Backend, Check, Job
from .listing import ListCheck
from .prompt import fitted, render
from .query import Completion, Query, Scope
from .scope import NameCheck
from .settings import ModelSettings
from .spelling import spell, unclosed, unspell
from .whole_proof import proof_in

# The end of a typed text, which may be only a part of a token: the model spells it again.
_LAST_WORD = re.compile(r" ?[^\w\s]*_?[^\W_]*\Z")


def complete(
    backend: Backend,
    settings: ModelSettings,
    query: Query,
    k: int,
    seed: int,
    check: Check,
    scope: Scope | None = None,
) -> list[Completion]:
    form = backend.form
    if form.whole_proofs and not query.statement:
        return []
    # A whole-proof model reasons first, so a prefix can only select among its proofs.
    typed = "" if form.whole_proofs else spell(query.prefix) if form.compact else query.prefix
    settled = _LAST_WORD.sub("", typed, count=1)

    def encode(query: Query) -> list[int]:
        prompt = render(form, query)
        prompt = backend.chat(prompt) if form.chat else prompt
        return backend.tokenize(prompt + form.opening + settled)

    def tidy(answer: str) -> str:
        text = settled + answer
        if form.whole_proofs:
            text = proof_in(text, query.header)
        elif form.compact:
            # The person's own spelling of what they typed stays.
            text = query.prefix + unspell(text)[len(unspell(typed)) :]
        text = text.rstrip() if query.prefix else text.strip()
        return text if text.startswith(query.prefix) else ""

    names = NameCheck(scope, query) if scope else None
    lists = ListCheck(query) if query.entries else None

    def admits(text: bytes, ended: bool) -> bool:
        # The end of text has some chance after any token, even inside a list or after a space.
        if ended and form.compact and (text[-1:] == b" " or unclosed(settled.encode() + text) > 0):
            return False
        # A character that is only half written yet is left out.
        tactic = settled + text.decode(errors="ignore")
        return (not lists or lists.admits(tactic)) and (not names or names.admits(tactic, ended))

    job = Job(
        prompt=fitted(query, encode, form.context - form.max_tokens)[1],
        count=k,
        max_tokens=form.max_tokens,
        stops=form.stops,
        start=typed[len(settled) :],
        openings=[backend.tokenize(spell(opening)) for opening in query.openings],
        # Over thousands of tokens, all beams come to differ only in their last few.
        beam=settings.sampling == "beam" and not form.whole_proofs,
        temperature=settings.temperature,
        seed=seed,
        tidy=tidy,
        admits=admits,
    )
    return backend.generate(job, check)
