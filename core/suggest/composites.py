"""A case split and a closing tactic in one step: a short proof, and one turn of a search."""

from collections.abc import Iterator

from ..lemmas.shelf import UNFINISHED
from . import induction
from .context import Candidate, Context, listing

_SPLITS = 8
_WANTED = ("induction", "fun_induction", "fun_cases", "cases variable", "cases structure")


def propose(context: Context) -> Iterator[Candidate]:
    # Which lemmas fit the goal as it stands says little of those that its cases need.
    likely = [p for p in context.ranked[:16] if p.in_file or p.chance > 0.1]
    likely = [p for p in likely if not p.flags & UNFINISHED]
    rewrites = [p for p in likely if p.suits_simp][:4]
    own, usual = context.own_definitions, context.usual_definitions
    news = [p for p in likely if p.suits_grind][:4]
    lemmas = [*context.beside(news, "grind"), *own, *(p.name for p in news)]
    closers = {
        "grind": listing("grind", [*lemmas, *context.predicates]),
        "simp_all": listing("simp_all", [*usual, *own]),
        "simp": listing(
            "simp", [*context.beside(rewrites, "simp"), *(p.name for p in rewrites), "*"]
        ),
        "plain grind": listing("grind", usual),
    }
    splits = [
        c for c in induction.propose(context) if c.kind.startswith(_WANTED) and ";" not in c.tactic
    ]
    splits.sort(key=lambda c: -c.hints.get("in_own_call", 1) - c.hints.get("stuck", 1))
    derivations = [
        context.name(h) for h in context.proofs[:6] if h.head in context.facts.predicates
    ]
    chosen = [
        *splits[:_SPLITS],
        *(Candidate(f"cases {name}", "cases derivation") for name in derivations),
        *_double(context, splits, derivations),
    ]
    for split in chosen:
        for kind, closer in closers.items():
            hints = split.hints | {f"then {kind}": 1.0}
            yield Candidate(f"{split.tactic} <;> {closer}", f"{split.kind} then", hints)


def _double(
    context: Context, splits: list[Candidate], derivations: list[str]
) -> Iterator[Candidate]:
    """A function of two lists computes only once both are taken apart."""
    stuck = (context.goal.aliased(s.term) for s in context.facts.stuck if s.is_variable and s.own)
    variables = list(dict.fromkeys(stuck))[:3]
    if len(variables) > 1:
        yield Candidate(" <;> ".join(f"cases {name}" for name in variables), "cases all")
    for split in (split for split in splits if split.kind.endswith("generalizing")):
        major = split.tactic.split()[1]
        for group in (variables, derivations):
            if major in group and (others := [name for name in group if name != major][:2]):
                cases = "".join(f" <;> cases {name}" for name in others)
                yield Candidate(split.tactic + cases, "induction and cases", split.hints)
