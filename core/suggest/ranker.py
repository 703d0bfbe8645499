"""Orders candidates by their chance of success for their cost, as learned from search traces."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ..learned.network import Features, Floats, bundled, sigmoid
from ..proof.goal import split_rename
from .context import Candidate, Context
from .lists import parted
from .model import head_of

OUTPUTS = ("runs", "closes", "wins", "seconds")
"""It changes the goal; it closes it; it is a step of a proof; the time that it takes."""

SIGNS = {
    "goal_tried": 2.0,
    "closer_tried": 1.5,
    "family_tried": 1.5,
    "covered": 1.0,
    "family_timed_out": 0.7,
}
"""
What a goal's earlier tactics say against one that waits, each with a usual value: how many there
were, how many ended as it does, how many were of its family, whether it has run with a longer list,
and its family's time-outs.
"""

_FAMILIES = {
    **dict.fromkeys(
        ("simp", "simp_all", "simp only", "simp_all only", "simpa", "simpa only"), "simp"
    ),
    **dict.fromkeys(("induction", "fun_induction"), "induction"),
    **dict.fromkeys(("cases", "fun_cases", "rcases", "obtain"), "cases"),
}
_OVERHEAD_SECONDS = 0.004
_SUBGOAL_SECONDS = 0.15
"""What the goals that a tactic leaves go on to cost."""


class Rating(NamedTuple):
    promise: float
    """The logarithm of its chance of being a step of a proof, for each second spent on it."""
    score: float
    """That chance, once it is known to run."""
    wear: Sequence[float]
    """What the promise loses for each unit of each of the `SIGNS`."""
    pace: float
    """The logarithm of its chance of running at all, for each second."""
    seconds: float


def goal_features(context: Context) -> dict[str, float]:
    facts, target = context.facts, context.facts.target
    text = context.goal.target
    features: dict[str, float] = {
        f"target {target.head}": 1,
        f"sides {target.sides}"
        if target.sides in ("Nat", "Int", "Bool", "List", "")
        else "sides other": 1,
        "at_root": not context.history,
        "depth": math.log1p(len(context.history)),
        "target_size": math.log1p(len(text)) / 2 - 2,
        "target_features": math.log1p(len(target.features)) / 2 - 1,
        "hypotheses": math.log1p(len(context.proofs)),
        "has_ih": any("ih" in h.name for h in context.proofs),
        "has_forall": any(h.head in ("∀", "→") for h in context.proofs),
        "has_derivation": any(
            h.is_recursive and h.head not in ("LE.le", "LT.lt") for h in context.proofs
        ),
        "has_structure": any(
            h.role == "data" and len(h.constructors) == 1 for h in facts.hypotheses
        ),
        "has_predicate": bool(facts.predicates),
        "target_predicate": target.head in facts.predicates,
        f"form {target.form}": target.form in ("Exists", "∀", "→", "And", "Or"),
        "splits": target.splits,
        "stuck_nearly_somewhere": any(each.nearly for each in facts.stuck),
        "hypothesis_fits": any(context.fits_of(h) for h in context.proofs),
        "has_fun": "fun " in text,
        "has_mvar": "?m" in text or "?w" in text,
        "own_definitions": math.log1p(len(context.own_definitions)),
        "own_recursive": any(
            d.is_recursive and d.home != "core" and d.in_target for d in context.definitions
        ),
        "lacks_grind": "grind" not in context.available,
        "no_definitions": not context.definitions,
        "best_premise": context.premises[0].chance if context.premises else 0,
        "inducted": any("induction" in tactic for tactic in context.history),
    }
    if own := context.own_definitions:
        features["unfolding_usual"] = len(set(own) & set(context.usual_definitions)) / len(own)
    for proof, likeness in context.lemmas.similar[:1]:
        features["similar_likeness"] = likeness
        features["similar_inducts"] = "induction" in proof.tactics and not features["inducted"]
        features["similar_length"] = math.log1p(len(proof.tactics)) / 2 - 1.5
    if context.history:
        features[f"after {head_of(split_rename(context.history[-1])[1])}"] = 1
    return features


def candidate_features(context: Context, candidate: Candidate) -> dict[str, float]:
    head, listed = head_of(candidate.tactic), parted(candidate.tactic)[1]
    return {
        **candidate.hints,
        f"kind {candidate.kind}": 1,
        f"head {head}": 1,
        f"from {candidate.source}": 1,
        "length": math.log1p(len(candidate.tactic)) / 2 - 1,
        "habit": math.log1p(context.lemmas.habits[head.partition(" ")[0]]),
        "entries": math.log1p(len(listed)),
        "unfolds_unusual": math.log1p(len(context.unusual_definitions & listed)),
        "repeats": candidate.tactic in context.plain_history,
    }


@lru_cache(maxsize=4096)
def family(tactic: str) -> str:
    """Tactics of one family tend to fail together."""
    first, *rest = map(head_of, split_rename(tactic)[1].split(" <;> "))
    return " ".join(_FAMILIES.get(head, head) for head in (first, *rest[-1:]))


@lru_cache(maxsize=4096)
def closer_of(tactic: str) -> str:
    """The family of its last part: `induction n <;> grind` fails for much what `grind` does."""
    return family(tactic).rpartition(" ")[2]


def rate(shared: Features, rows: Sequence[Features]) -> list[Rating]:
    network = bundled("tactics")
    raw, *worn = network.as_features_join(network.matrix(rows, shared), SIGNS)
    fresh, onward = _promises(raw)
    seconds = np.exp(np.minimum(raw[:, 3], 2))
    pace = np.log(sigmoid(raw[:, 0]) / (seconds + _OVERHEAD_SECONDS))
    falls = -np.diff([fresh, *(_promises(each)[0] for each in worn)], axis=0)
    wear = np.maximum(falls.T, 0) / list(SIGNS.values())
    columns = (fresh, onward, wear, pace, seconds)
    return list(map(Rating, *(column.tolist() for column in columns), strict=True))


def _promises(raw: Floats) -> tuple[Floats, Floats]:
    runs, closes, wins = sigmoid(raw[:, :3]).T
    wins = np.minimum(np.maximum(wins, closes), runs) + 1e-6
    seconds = np.exp(np.minimum(raw[:, 3], 2)) + _OVERHEAD_SECONDS
    leaves_goals = np.maximum(runs - closes, 0)
    # Where it runs and leaves goals, it is the chance of those goals that matters.
    onward = np.clip((wins - 0.8 * closes) / (leaves_goals + 0.02), 0.001, 0.99)
    return np.log(wins / (seconds + leaves_goals * _SUBGOAL_SECONDS)), onward
