"""What the later questions at a goal make the model write, and when they are put."""

from types import SimpleNamespace

import pytest

from proofwalk.core.model.listing import ListCheck
from proofwalk.core.model.query import Query
from proofwalk.core.suggest.consultation import promise
from proofwalk.core.suggest.lists import parted

NAMES = {"definitions": ("push", "size"), "premises": ("size_push", "List.length_cons")}
GOAL = "s : Stack\nx : Nat\n⊢ size (push s x) = size s + 1"


@pytest.mark.parametrize(
    ("tactic", "admitted"),
    [
        ("grind", True),
        ("grind [ siz", True),
        ("grind [ push, size] <;> simp [ other]", True),
        ("grind [ sizing", False),
        ("grind [ siz,", False),
        ("grind [ push]", False),
        ("grind [ push, pu", False),
        ("grind [ size, size]", False),
    ],
)
def test_a_list_is_long_enough_and_holds_each_of_the_prompts_names_once(tactic, admitted):
    assert ListCheck(Query(GOAL, entries=2, **NAMES)).admits(tactic) == admitted


def test_a_list_in_another_order_is_refused():
    check = ListCheck(Query(GOAL, entries=2, **NAMES))
    assert check.admits("grind [ push, size]")
    assert not check.admits("grind [ size, push]")
    assert check.admits("simp [ size, push]")


async def test_the_bundled_model_writes_long_lists_after_each_opening(open_model):
    query = Query(GOAL, openings=("grind [", "simp ["), entries=3, **NAMES)
    tactics = [each.text for each in await open_model().complete(query, 2)]
    assert {tactic.partition(" ")[0] for tactic in tactics} == {"grind", "simp"}
    for tactic in tactics:
        listed = parted(tactic.partition(" <;> ")[0])[1]
        assert len(listed) >= 3
        assert listed <= {*query.definitions, *query.premises}


def later_promises(covered=False, whole_proofs=False, steerable=False):
    model = SimpleNamespace(whole_proofs=whole_proofs, steerable=steerable)
    promises = (promise(model, SimpleNamespace(depth=0), turn, covered) for turn in range(1, 20))
    return [each for each in promises if each is not None]


def test_only_a_small_model_is_asked_again_and_again():
    assert later_promises(whole_proofs=True) == []
    assert len(later_promises()) == 1
    steered = later_promises(steerable=True)
    assert len(steered) > 1
    assert steered == sorted(steered, reverse=True)


def test_a_later_question_promises_less_beside_other_sources():
    alone, beside = (later_promises(covered, steerable=True) for covered in (False, True))
    assert all(low < high for low, high in zip(beside, alone, strict=True))
