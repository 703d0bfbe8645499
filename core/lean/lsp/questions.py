"""Asks Lean with plain commands, such as `#print`, and matches each with its messages."""

import itertools
import re
from bisect import bisect_right
from collections.abc import Iterable, Sequence

from .connection import Message
from .server import Server

_PRIVATE = re.compile(r"_private\.\S*?\.0\.")
_AXIOMS = re.compile(r"'.*' (?:does not depend on any axioms|depends on axioms: \[(.*)\])", re.S)


async def asked(
    server: Server, before: str, questions: Sequence[str]
) -> tuple[list[Message], list[list[Message]]]:
    """The messages of `before`, and those of each question after it."""
    # No tactic and no term can go on past `section`.
    head = f"{before}\nsection\n"
    starts = list(itertools.accumulate((len(q) + 1 for q in questions), initial=len(head)))
    answers: list[list[Message]] = [[] for _ in range(len(questions) + 2)]
    for message in await server.elaborate(head + "".join(f"{q}\n" for q in questions)):
        answers[bisect_right(starts, message.start)].append(message)
    return answers[0], answers[1:-1]


def printed(messages: Iterable[Message]) -> str:
    """With private names as the file writes them."""
    return _PRIVATE.sub("", "\n".join(m.text for m in messages if not m.is_error))


def axioms_in(messages: Sequence[Message]) -> set[str] | None:
    """From the answer to `#print axioms`. None where Lean gave none."""
    lists = [found[1] or "" for m in messages if (found := _AXIOMS.match(printed([m])))]
    if not lists or any(m.is_error for m in messages):
        return None
    return {name.strip().rstrip("✝") for each in lists for name in each.split(",") if name.strip()}
