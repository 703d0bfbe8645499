"""The `memory` source: what proved similar statements above the hole, and similar goals before."""

import difflib
import re
from collections.abc import Iterator

from ..lemmas.names import DOTTED
from ..proof.goal import IDENTIFIER
from ..proof.lessons import lessons
from .context import Candidate, Context
from .model import head_of, without_unknown_names
from .notebook import Notebook, signature

_LINES_A_PROOF = 8
_LONGEST_PROOF = 25


def propose(context: Context, notebook: Notebook) -> Iterator[Candidate]:
    for rank, (proof, likeness) in enumerate(context.lemmas.similar):
        hints = {"likeness": likeness, "late": rank / 2}
        tactics = _adapted(context, proof.name, re.sub(r"\s*--.*", "", proof.tactics))
        lines = tactics.split("\n")
        if not context.history and len(lines) <= _LONGEST_PROOF:
            yield Candidate(tactics, "earlier proof", hints | {"lines": min(len(lines), 8) / 4})
        parts = (
            part
            for line in lines
            for part in re.split(r"(?<!<); ", re.sub(r"^\s*(· |\|.*? => ?)*", "", line))
        )
        steps = dict.fromkeys(
            step for part in parts for step in lessons(part)[:1] if _is_whole(step)
        )
        for number, step in enumerate(list(steps)[:_LINES_A_PROOF]):
            in_turn = {
                "in_turn": number == len(context.history),
                "last_line": number == len(steps) - 1,
            }
            yield Candidate(step, f"earlier {head_of(step)}", hints | in_turn | {"earlier": 1.0})
    for entry, likeness in notebook.recall(context.facts):
        tactic = _renamed(entry.tactic, entry.variables, signature(context.goal, context.facts))
        hints = {
            "likeness": 1.5 * likeness,
            "earlier": 1.0,
            "in_turn": likeness > 0.8,
            "last_line": entry.closed,
        }
        yield Candidate(without_unknown_names(context, tactic), f"earlier {head_of(tactic)}", hints)


def _is_whole(step: str) -> bool:
    balanced = all(step.count(a) == step.count(b) for a, b in ("()", "[]", "⟨⟩"))
    return balanced and bool(head_of(step)) and not step.endswith((",", "by", "=>", "<;>"))


def _adapted(context: Context, theirs: str, tactics: str) -> str:
    """The proof of `foldl_nil`, with `foldr` in the place of `foldl` for `foldr_nil`."""
    old, new = (name.rpartition(".")[2].split("_") for name in (theirs, context.lemmas.decl))
    swaps = {
        before: after
        for tag, i, j, k, m in difflib.SequenceMatcher(None, old, new).get_opcodes()
        if tag == "replace" and j - i == m - k
        for before, after in zip(old[i:j], new[k:m], strict=True)
    }
    definitions = {d.name for d in context.definitions}

    def swap(found: re.Match[str]) -> str:
        name = re.sub(r"[^._]+", lambda part: swaps.get(part[0], part[0]), found[0])
        return name if name in definitions or context.lemmas.names.meanings(name) else found[0]

    return DOTTED.sub(swap, tactics) if swaps else tactics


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
