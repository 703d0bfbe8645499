"""Steps that work forwards: a new fact from a lemma or a hypothesis, or one taken apart."""

from collections.abc import Iterator

from ..lean import wire
from ..proof.goal import fresh_name
from .context import Candidate, Context, listing

_LIKELY, _UNLIKELY = 0.05, 0.004
_FACTS = 4


def new_facts(context: Context, wanted_from_lemmas: bool) -> Iterator[Candidate]:
    """A new fact from a lemma or from a hypothesis, taken apart if it is a witness or a choice."""
    chances = {premise.name: premise.chance for premise in (*context.ranked, *context.premises)}
    facts: list[str] = []
    origin = "lemma" if wanted_from_lemmas else "hypothesis"
    for each in context.consequences:
        if (each.rule in chances) != wanted_from_lemmas:
            continue
        if each.special:
            yield from _special(context, each, chances.get(each.rule, 0))
            continue
        arguments = [word for word in each.term.split() if word != "_"]
        if each.proofs and len(set(arguments)) < len(arguments):
            continue
        if chances.get(each.rule, 1) < (_UNLIKELY if each.proofs else _LIKELY):
            continue
        hints = {
            "premise_sum": chances.get(each.rule, 0),
            "is_ih": "ih" in each.rule,
            "from_proofs": min(each.proofs, 2),
            "gives_equation": each.head in ("Eq", "Iff"),
        }
        term = context.goal.aliased(each.term)
        tactic = f"{_binding(context, each)} := {term}"
        yield Candidate(tactic, f"forward {origin} {tactic.partition(' ')[0]}", hints)
        if _is_deep(each.pattern):
            taking = f"obtain {context.named(each.pattern)} := {term}"
            yield Candidate(taking, "forward obtain deep", hints | _pattern_hints(each.pattern))
        if tactic.startswith("have"):
            closing = listing("simpa", context.usual_definitions, f" using {term}")
            yield Candidate(closing, f"simpa {origin} instance", hints)
            facts += [term] * bool(each.proofs)
    for tactic in ("simp", "simp_all", "grind") if facts else ():
        listed = [*context.usual_definitions, *facts[:_FACTS]]
        yield Candidate(listing(tactic, listed), f"{tactic} {origin} facts")


def _special(context: Context, case: wire.Consequence, chance: float) -> Iterator[Candidate]:
    term, name = context.goal.aliased(case.term), fresh_name("h", context.taken_names())
    unfolded = [case.unfolds] * bool(case.unfolds)
    hints = {"premise_sum": chance, "special": 1.0, "unfolds": bool(unfolded)}
    yield Candidate(listing("simpa", unfolded, f" using {term}"), "special simpa", hints)
    yield Candidate(listing(f"have {name} := {term}; simp_all", unfolded), "special simp", hints)
    yield Candidate(f"have {name} := {term}", "special have", hints)


def taken_apart(context: Context) -> Iterator[Candidate]:
    """All the way down in one step, where one `obtain` or `intro` goes only a part of the way."""
    if pattern := context.facts.target.pattern:
        yield Candidate(f"rintro {context.named(pattern)}", "rintro", _pattern_hints(pattern))
    for rank, hypothesis in enumerate(context.proofs[:_FACTS]):
        name, pattern = context.name(hypothesis), hypothesis.pattern
        if _is_deep(pattern) or (pattern and hypothesis.form not in ("And", "Exists", "Or")):
            hints = _pattern_hints(pattern) | {"late": rank / 4}
            yield Candidate(
                f"obtain {context.named(pattern, name)} := {name}", "obtain deep", hints
            )


def _pattern_hints(pattern: str) -> dict[str, float]:
    return {"pattern": 1.0, "substitutes": "rfl" in pattern, "branches": "|" in pattern}


def _is_deep(pattern: str) -> bool:
    return "rfl" in pattern or pattern.count("$") > 2


def _binding(context: Context, consequence: wire.Consequence) -> str:
    taken = context.taken_names()
    name = fresh_name("h", taken)
    if consequence.head == "Exists":
        return f"obtain ⟨{fresh_name('x', taken)}, {name}⟩"
    return f"obtain {name} | {name}" if consequence.head == "Or" else f"have {name}"
