"""The `premises` source: the best-ranked lemmas, fed to `grind`, `simp`, `rw` and `apply`."""

import math
from collections.abc import Iterator, Sequence

from ..lean import wire
from ..lemmas import shelf
from ..lemmas.view import Premise
from ..proof.goal import fresh_name
from . import forward
from .context import Candidate, Context, listing
from .fits import fit_hints

_FITS = 20
_LIKELY = 0.08
_LEAST_FOR_A_LIST, _LEAST_BACKWARDS = 0.015, 0.05


def propose(context: Context) -> Iterator[Candidate]:
    yield from _lists(context)
    yield from forward.new_facts(context, wanted_from_lemmas=True)
    fitting = [
        (premise, fit)
        for premise in context.premises
        for fit in context.fits_of(premise)
        if fit.part != "right" or premise.chance > _LEAST_BACKWARDS
    ]
    for premise, fit in fitting[:_FITS]:
        yield from _where_it_fits(context, premise, fit)
    for rank, premise in enumerate(context.premises[:12]):
        if rank < 3 or premise.flags & shelf.UNFINISHED:
            yield from _on_the_off_chance(context, premise)


def _lists(context: Context) -> Iterator[Candidate]:
    sound, own = context.sound_premises, context.own_definitions
    local, news = [p for p in sound if p.in_file], [p for p in sound if p.suits_grind]
    deep = [d.name for d in context.definitions if d.home != "core"]
    rewrites = [p for p in sound if p.suits_simp or _needs_hypotheses(context, p)]
    in_target, anywhere = (_one_a_spot(context, rewrites, wide) for wide in (False, True))
    with_simp_lemmas = _one_a_spot(context, [p for p in sound if not p.flags & shelf.LOOPS], False)
    later = [p for p in rewrites if all(fit.part == "right" for fit in context.fits_of(p))]
    rules = [p for p in sound if not p.flags & shelf.EQUATION]
    # With None for its definitions, a list gets those that go with its lemmas.
    lists: list[tuple[str, str, list[str] | None, list[Premise]]] = [
        *(("grind", f"best {count}", None, news[:count]) for count in (2, 5, 12)),
        ("grind", "file", None, local[:8]),
        ("grind", "directed", None, news[:8]),
        ("grind", "directed file", [], local[:8]),
        ("grind", "unfolded", own, news[:4]),
        ("grind", "deep", [*deep, *context.predicates], local[:6]),
        ("grind", "folded", [], news[:6]),
        *(("grind only", f"best {count}", None, news[:count]) for count in (5, 16)),
        *(("simp", f"fitting {n}", None, in_target[:n]) for n in (2, 5)),
        ("simp", "likely", None, [p for p in rewrites if p.chance > _LIKELY][:8]),
        *(("simp_all", f"fitting {n}", None, anywhere[:n]) for n in (2, 5)),
        ("simp", "fitting and later", None, in_target[:3] + later[:3]),
        ("simp", "unfolded", own, rewrites[:4]),
        ("simp", "usual", context.usual_definitions, rewrites[:3]),
        ("simp", "folded", [], in_target[:3]),
        ("simp only", "fitting", [], with_simp_lemmas[:3]),
        ("simp", "file", None, [p for p in rewrites if p.in_file][:6]),
        ("simp_all", "file", None, [p for p in rewrites if p.in_file][:6]),
        ("simp_all", "best 5", None, rewrites[:5]),
        ("solve_by_elim", "best", [], rules[:4]),
        ("solve_by_elim", "file", [], [p for p in rules if p.in_file][:6]),
    ]
    for tactic, kind, definitions, best in lists:
        if best:
            names = context.beside(best, tactic.split()[0]) if definitions is None else definitions
            # Left to itself, `grind` seldom takes an equation's left side for its pattern.
            mark = "= " * kind.startswith("directed")
            if tactic.startswith("simp"):
                names = [*names, *map(context.applied, best)]
            else:
                names = [*names, *(mark * bool(p.flags & shelf.EQUATION) + p.name for p in best)]
            names += ["*"] * (tactic == "simp" and bool(context.proofs))
            yield Candidate(listing(tactic, names), f"{tactic} {kind}", _hints(best))


def _needs_hypotheses(context: Context, premise: Premise) -> bool:
    fits = context.fits_of(premise)
    return not premise.flags & shelf.LOOPS and any(f.given and f.part == "left" for f in fits)


def _one_a_spot(context: Context, premises: list[Premise], anywhere: bool) -> list[Premise]:
    """Two lemmas that rewrite the same subterm are rivals, and a list needs only the better."""
    by_spot: dict[int, Premise] = {}
    for premise in (p for p in premises if p.chance > _LEAST_FOR_A_LIST):
        for fit in context.fits_of(premise):
            is_remote = fit.vague or (fit.part == "whole" and fit.conditions)
            if fit.part != "right" and not is_remote and (anywhere or not fit.place):
                by_spot.setdefault(fit.spot, premise)
    return list(dict.fromkeys(by_spot.values()))


def _where_it_fits(context: Context, premise: Premise, fit: wire.Fit) -> Iterator[Candidate]:
    name = premise.name + context.goal.aliased(fit.given)
    usual = context.beside([premise], "simp")
    hints = _lemma_hints(premise) | fit_hints(fit)
    at = f" at {context.goal.aliased(fit.place)}" if fit.place else ""
    if fit.part == "whole":
        if fit.spot == 0:
            yield Candidate(f"apply {name}", "apply fit", hints)
            if fit.conditions:
                yield Candidate(f"apply {name} <;> grind", "apply fit grind", hints)
        elif premise.suits_simp:
            yield Candidate(listing("simp", [*usual, name]), "simp fact", hints)
        return
    entry, way = (name, "") if fit.part == "left" else (f"← {name}", " back")
    yield Candidate(f"{'simp only' if fit.bound else 'rw'} [{entry}]{at}", f"rw fit{way}", hints)
    if not (fit.place or fit.vague) and (way or premise.suits_simp):
        yield Candidate(listing("simp", [*(() if way else usual), entry]), f"simp fit{way}", hints)
    if fit.condition and not fit.bound:
        case = fresh_name("h", context.taken_names())
        condition = context.goal.aliased(fit.condition)
        yield Candidate(f"by_cases {case} : {condition}", "by_cases condition", hints)


def _on_the_off_chance(context: Context, premise: Premise) -> Iterator[Candidate]:
    """A lemma may fit once a definition is unfolded or both sides are simplified."""
    name, usual, hints = premise.name, context.usual_definitions, _lemma_hints(premise)
    yield Candidate(f"apply {name}", "apply lemma", hints)
    yield Candidate(listing("simpa", usual, f" using {name} .."), "simpa lemma", hints)
    if premise.suits_grind:
        yield Candidate(listing("grind", [*usual, name]), "grind lemma", hints)
    if premise.suits_simp:
        yield Candidate(listing("simp", [*usual, name]), "simp lemma", hints)


def _lemma_hints(premise: Premise) -> dict[str, float]:
    return _hints([premise]) | {
        "equation": bool(premise.flags & shelf.EQUATION),
        "simp_lemma": bool(premise.flags & shelf.SIMP),
        "rule": bool(premise.flags & shelf.RULE),
        "unfinished": bool(premise.flags & shelf.UNFINISHED),
    }


def _hints(premises: Sequence[Premise]) -> dict[str, float]:
    chances = [premise.chance for premise in premises] or [0.0]
    return {
        "premise_sum": min(sum(chances), 2),
        "premise_least": 1 + math.log(min(chances) + 1e-3) / 4,
        "premise_in_file": sum(p.in_file for p in premises) / len(chances),
    }
