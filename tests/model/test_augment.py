from random import Random

import pytest
from msgspec.structs import replace

from proofwalk.core.model.training.augment import (
    align,
    drop_namespace,
    rename_constants,
    rename_variables,
)
from proofwalk.core.model.training.names import NameSource
from proofwalk.core.model.training.steps import Step

STEP = Step(
    file="Tree.lean",
    goal="t : Tree\nh : t.size = 0\n⊢ Tree.mirror t = Tree.leaf",
    tactic="simp [Tree.mirror, Tree.size_mirror t, h]",
    definitions=["Tree.mirror", "Tree.size"],
    premises=["Tree.size_mirror"],
    variables=["t", "h"],
)
SOURCE = NameSource([STEP, replace(STEP, variables=["u", "v", "hx", "h₁"])])
SEEDS = [Random(seed) for seed in range(30)]


def test_constants_change_alike_in_the_goal_the_lemma_names_and_the_tactic():
    seen = set()
    for random in SEEDS:
        step = rename_constants(STEP, SOURCE, random)
        (tree, mirror), (_, size) = (name.split(".") for name in step.definitions)
        assert step.goal.startswith(f"t : {tree}\nh : t.{size} = 0\n⊢ {tree}.{mirror} t = {tree}.")
        assert step.premises == [f"{tree}.{size}_{mirror}"]
        assert step.tactic == f"simp [{tree}.{mirror}, {tree}.{size}_{mirror} t, h]"
        assert tree[0].isupper()
        seen.add(mirror)
    assert len(seen) > 10


def test_a_lemma_that_the_prompt_does_not_offer_keeps_its_name():
    step = replace(STEP, tactic="rw [Tree.mirror_mirror]")
    assert {rename_constants(step, SOURCE, random).tactic for random in SEEDS} == {step.tactic}


def test_variables_change_alike_everywhere_but_fields_and_argument_names_do_not():
    original = replace(STEP, tactic="exact f (t := t) (g h).t h.symm")
    steps = [rename_variables(original, SOURCE, random) for random in SEEDS]
    for step in steps:
        t, h = step.variables
        assert t != h
        assert step.goal == f"{t} : Tree\n{h} : {t}.size = 0\n⊢ Tree.mirror {t} = Tree.leaf"
        assert step.tactic == f"exact f (t := {t}) (g {h}).t {h}.symm"
    assert len({step.goal for step in steps}) > 5


def test_a_namespace_is_dropped_everywhere_at_once():
    step = drop_namespace(STEP, Random(0))
    assert step.goal.endswith("⊢ mirror t = leaf")
    assert (step.premises, step.tactic) == (["size_mirror"], "simp [mirror, size_mirror t, h]")


@pytest.mark.parametrize(
    ("written", "aligned"),
    [("rw [size_mirror]", "rw [Tree.size_mirror]"), ("exists (f t).size", "exists (f t).size")],
)
def test_a_tactic_spells_a_constant_as_the_prompt_does(written, aligned):
    assert align(replace(STEP, tactic=written)).tactic == aligned
