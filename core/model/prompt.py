"""From a query to a prompt that fits the context. Training and inference both come here."""

import bisect
import re
from collections.abc import Callable

from msgspec.structs import replace

from ..errors import ProofwalkError
from .catalogue import PromptFormat
from .query import Query
from .spelling import spell, spell_goal

# Not `str.format`: Lean in a template is full of braces.
_FIELD = re.compile(r"\{(goal|definitions|premises|example|statement|header)\}")
_HYPOTHESIS_END = re.compile(r"\n(?=\S)")


def render(form: PromptFormat, query: Query) -> str:
    fields = {
        "goal": spell_goal(query.goal) if form.compact else query.goal,
        "definitions": " ".join(query.definitions),
        "premises": " ".join(query.premises),
        "example": spell(query.example) if form.compact else query.example,
        "statement": query.statement,
        "header": query.header,
    }
    return _FIELD.sub(lambda match: fields[match[1]], form.template)


def fitted(
    query: Query, encode: Callable[[Query], list[int]], room: int
) -> tuple[Query, list[int]]:
    """As much of the query as takes at most `room` tokens, and those tokens.

    The example goes first, then the hypotheses farthest from the target, then the names, then
    the target's end.
    """
    tokens = encode(query)
    if len(tokens) <= room:
        return query, tokens

    def longest(most: int, cut: Callable[[int], Query]) -> Query | None:
        fit = bisect.bisect_right(range(most + 1), room, key=lambda n: len(encode(cut(n))))
        return cut(fit - 1) if fit else None

    if query.example:
        return fitted(replace(query, example=""), encode, room)
    *hypotheses, target = _HYPOTHESIS_END.split(query.goal)
    bare = replace(query, goal=target, definitions=(), premises=())
    shorter = (
        longest(
            len(hypotheses),
            lambda n: replace(query, goal="\n".join([*hypotheses[len(hypotheses) - n :], target])),
        )
        or longest(
            max(len(query.definitions), len(query.premises)),
            lambda n: replace(bare, definitions=query.definitions[:n], premises=query.premises[:n]),
        )
        or longest(len(target), lambda n: replace(bare, goal=target[:n]))
    )
    if shorter is None:
        raise ProofwalkError(f"The prompt needs over {room} tokens. Give the model more context.")
    return shorter, encode(shorter)
