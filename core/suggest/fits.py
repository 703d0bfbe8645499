"""What it says of a lemma or a hypothesis that Lean found a place where it fits the goal."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence

import numpy as np

from ..lean import wire
from ..learned.network import Floats
from ..lemmas import shelf
from ..lemmas.view import MATCH_INPUTS, OWN_INPUTS, Premise
from ..proof.goal import Goal

_FIT_INPUTS = (
    *("left_fits", "left_fits_hypothesis", "right_fits", "concludes", "holds_inside", "closes"),
    *("conditions", "vague", "given", "bound", "growth", "outermost", "rivals", "best_rival"),
)
INPUTS = (*MATCH_INPUTS, *OWN_INPUTS, "first_opinion", "loops", *_FIT_INPUTS)


def matrix(premises: Sequence[Premise], fits: Sequence[wire.Fit]) -> Floats:
    """A row of `INPUTS` for each lemma. The first ranking saw only the constants that it shares."""
    rows = {premise.full_name: row for row, premise in enumerate(premises)}
    fits = sorted((fit for fit in fits if fit.rule in rows), key=lambda fit: -rows[fit.rule])
    at_spot = Counter((fit.spot, fit.part) for fit in fits)
    best = {(fit.spot, fit.part): fit.rule for fit in fits}
    x = np.zeros((len(premises), len(_FIT_INPUTS)), np.float32)
    # The last one to be written says the most: forwards, and in the target.
    for fit in sorted(fits, key=lambda fit: (fit.part != "right", not fit.place, not fit.vague)):
        concludes = fit.part == "whole" and fit.spot == 0
        kind = {"left": int(bool(fit.place)), "right": 2, "whole": 4 - concludes}[fit.part]
        row, spot = x[rows[fit.rule]], (fit.spot, fit.part)
        row[kind] = 1
        row[5] = row[5] or (concludes and not fit.conditions and not fit.vague)
        row[6:] = (
            *(min(fit.conditions, 3) / 2, fit.vague, bool(fit.given), fit.bound, _growth(fit)),
            *(fit.spot == 0, math.log(at_spot[spot]), best[spot] == fit.rule),
        )
    known = [(math.log(p.chance + 1e-5) / 3 + 1, bool(p.flags & shelf.LOOPS)) for p in premises]
    return np.column_stack([[premise.inputs for premise in premises], known, x])


def fit_hints(fit: wire.Fit) -> dict[str, float]:
    return {
        "fits": 1.0,
        "fit_whole_target": fit.spot == 0,
        "fit_in_hypothesis": bool(fit.place),
        "fit_bound": fit.bound,
        "fit_given": bool(fit.given),
        "fit_conditions": min(fit.conditions, 3) / 2,
        "fit_vague": fit.vague,
        "fit_growth": _growth(fit),
    }


def _growth(fit: wire.Fit) -> float:
    return max(-1.5, min(fit.growth, 1.5))


def guessed(goal: Goal, premises: Sequence[Premise]) -> Iterator[wire.Fit]:
    """For an engine that cannot unify."""
    for hypothesis in goal.hypotheses:
        if re.search(" [=↔] ", hypothesis.type):
            yield from (wire.Fit(hypothesis.names[0], part) for part in ("left", "right"))
    for spot, premise in enumerate(premises, 1):
        is_equation = premise.flags & shelf.EQUATION
        if premise.left_matches:
            yield wire.Fit(premise.full_name, "whole", conditions=1)
            yield from [wire.Fit(premise.full_name, "left", spot=spot)] if is_equation else ()
        if premise.right_matches and is_equation:
            yield wire.Fit(premise.full_name, "right", spot=spot)
