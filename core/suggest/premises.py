"""The `premises` source: the best-ranked lemmas, fed to `grind`, `simp`, `rw` and `apply`."""

import math
from collections.abc import Iterator, Sequence

from ..lemmas import shelf
from ..lemmas.view import Premise
from . import witnesses
from .context import Candidate, Context, listing


def propose(context: Context) -> Iterator[Candidate]:
    sound = context.sound_premises
    usual = context.usual_definitions
    rewrites = [
        p
        for p in sound
        if not p.flags & (shelf.SIMP | shelf.RULE) and (p.left_matches or not p.right_matches)
    ]
    local = [p for p in sound if p.in_file]
    deep = [d.name for d in context.definitions if d.home != "core"]
    lists: list[tuple[str, str, list[str], list[Premise]]] = [
        *(("grind", f"best {count}", usual, sound[:count]) for count in (2, 5, 12)),
        ("grind", "file", usual, local[:8]),
        ("grind", "unfolded", context.own_definitions, sound[:4]),
        ("grind", "deep", [*deep, *context.predicates], local[:4]),
        ("grind", "folded", [], sound[:6]),
        *((t, f"best {n}", usual, rewrites[:n]) for t in ("simp", "simp_all") for n in (2, 5)),
        ("simp", "file", [*usual, "*"], [p for p in rewrites if p.in_file][:6]),
        ("simp_all", "file", usual, [p for p in rewrites if p.in_file][:6]),
        ("simp", "folded", [], rewrites[:3]),
    ]
    for tactic, kind, definitions, best in lists:
        if best:
            yield Candidate(
                listing(tactic, [*definitions, *_names(best)]), f"{tactic} {kind}", _hints(best)
            )
    yield from witnesses.forward(context, wanted_from_lemmas=True)
    for rank, premise in enumerate(context.premises[:12]):
        yield from _alone(context, premise, rank)


def _alone(context: Context, premise: Premise, rank: int) -> Iterator[Candidate]:
    name, is_equation = premise.name, premise.flags & shelf.EQUATION
    hints = _hints([premise]) | {
        "left_matches": premise.left_matches,
        "right_matches": premise.right_matches,
        "simp_lemma": bool(premise.flags & shelf.SIMP),
        "rule": bool(premise.flags & shelf.RULE),
        "unfinished": bool(premise.flags & shelf.UNFINISHED),
    }
    if premise.left_matches or rank < 4:
        yield Candidate(f"apply {name}", "apply equation" if is_equation else "apply lemma", hints)
        if premise.has_hypotheses:
            yield Candidate(f"apply {name} <;> grind", "apply lemma grind", hints)
        if not premise.flags & (shelf.SIMP | shelf.RULE):
            yield Candidate(
                listing("simp", [*context.usual_definitions, name]), "simp lemma", hints
            )
    if rank < 3:
        yield Candidate(
            listing("simpa", context.usual_definitions, f" using {name} .."), "simpa lemma", hints
        )
    if is_equation and premise.left_matches:
        yield Candidate(f"rw [{name}]", "rw lemma", hints)
    if is_equation and premise.right_matches:
        yield Candidate(f"rw [← {name}]", "rw back", hints)
        yield Candidate(f"simp [← {name}]", "simp back", hints)
    if rank < 3 or premise.flags & shelf.UNFINISHED:
        yield Candidate(listing("grind", [*context.usual_definitions, name]), "grind lemma", hints)


def _names(premises: Sequence[Premise]) -> list[str]:
    return [premise.name for premise in premises]


def _hints(premises: Sequence[Premise]) -> dict[str, float]:
    chances = [premise.chance for premise in premises] or [0.0]
    return {
        "premise_sum": min(sum(chances), 2),
        "premise_least": 1 + math.log(min(chances) + 1e-3) / 4,
        "premise_in_file": sum(p.in_file for p in premises) / len(chances),
    }
