"""The part of the `structure` source that finds a witness for an existential target."""

import itertools
import re
from collections.abc import Iterator

from ..lemmas.shelf import EQUATION
from .context import Candidate, Context, listing


def for_target(context: Context) -> Iterator[Candidate]:
    facts = context.facts
    terms = [context.goal.aliased(term) for term in facts.witnesses]
    for rank, term in enumerate(terms):
        hints = {"late": rank / 4, "witness_is_name": " " not in term}
        yield Candidate(f"refine ⟨{term}, ?_⟩", "witness", hints)
    if facts.witness_type in ("Nat", "Int"):
        closer = listing("grind", [*context.own_definitions, *context.predicates])
        for guess in dict.fromkeys(_arithmetic(context)):
            yield Candidate(f"exact ⟨{guess}, by {closer}⟩", "witness arithmetic")
    yield Candidate("exact ⟨_, rfl⟩", "witness by rfl")
    yield Candidate("exact ⟨_, by assumption⟩", "witness by assumption")
    yield Candidate("exact ⟨_, by solve_by_elim⟩", "witness by search")
    yield Candidate("constructor", "constructor witness")
    for premise in context.sound_premises[:3]:
        hints = {"premise_sum": premise.chance, "premise_in_file": premise.in_file}
        yield Candidate(f"exact ⟨_, {premise.name} ..⟩", "witness by lemma", hints)
        if premise.flags & EQUATION:
            yield Candidate(f"exact ⟨_, ({premise.name} ..).symm⟩", "witness by lemma", hints)


def _arithmetic(context: Context) -> Iterator[str]:
    numbers = (h for h in context.facts.hypotheses if h.head == context.facts.witness_type)
    names = [context.name(number) for number in numbers][-3:]
    equation = context.goal.aliased(context.facts.unfolded_target).partition(", ")[2]
    bound = re.match(r"∃ \(?([\w']+)", context.facts.unfolded_target)
    sides = equation.split(" = ")
    if bound and len(sides) == 2:
        known, unknown = sorted(sides, key=lambda side: bound[1] in re.findall(r"[\w']+", side))
        if factor := re.search(rf"([\w']+) \* {bound[1]}\b|\b{bound[1]} \* ([\w']+)", unknown):
            yield (
                f"({known}) / {factor[1] or factor[2]}"
                if " " in known
                else f"{known} / {factor[1] or factor[2]}"
            )
    yield from ("0", "1")
    for name in names:
        yield from (
            f"{name} + 1",
            f"{name} - 1",
            *([f"-{name}"] * (context.facts.witness_type == "Int")),
        )
    for a, b in itertools.combinations(names, 2):
        yield from (f"{a} + {b}", f"{a} - {b}", f"{b} - {a}", f"{a} * {b}")
