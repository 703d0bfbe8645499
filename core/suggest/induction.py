"""The part of the `structure` source that takes a variable, a derivation or a call apart."""

import math
import re
from collections.abc import Iterator

from ..lean import wire
from ..proof.goal import fresh_name
from .context import Candidate, Context

_VARIABLES, _ELIMINATORS = 6, 3
_NUMBERS = ("Nat", "Int")
_EMPTY = {"0": ("+",), "1": ("*",), "[]": ("++",), "#[]": ("++",), '""': ("++",)}
"""Where an accumulator starts, and how a start is commonly joined to the result."""
_AS_LIST = {"[]": "List.reverse", "#[]": "Array.toList"}


def propose(context: Context) -> Iterator[Candidate]:
    hypotheses = context.facts.hypotheses
    data = [i for i, h in enumerate(hypotheses) if h.role == "data" and h.constructors]
    wanted = sorted(data, key=lambda i: i not in context.facts.target.mentions)[:_VARIABLES]
    for index in wanted:
        yield from _on_variable(context, index)
    yield from _by_eliminators(context)
    for hypothesis in context.proofs:
        if hypothesis.is_recursive and hypothesis.head not in ("LE.le", "LT.lt", "GE.ge", "GT.gt"):
            yield from _inductions(context, hypotheses.index(hypothesis), "derivation", {})
            yield from _over_indices(context, hypothesis)
    yield from _on_stuck_terms(context)
    for rank, call in enumerate(context.facts.calls[:6]):
        yield from _on_call(context, call, rank)


def _by_eliminators(context: Context) -> Iterator[Candidate]:
    """Those that the file uses; and for a type with no constructors, the best known."""
    facts = context.facts
    for index in facts.target.mentions[-_VARIABLES:]:
        variable = facts.hypotheses[index]
        known = context.lemmas.eliminators(variable.head)[:_ELIMINATORS]
        for rank, (name, uses) in enumerate(known):
            if variable.role == "data" and (uses or not (rank or variable.constructors)):
                hints = {"using": 1.0, "using_before": math.log1p(uses)}
                yield from _inductions(context, index, "using", hints, f" using {name}")


def _stuck_hints(context: Context, term: str) -> dict[str, float]:
    stuck = [each for each in context.facts.stuck if each.term == term]
    return {
        "stuck": bool(stuck),
        "stuck_often": min(len(stuck), 4) / 3,
        "stuck_own": any(each.own for each in stuck),
        "stuck_in_target": any(each.in_target for each in stuck),
        "stuck_recursion": any(each.recursion for each in stuck),
        "stuck_nearly": any(each.nearly for each in stuck),
    }


def _on_stuck_terms(context: Context) -> Iterator[Candidate]:
    name = fresh_name("h", context.taken_names())
    for term in list(dict.fromkeys(s.term for s in context.facts.stuck if not s.is_variable))[:4]:
        tactic = f"cases {name} : {context.goal.aliased(term)}"
        yield Candidate(tactic, "cases stuck", _stuck_hints(context, term))


def _over_indices(context: Context, derivation: wire.Formula) -> Iterator[Candidate]:
    """`induction` wants variables for indices, so a term there gets a name and an equation."""
    if len(derivation.indices) == 1:
        taken, name = context.taken_names(), context.name(derivation)
        term = context.goal.aliased(derivation.indices[0])
        naming = f"generalize {fresh_name('he', taken)} : {term} = {fresh_name('x', taken)}"
        yield Candidate(f"{naming} at {name}; induction {name}", "generalize induction")


def _on_variable(context: Context, index: int) -> Iterator[Candidate]:
    facts, variable = context.facts, context.facts.hypotheses[index]
    name = context.name(variable)
    calls = [call for call in facts.calls if call.is_recursive and variable.name in call.arguments]
    own = set(context.own_definitions)
    hints: dict[str, float] = _stuck_hints(context, variable.name) | {
        "in_target": index in facts.target.mentions,
        "in_calls": min(len(calls), 3) / 2,
        "in_own_call": any(call.function in own for call in calls),
        "last_argument": any(call.arguments[-1] == variable.name for call in calls),
        "is_number": variable.head in _NUMBERS,
        "in_hypotheses": min(sum(index in h.mentions for h in context.proofs), 3) / 2,
        "in_ih": any(index in h.mentions and "ih" in h.name for h in context.proofs),
        "taken_apart_before": math.log1p(context.lemmas.taken_apart[name]),
        "constructor_lemmas": math.log1p(_constructor_lemmas(context, variable)),
        "unnamed": "✝" in variable.name,
        "first_of_type": all(h.type_hash != variable.type_hash for h in facts.hypotheses[:index]),
    }
    is_structure = len(variable.constructors) == 1
    yield Candidate(f"cases {name}", "cases structure" if is_structure else "cases variable", hints)
    if variable.is_recursive:
        yield from _inductions(context, index, "variable", hints)
    if variable.head == "Fin":
        yield Candidate(f"cases {name} using Fin.cases", "cases variable", hints)
    if variable.head == "Nat":
        yield Candidate(f"induction {name} using Nat.strongRecOn", "strong induction", hints)


def _constructor_lemmas(context: Context, variable: wire.Formula) -> int:
    """`size_cons` says that `size` is reasoned about by the constructors of a list."""
    functions = [d.name.rpartition(".")[2] for d in context.definitions if d.depth == 0]
    wanted = {f"{function}_{name}" for function in functions for name in variable.constructors}
    return sum(premise.name.rpartition(".")[2] in wanted for premise in context.ranked)


def _inductions(
    context: Context, index: int, kind: str, hints: dict[str, float], using: str = ""
) -> Iterator[Candidate]:
    """Also over every other variable that Lean would not take along by itself."""
    hypotheses = context.facts.hypotheses
    major = hypotheses[index]
    name = context.name(major) + using
    needed = {*context.facts.target.mentions, *(i for h in context.proofs for i in h.mentions)}
    others = [
        context.name(h)
        for i, h in enumerate(hypotheses)
        if i in needed
        and i != index
        and i not in major.mentions
        and index not in h.mentions
        and (h.role == "data" or (h.role == "type" and h.head == "→" and kind == "derivation"))
    ]
    functions = [
        context.name(h)
        for h in hypotheses
        if h.head == "→" and index in h.mentions and h.role == "type"
    ]
    yield Candidate(
        f"induction {name}", f"induction {kind}", hints | {"has_others": bool(others or functions)}
    )
    if others:
        tactic = f"induction {name} generalizing {' '.join(others)}"
        yield Candidate(tactic, f"induction {kind} generalizing", hints)
    # In `f (fun i => g (i + 1))`, the hypothesis is wanted for another function than `g`.
    shifted = [
        context.name(h)
        for i, h in enumerate(hypotheses)
        if h.head == "→" and h.role == "type" and i in needed and index not in h.mentions
    ]
    if kind == "variable" and shifted and "fun " in context.goal.target:
        tactic = f"induction {name} generalizing {' '.join([*shifted, *others])}"
        yield Candidate(tactic, "induction variable generalizing", hints | {"functions_too": 1.0})


def _on_call(context: Context, call: wire.Call, rank: int) -> Iterator[Candidate]:
    variables = context.taken_names()
    arguments = [context.goal.aliased(argument) for argument in call.arguments]
    only = sum(other.function == call.function for other in context.facts.calls) == 1
    text = " ".join([call.function, *arguments])
    hints: dict[str, float] = {
        "late": rank / 4,
        "in_target": call.in_target,
        "own": call.function in context.own_definitions,
        "on_variables": sum(argument in variables for argument in arguments)
        / (len(arguments) or 1),
        "only_call": only,
    }
    if any(argument in variables for argument in arguments):
        head = "fun_induction" if call.is_recursive else "fun_cases"
        yield Candidate(f"{head} {call.function if only and call.in_target else text}", head, hints)
    if call.is_recursive and call.in_target and hints["own"]:
        yield from _generalised(context, call, arguments)
    if call.has_cases:
        yield Candidate(f"cases {fresh_name('h', set(variables))} : {text}", "cases call", hints)


def _generalised(context: Context, call: wire.Call, arguments: list[str]) -> Iterator[Candidate]:
    """
    `f xs [] = g xs` seldom survives an induction, where `∀ acc, f xs acc = g xs ++ acc` does.
    The wrong guesses are false, and the search for a counterexample prunes them.
    """
    target = context.goal.aliased(context.goal.target)
    text = " ".join([call.function, *arguments])
    left, equals, right = target.partition(" = ")
    acc = fresh_name("acc", context.taken_names())
    for position, start in enumerate(arguments):
        if start not in _EMPTY or not equals or text not in (left, right):
            continue
        general = " ".join([call.function, *arguments[:position], acc, *arguments[position + 1 :]])
        other = right if text == left else left
        wrapped = f"({other})" if re.search(r" [-+*/:]", other) else other
        joins = [
            f"{a} {op} {b}" for op in _EMPTY[start] for a, b in ((wrapped, acc), (acc, wrapped))
        ]
        if start in _AS_LIST:
            joins.append(f"{_AS_LIST[start]} {acc} ++ {wrapped}")
        for joined in joins[:1] if start in ("0", "1") else joins:
            tactic = f"suffices ∀ {acc}, {general} = {joined} by simp [this]"
            yield Candidate(tactic, "generalise accumulator")
