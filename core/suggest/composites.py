"""A case split and a closing tactic in one step: a short proof, and one turn of a search."""

from collections.abc import Iterator

from . import induction
from .context import Candidate, Context, listing

_SPLITS = 10


def propose(context: Context) -> Iterator[Candidate]:
    lemmas = [p.name for p in context.sound_premises if p.in_file or p.chance > 0.1][:4]
    definitions = [*context.usual_definitions, *context.own_definitions]
    closers = {
        "grind": listing("grind", [*definitions, *context.predicates, *lemmas]),
        "simp_all": listing("simp_all", definitions),
    }
    wanted = ("induction", "fun_induction", "fun_cases", "cases variable", "cases structure")
    splits = [
        c for c in induction.propose(context) if c.kind.startswith(wanted) and ";" not in c.tactic
    ]
    splits.sort(key=lambda split: -split.hints.get("in_own_call", 1))
    splits += [
        Candidate(f"cases {context.name(h)}", "cases derivation")
        for h in context.proofs[:6]
        if h.head in context.facts.predicates
    ]
    for split in splits[:_SPLITS]:
        for kind, closer in closers.items():
            hints = split.hints | {f"then {kind}": 1.0}
            yield Candidate(f"{split.tactic} <;> {closer}", f"{split.kind} then {kind}", hints)
