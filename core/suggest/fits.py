"""What it says of a lemma or a hypothesis that Lean found a place where it fits the goal."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..lean import wire
from ..lemmas import shelf
from ..lemmas.view import Premise
from ..proof.goal import Goal

_NO_FIT = 0.6


def reweighed(premise: Premise, fits: Sequence[wire.Fit]) -> Premise:
    """The lemma ranker sees only which constants a lemma shares with the goal."""
    factor = max(map(_odds, fits), default=_NO_FIT)
    return replace(premise, chance=factor * premise.chance / (1 + (factor - 1) * premise.chance))


def _odds(fit: wire.Fit) -> float:
    if fit.part == "right" or fit.vague:
        return 1.0
    if fit.part == "whole" and fit.spot == 0:
        return 4.0 if fit.conditions else 20.0
    if fit.conditions:
        return 1.6
    return (1.6 if fit.place else 2.5) * (2 if fit.given else 1)


def fit_hints(fit: wire.Fit) -> dict[str, float]:
    return {
        "fits": 1.0,
        "fit_whole_target": fit.spot == 0,
        "fit_in_hypothesis": bool(fit.place),
        "fit_bound": fit.bound,
        "fit_given": bool(fit.given),
        "fit_conditions": min(fit.conditions, 3) / 2,
        "fit_vague": fit.vague,
        "fit_growth": max(-1.5, min(fit.growth, 1.5)),
    }


def guessed(goal: Goal, premises: Sequence[Premise]) -> Iterator[wire.Fit]:
    """For an engine that cannot unify."""
    for hypothesis in goal.hypotheses:
        if re.search(" [=↔] ", hypothesis.type):
            yield from (wire.Fit(hypothesis.names[0], part) for part in ("left", "right"))
    for spot, premise in enumerate(premises, 1):
        is_equation = premise.flags & shelf.EQUATION
        if premise.left_matches:
            yield wire.Fit(premise.full_name, "whole")
            yield from [wire.Fit(premise.full_name, "left", spot=spot)] if is_equation else ()
        if premise.right_matches and is_equation:
            yield wire.Fit(premise.full_name, "right", spot=spot)
