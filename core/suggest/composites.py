"""A case split and a closing tactic in one step: a short proof, and one turn of a search."""

from collections.abc import Iterator

from ..lemmas.shelf import LOOPS, SIMP, UNFINISHED
from . import induction
from .context import Candidate, Context, listing

_SPLITS, _WRAPPERS = 8, 3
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
        for kind, closer in (closers | _by_equations(context, split)).items():
            hints = split.hints | {f"then {kind}": 1.0}
            yield Candidate(f"{split.tactic} <;> {closer}", f"{split.kind} then", hints)
    yield from _unwrapped(context, closers)
    target = context.facts.target
    if target.constructors and target.form not in ("Eq", "Exists", "Or", "False"):
        for kind, closer in closers.items():
            hints = {f"then {kind}": 1.0, "choices": len(target.constructors) > 1}
            yield Candidate(f"constructor <;> {closer}", "constructor then", hints)


def _by_equations(context: Context, split: Candidate) -> dict[str, str]:
    """`f_nil` and `f_cons` fit no goal before the split, so the ranking of lemmas misses them."""
    major, view = split.tactic.split()[1], context.lemmas
    variable = next((h for h in context.facts.hypotheses if context.name(h) == major), None)
    lemmas = {
        name: definition.name
        for definition in context.definitions
        for constructor in (variable.constructors if variable and not definition.depth else ())
        if (flags := view.flags(name := f"{definition.full_name}_{constructor}")) is not None
        and not flags & (SIMP | LOOPS | UNFINISHED)
    }
    if not lemmas:
        return {}
    unfolded = (name for name in context.usual_definitions if name not in lemmas.values())
    listed = [*unfolded, *map(view.names.shortest, lemmas)]
    composes = any(h.head in ("→", "∀") and h.role == "type" for h in context.facts.hypotheses)
    return {"simp equations": listing("simp", [*listed, *["Function.comp_def"] * composes, "*"])}


def _unwrapped(context: Context, closers: dict[str, str]) -> Iterator[Candidate]:
    """A fact about a wrapper, such as an array, is often its namesake about what is inside."""
    hypotheses = (context.facts.hypotheses[i] for i in context.facts.target.mentions)
    wrappers = [h for h in hypotheses if h.role == "data" and h.pattern][:_WRAPPERS]
    if not wrappers:
        return
    opening = context.named("; ".join(f"obtain {h.pattern} := {context.name(h)}" for h in wrappers))
    hints: dict[str, float] = {"substitutes": "rfl" in opening, "wrappers": len(wrappers) / 2}
    # Otherwise it does what `cases` does.
    if len(wrappers) > 1 or "rfl" in opening:
        yield Candidate(opening, "cases structures", hints)
        for kind, closer in closers.items():
            yield Candidate(f"{opening} <;> {closer}", "unwrap then", hints | {f"then {kind}": 1.0})
    word = context.lemmas.decl.rpartition(".")[2]
    for namesake in [p for p in context.ranked if p.full_name.endswith(f".{word}")][:2]:
        for kind, closer in (
            ("simpa", f"simpa using {namesake.name} .."),
            ("simp_all", listing("simp_all", [namesake.name])),
        ):
            known = hints | {f"then {kind}": 1.0, "namesake": 1.0, "premise_sum": namesake.chance}
            yield Candidate(f"{opening} <;> {closer}", "unwrap then", known)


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
