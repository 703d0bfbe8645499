"""The part of the `memory` source that reuses the proofs above the hole."""

import difflib
import heapq
import math
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from ..lemmas.names import DOTTED
from ..lemmas.view import SIMILAR, EarlierProof
from ..proof.goal import IDENTIFIER
from ..proof.lessons import is_balanced, lessons
from .context import Candidate, Context
from .model import head_of

_LINES_A_PROOF = 8
_LONGEST_PROOF = 25
_LATEST_PROOFS, _BORROWED_LINES = 60, 6
_DEFINITION_WEIGHT = 0.25


def propose(context: Context) -> Iterator[Candidate]:
    for rank, (proof, likeness) in enumerate(context.lemmas.precedents):
        if rank >= SIMILAR and context.history:
            break
        hints = {"likeness": likeness, "late": rank / 2}
        tactics = _adapted(context, proof)
        if not context.history and (lines := tactics.count("\n") + 1) <= _LONGEST_PROOF:
            yield Candidate(tactics, "earlier proof", hints | {"lines": min(lines, 8) / 4})
        steps = _steps(tactics) if rank < SIMILAR else ()
        for number, (step, _) in enumerate(steps[:_LINES_A_PROOF]):
            in_turn = {
                "in_turn": number == len(context.history),
                "last_line": number == len(steps) - 1,
            }
            yield Candidate(step, f"earlier {head_of(step)}", hints | in_turn | {"earlier": 1.0})
    yield from _borrowed(context)


def _borrowed(context: Context) -> Iterator[Candidate]:
    """A line that names a lemma which fits here also names what its author needed next."""
    weights = {_word(d.name): _DEFINITION_WEIGHT for d in context.definitions if d.depth == 0}
    weights |= {_word(p.name): p.chance for p in context.premises if context.fits_of(p)}
    scores = {
        step: sum(weights[word] for word in shared) / math.sqrt(len(words))
        for proof in context.lemmas.proofs[-_LATEST_PROOFS:]
        for step, words in _steps(proof.tactics)
        if (shared := sorted(weights.keys() & words))
    }
    for step in heapq.nlargest(_BORROWED_LINES, scores, key=scores.__getitem__):
        yield Candidate(
            step, f"earlier {head_of(step)}", {"borrowed": 1, "overlap": 3 * scores[step]}
        )


def _word(name: str) -> str:
    return name.rpartition(".")[2]


@lru_cache(maxsize=2048)
def _steps(tactics: str) -> tuple[tuple[str, frozenset[str]], ...]:
    """The one-line steps of a proof, each with the names in it."""
    parts = (
        part
        for line in tactics.split("\n")
        for part in re.split(r"(?<!<); ", re.sub(r"^\s*(· |\|.*? => ?)*", "", line))
    )
    steps = dict.fromkeys(step for part in parts for step in lessons(part)[:1] if _is_whole(step))
    return tuple((step, frozenset(map(_word, DOTTED.findall(step)))) for step in steps)


def _is_whole(step: str) -> bool:
    return is_balanced(step) and bool(head_of(step)) and not step.endswith((",", "by", "=>", "<;>"))


def _adapted(context: Context, proof: EarlierProof) -> str:
    """The proof of `foldl_nil`, with `foldr` in the place of `foldl` for `foldr_nil`."""
    view = context.lemmas
    swaps = _swaps(proof.name, proof.statement, view.decl, view.statement)
    known = {d.name for d in context.definitions} | context.taken_names()

    def swap(found: re.Match[str]) -> str:
        head, dot, fields = found[0].partition(".")
        if head not in known and swaps.get(head) in context.taken_names():
            return swaps[head] + dot + fields
        name = re.sub(r"[^._]+", lambda part: swaps.get(part[0], part[0]), found[0])
        return name if name in known or view.names.meanings(name) else found[0]

    tactics = re.sub(r"\s*--.*", "", proof.tactics)
    return DOTTED.sub(swap, tactics) if swaps else tactics


@lru_cache(maxsize=64)
def _swaps(old_name: str, old_statement: str, name: str, statement: str) -> dict[str, str]:
    """The words that stand in the same place of two statements, or else of their names."""
    old, new = IDENTIFIER.findall(old_statement), IDENTIFIER.findall(statement)
    by_statement = {before: after for before, after in _replaced(old, new) if before not in new}
    return by_statement | dict(_replaced(_word(old_name).split("_"), _word(name).split("_")))


def _replaced(old: Sequence[str], new: Sequence[str]) -> Iterator[tuple[str, str]]:
    for tag, i, j, k, m in difflib.SequenceMatcher(None, old, new).get_opcodes():
        if tag == "replace" and j - i == m - k:
            yield from zip(old[i:j], new[k:m], strict=True)
