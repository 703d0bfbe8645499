"""The `model` source: what the llama.cpp model would write next."""

import re
from collections.abc import Sequence
from functools import lru_cache

from ..lemmas.names import DOTTED
from ..model.query import Completion, Query, Scope
from .context import Candidate, Context
from .lists import keep_entries

_PROMPT_PREMISES = 10
_PROMPT_DEFINITIONS = 6
_EXAMPLE_CHARACTERS = 200
_AGAIN_RANK = 4
"""Where the answers to a later question start, since the best came with the first."""


def model_query(context: Context, prefix: str = "", statement: str = "") -> Query:
    """Training asks through here too, so that it sees what use will see."""
    example = ""
    for proof, _ in context.lemmas.similar[:1]:
        lines = re.sub(r"--.*", "", proof.tactics).split("\n")
        text = "; ".join(" ".join(line.split()) for line in lines if line.strip())
        example = (
            text
            if len(text) <= _EXAMPLE_CHARACTERS
            else text[:_EXAMPLE_CHARACTERS].rpartition(" ")[0]
        )
    return Query(
        context.goal.plain_text(),
        tuple(definition.name for definition in context.definitions[:_PROMPT_DEFINITIONS]),
        tuple(premise.name for premise in context.premises[:_PROMPT_PREMISES]),
        prefix,
        statement,
        example,
    )


def model_scope(context: Context) -> Scope | None:
    """None while the imports are not indexed, when any name may exist."""
    lemmas, names = context.lemmas.lists, context.lemmas.names
    prefixes, variables = (*names.enclosing, *names.opened), tuple(context.taken_names())
    return Scope(lemmas, prefixes, variables) if lemmas[0] else None


@lru_cache(maxsize=4096)
def head_of(tactic: str) -> str:
    found = re.match(r"\w+[?!']?( only)?", tactic)
    return found[0] if found else ""


def candidates(
    context: Context, completions: Sequence[Completion], again: bool = False
) -> list[Candidate]:
    """A tactic that names a lemma which does not exist here is offered without it."""
    found: list[Candidate] = []
    for rank, completion in enumerate(completions, _AGAIN_RANK * again):
        tactic = without_unknown_names(context, completion.text)
        hints = {
            "model": 1.0,
            "model_logprob": max(completion.logprob, -16) / 4,
            "model_behind": max(completion.logprob - completions[0].logprob, -12) / 4,
            "model_first": 1 / (1 + rank),
            "unknown_name": float(
                any(_is_unknown(context, name) for name in DOTTED.findall(tactic)[1:])
            ),
            "model_again": float(again),
            "chained": float("<;>" in tactic),
        }
        found.append(Candidate(tactic, f"written {head_of(tactic)}", hints, "model"))
    return found


def without_unknown_names(context: Context, tactic: str) -> str:
    """Mends the lists of `simp` and `grind`, which can do without an entry."""
    return keep_entries(tactic, lambda _, entry: not _is_unknown(context, entry.lstrip("←=-→ ")))


def _is_unknown(context: Context, name: str) -> bool:
    """Only a name in the style of a lemma's is judged: the index knows no definitions."""
    first, _, last = name.rpartition(".")
    return (
        "_" in last[1:]
        and DOTTED.fullmatch(name) is not None
        and not last.startswith(("eq_", "simp_", "by_"))
        and name.partition(".")[0] not in context.taken_names()
        and not any(name == definition.name for definition in context.definitions)
        and not context.lemmas.names.meanings(name)
        and not (first and context.lemmas.names.meanings(first))
    )
