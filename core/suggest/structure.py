"""The `structure` source: moves that can be read off the goal."""

import re
from collections.abc import Iterator

from ..proof.goal import fresh_name
from . import composites, forward, induction, witnesses
from .context import Candidate, Context, listing
from .fits import fit_hints

_HYPOTHESES = 8
_DECIDED_BY_ARITHMETIC = ("Nat", "Int")


def propose(context: Context) -> Iterator[Candidate]:
    yield from _on_target(context)
    yield from induction.propose(context)
    yield from composites.propose(context)
    yield from _unfolding(context)
    yield from forward.new_facts(context, wanted_from_lemmas=False)
    yield from forward.taken_apart(context)
    yield from _on_hypotheses(context)


def _on_target(context: Context) -> Iterator[Candidate]:
    facts, target = context.facts, context.facts.target
    taken = context.taken_names()
    if facts.binders:
        names = [fresh_name(name or "h", taken) for name in facts.binders]
        kind = "intro all" if target.head in ("∀", "→") else "intro unfolding"
        yield Candidate(f"intro {' '.join(names)}", kind)
        if len(names) > 1:
            yield Candidate(f"intro {names[0]}", "intro one")
        return
    if target.form == "Or":
        yield from (Candidate(side, "side") for side in ("left", "right"))
    elif target.form == "Exists":
        yield from witnesses.for_target(context)
    elif target.head == "Eq":
        if target.sides not in _DECIDED_BY_ARITHMETIC:
            yield Candidate("ext", "ext")
            yield Candidate("ext1", "ext1")
            yield Candidate("ext <;> simp", "ext simp")
            yield Candidate("ext <;> grind", "ext grind")
            yield Candidate(listing("ext <;> simp", context.usual_definitions), "ext simp usual")
        if target.sides == "Bool":
            yield Candidate("rw [Bool.eq_iff_iff]", "bool iff")
        yield Candidate("congr 1", "congr")
        yield Candidate("congr", "congr deep")
        yield Candidate("symm", "symm")
        yield from _under_binders(context)
    elif target.constructors:
        yield Candidate("constructor", "constructor", {"choices": len(target.constructors) > 1})
        yield Candidate("constructor <;> assumption", "constructor assumption")
        if target.form == "Iff":
            yield Candidate(f"constructor <;> intro {fresh_name('h', set(taken))}", "both ways")
        if len(target.constructors) > 1:
            yield Candidate("repeat constructor", "constructors")
            for name in target.constructors[:10]:
                yield Candidate(f"apply {context.lemmas.names.within(target.form)}.{name}", "rule")
    if target.splits:
        yield Candidate("split", "split")
        yield Candidate("split <;> simp_all", "split simp_all")
        yield Candidate("repeat' split", "split all")
    for condition in facts.conditions:
        tactic = f"by_cases {fresh_name('h', set(taken))} : {context.goal.aliased(condition)}"
        yield Candidate(tactic, "by_cases")


def _under_binders(context: Context) -> Iterator[Candidate]:
    """Two sides that differ only in a function, such as the rest of a `do` block."""
    if len(re.findall(r"\b(?:fun|do)\s", context.goal.target)) < 2:
        return
    name = fresh_name("x", context.taken_names())
    closer = listing("simp", [*context.usual_definitions, "*"])
    for rank, descent in enumerate((f"congr 1; funext {name}", f"congr; funext {name}")):
        hints = {"late": rank / 2, "binds": "←" in context.goal.target}
        yield Candidate(descent, "under binder", hints)
        for ending in (f"cases {name} <;> {closer}", f"split <;> {closer}"):
            yield Candidate(f"{descent}; {ending}", "under binder then", hints)


def _unfolding(context: Context) -> Iterator[Candidate]:
    shown = [d for d in context.definitions if d.in_target and d.depth == 0]
    for rank, definition in enumerate(shown[:5]):
        hints = {
            "own": definition.home != "core",
            "recursive": definition.is_recursive,
            "late": rank / 4,
        }
        yield Candidate(f"unfold {definition.name}", "unfold", hints)
        yield Candidate(f"rw [{definition.name}]", "rw definition", hints)
        yield Candidate(f"simp [{definition.name}]", "simp definition", hints)
        yield Candidate(f"simp only [{definition.name}]", "simp only definition", hints)
    if own := context.own_definitions:
        yield Candidate(listing("simp only", own), "simp only definitions")
        if context.proofs:
            yield Candidate(listing("simp only", own, " at *"), "simp only definitions everywhere")


def _on_hypotheses(context: Context) -> Iterator[Candidate]:
    own = context.own_definitions
    laws = [h for h in context.facts.hypotheses if h.role == "proof" and h not in context.proofs]
    for law in laws[-3:]:
        yield Candidate(f"cases {context.name(law)}", "cases proof", {"late": 1.0})
    for rank, hypothesis in enumerate(context.proofs[:_HYPOTHESES]):
        name, text = context.name(hypothesis), context.type_of(hypothesis)
        shared = set(hypothesis.features) & set(context.facts.target.features)
        hints = {
            "late": rank / 4,
            "own_predicate": hypothesis.head in context.facts.predicates,
            "is_ih": "ih" in name,
            "like_target": len(shared) / (len(hypothesis.features) or 1),
        }
        taken = context.taken_names() - {name}

        def move(tactic: str, kind: str, hints: dict[str, float] = hints) -> Candidate:
            return Candidate(tactic, kind, hints)

        if hypothesis.form in ("And", "Exists"):
            first = fresh_name("h" if hypothesis.form == "And" else _bound_name(text), taken)
            yield move(f"obtain ⟨{first}, {fresh_name('h', taken)}⟩ := {name}", "obtain")
            if hypothesis.form == "Exists":
                yield move(f"obtain ⟨{first}, rfl⟩ := {name}", "obtain rfl")
        elif hypothesis.form == "Or":
            yield move(f"rcases {name} with {name} | {name}", "rcases or")
        elif hypothesis.head == "Eq" and re.search(r"^[\w']+ = | = [\w']+$", text):
            yield move(f"subst {name}", "subst")
        if hypothesis.constructors and hypothesis.form not in ("And", "Exists", "Or"):
            yield move(
                f"cases {name}", "cases equation" if hypothesis.head == "Eq" else "cases proof"
            )
        for fit in [fit for fit in context.fits_of(hypothesis) if fit.part != "whole"][:4]:
            term = name + context.goal.aliased(fit.given)
            entry, way = (term, "") if fit.part == "left" else (f"← {term}", " back")
            at = f" at {context.goal.aliased(fit.place)}" if fit.place else ""
            tactic, fitting = "simp only" if fit.bound else "rw", hints | fit_hints(fit)
            yield move(f"{tactic} [{entry}]{at}", f"rw hypothesis{way}", fitting)
        if re.search(" [=↔] ", text):
            yield move(listing("simp", [*own, f"← {name}"]), "simp hypothesis back")
        if hypothesis.form in ("∀", "→"):
            whole = (fit_hints(f) for f in context.fits_of(hypothesis) if f.part == "whole")
            yield move(f"apply {name}", "apply hypothesis", hints | next(whole, hints))
        if hypothesis.splits:
            yield move(f"split at {name}", "split hypothesis")
        yield move(listing("simp", [*own, name]), "simp hypothesis")
        if rank < 4:
            yield move(listing("simp", own, f" at {name}"), "simp at")
            yield move(listing("simpa", own, f" using {name}"), "simpa")
            for definition in (d for d in own if d.rpartition(".")[2] in text):
                yield move(f"unfold {definition} at {name}", "unfold at")


def _bound_name(existential: str) -> str:
    found = re.match(r"∃ \(?([\w']+)", existential)
    return found[1] if found else "x"
