"""The `automation` source: tactics that decide or simplify a goal by themselves."""

from collections.abc import Iterator

from .context import Candidate, Context, listing

_ALWAYS = (
    *("rfl", "omega", "decide", "simp", "simp_all", "grind", "trivial", "assumption"),
    *("contradiction", "exact?", "ac_rfl", "simp +arith", "simp [*]", "simp at *"),
    *("simp +contextual", "solve_by_elim", "infer_instance", "norm_cast"),
)
OPTIONAL = (
    *(
        "grind",
        "lia",
        "aesop",
        "ring",
        "ring_nf",
        "linarith",
        "nlinarith",
        "positivity",
        "norm_num",
    ),
    *("field_simp", "tauto", "abel", "group", "gcongr", "fun_prop", "continuity", "bound"),
    *("push_neg", "push_cast", "omega", "exact?", "bv_omega"),
)
"""Offered only where they parse."""


def propose(context: Context) -> Iterator[Candidate]:
    for tactic in dict.fromkeys((*_ALWAYS, *OPTIONAL)):
        is_apt = tactic != "bv_omega" or any(h.head == "BitVec" for h in context.facts.hypotheses)
        if is_apt and (tactic in context.available or tactic not in OPTIONAL):
            known = tactic in _ALWAYS or tactic in ("lia", "push_cast", "bv_omega")
            # The ranker has seen no Mathlib, and takes its tactics for the nearest that it knows.
            yield Candidate(tactic, tactic if known else "grind" if tactic == "aesop" else "omega")
    yield Candidate("simp_all <;> omega", "simp_all omega")
    yield Candidate("simp_all <;> grind", "simp_all grind")
    yield Candidate("simp <;> grind", "simp grind")
    if any(h.sides in ("→", "∀") for h in context.proofs):
        pointwise = [*context.own_definitions, "funext_iff"]
        yield Candidate(listing("simp_all", pointwise), "simp_all definitions")
    if "∘" in context.goal.target:
        composing = [*context.usual_definitions, "*", "Function.comp_def"]
        yield Candidate(listing("simp", composing), "simp composition")
        yield Candidate(listing("simp", composing[-2:]), "simp composition", {"folded": 1.0})
    if own := context.own_definitions:
        deep = [d.name for d in context.definitions if d.home != "core"]
        for kind, names in (("definitions", own), ("deep definitions", deep)):
            yield Candidate(listing("simp", names), f"simp {kind}")
            yield Candidate(listing("simp_all", names), f"simp_all {kind}")
            yield Candidate(listing("grind", names), f"grind {kind}")
        yield Candidate(listing("simp", [*own, "*"]), "simp definitions *")
        yield Candidate(listing("simp", own, " <;> omega"), "simp definitions omega")
        yield Candidate(listing("simp_all", own, " <;> grind"), "simp_all definitions grind")
    if context.predicates:
        yield Candidate(listing("grind", [*own, *context.predicates]), "grind predicates")
        cases = [f"cases {name}" for name in context.predicates]
        yield Candidate(listing("grind", [*own, *cases]), "grind cases")
    if usual := context.usual_definitions:
        for tactic in ("simp", "simp_all", "grind"):
            yield Candidate(listing(tactic, usual), f"{tactic} usual definitions")
    if core := [d.name for d in context.definitions if d.home == "core" and d.in_target][:4]:
        yield Candidate(listing("simp", [*own, *core]), "simp core definitions")
        yield Candidate(listing("grind", [*own, *core]), "grind core definitions")
