"""The `memory` source: what proved similar statements above the hole, and similar goals before."""

from collections.abc import Iterator

from ..proof.goal import IDENTIFIER, split_rename
from . import precedents
from .context import Candidate, Context
from .model import head_of, without_unknown_names
from .notebook import Notebook, signature


def propose(context: Context, notebook: Notebook) -> Iterator[Candidate]:
    yield from precedents.propose(context)
    for tactic in (split_rename(closer)[1] for closer in context.closers):
        yield Candidate(tactic, f"earlier {head_of(tactic)}", {"closed_elsewhere": 1.0})
    for entry, likeness in notebook.recall(context.facts):
        tactic = _renamed(entry.tactic, entry.variables, signature(context.goal, context.facts))
        hints = {
            "likeness": 1.5 * likeness,
            "earlier": 1.0,
            "in_turn": likeness > 0.8,
            "last_line": entry.closed,
        }
        yield Candidate(without_unknown_names(context, tactic), f"earlier {head_of(tactic)}", hints)


def _renamed(tactic: str, old: list[tuple[str, str]], new: list[tuple[str, str]]) -> str:
    """Each old hypothesis becomes the one of the same sort that stands as far from the end."""
    names: dict[str, str] = {}
    unused = list(new)
    for name, sort in reversed(old):
        match = (
            (name, sort)
            if (name, sort) in unused
            else next((h for h in reversed(unused) if h[1] == sort), None)
        )
        if match:
            unused.remove(match)
            names[name] = match[0]
    return IDENTIFIER.sub(lambda word: names.get(word[0], word[0]), tactic)
