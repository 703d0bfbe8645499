"""The `premises` source: the best-ranked lemmas, fed to `grind`, `simp`, `rw` and `apply`."""

import math
from collections.abc import Iterator, Sequence

from ..lemmas import shelf
from ..lemmas.view import Premise
from .context import Candidate, Context, listing


def propose(context: Context) -> Iterator[Candidate]:
    # An unfinished lemma gives only a conditional proof, so it is offered alone, not in a list.
    sound = [p for p in context.premises if not p.flags & shelf.UNFINISHED]
    own = context.own_definitions
    for count in (1, 2, 4, 8, 16):
        best = sound[:count]
        yield Candidate(
            listing("grind", [*own, *_names(best)]), f"grind best {count}", _hints(best)
        )
    rewrites = [
        p for p in sound if not p.flags & shelf.SIMP and (p.left_matches or not p.right_matches)
    ]
    for count in (2, 4, 8):
        best = rewrites[:count]
        for tactic in ("simp", "simp_all"):
            yield Candidate(
                listing(tactic, [*own, *_names(best)]), f"{tactic} best {count}", _hints(best)
            )
    if local := [p for p in sound if p.in_file][:6]:
        yield Candidate(listing("grind", [*own, *_names(local)]), "grind file", _hints(local))
        yield Candidate(listing("grind", _names(local)), "grind file folded", _hints(local))
        yield Candidate(listing("simp_all", [*own, *_names(local)]), "simp_all file", _hints(local))
    if own:
        yield Candidate(listing("grind", _names(sound[:5])), "grind folded", _hints(sound[:5]))
        yield Candidate(listing("simp", _names(rewrites[:3])), "simp folded", _hints(rewrites[:3]))
    for rank, premise in enumerate(context.premises[:12]):
        yield from _alone(context, premise, rank)


def _alone(context: Context, premise: Premise, rank: int) -> Iterator[Candidate]:
    name, is_equation = premise.name, premise.flags & shelf.EQUATION
    hints = _hints([premise]) | {
        "left_matches": premise.left_matches,
        "right_matches": premise.right_matches,
        "simp_lemma": bool(premise.flags & shelf.SIMP),
        "unfinished": bool(premise.flags & shelf.UNFINISHED),
    }
    if premise.left_matches or rank < 4:
        yield Candidate(f"apply {name}", "apply equation" if is_equation else "apply lemma", hints)
        if not premise.flags & shelf.SIMP:
            yield Candidate(listing("simp", [*context.own_definitions, name]), "simp lemma", hints)
    if is_equation and premise.left_matches:
        yield Candidate(f"rw [{name}]", "rw lemma", hints)
    if is_equation and premise.right_matches:
        yield Candidate(f"rw [← {name}]", "rw back", hints)
        yield Candidate(f"simp [← {name}]", "simp back", hints)
    if 0 < rank < 4 or premise.flags & shelf.UNFINISHED:
        yield Candidate(listing("grind", [*context.own_definitions, name]), "grind lemma", hints)


def _names(premises: Sequence[Premise]) -> list[str]:
    return [premise.name for premise in premises]


def _hints(premises: Sequence[Premise]) -> dict[str, float]:
    chances = [premise.chance for premise in premises] or [0.0]
    return {
        "premise_sum": min(sum(chances), 2),
        "premise_least": 1 + math.log(min(chances) + 1e-3) / 4,
        "premise_in_file": sum(p.in_file for p in premises) / len(chances),
    }
