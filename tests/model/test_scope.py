import psutil
import pytest

from proofwalk.core.child import Child
from proofwalk.core.model.query import Query, Scope
from proofwalk.core.model.scope import NameCheck
from proofwalk.core.model.spelling import spell

QUERY = Query("xs : List Nat\nh_ne : xs ≠ []\n⊢ run_all xs = Op.no_op", ("order",))
IMPORTED = ["List.length_map", "Nat.add_comm", "Step.seq_left", "and_comm"]
SCOPE = Scope([IMPORTED, ["Sort.order_perm"]], ("Sort.", "List."), ("xs", "h_ne", "ih"))
ARITHMETIC = Query("a b : Nat\n⊢ a * b = b * a", prefix="rw [")


@pytest.mark.parametrize(
    "tactic",
    [
        "rw [← Nat.add_comm, length_map, _root_.and_comm] at h_ne",
        "exact order_perm.length_eq",
        "exact ⟨h_ne.symm, ih.mp, ih.length_eq, (f xs).length_eq, .seq_right, ?foo_bar⟩",
        "apply Step.seq_left",
        "simp [run_all, Op.no_op, List.map, order.eq_def, List.map.eq_12]",
        "induction xs using List.rec_on with | snoc_case a_b => simp_all",
        "exact List.foldl.induct_unfolding",
        "intro h_new; exact h_new.length_eq",
        "obtain ⟨x_1, x_2⟩ := ih",
        "exact fun h_new => by simp_all",
        "rw [and_comm] <;> all_goals norm_num",
        "by_cases h_zero : xs = []",
    ],
)
def test_a_tactic_that_may_be_right_is_admitted_at_every_length(tactic):
    check, spelled = NameCheck(SCOPE, QUERY), spell(tactic)
    for length in range(len(spelled)):
        assert check.admits(spelled[:length], False), spelled[:length]
    assert check.admits(spelled, True)


@pytest.mark.parametrize(
    ("admitted", "more"),
    [
        ("rw [Nat.add_", "z"),
        ("rw [Nat.add_c", "]"),
        ("simp [and_comm, Nat.mul", "_"),
        ("exact add", "_"),
        ("exact List.length_map (List.order", "_"),
        ("have h := and_comm", "_"),
        ("simpa [order] using made", "_"),
    ],
)
def test_a_made_up_lemma_is_refused_as_soon_as_it_shows(admitted, more):
    check = NameCheck(SCOPE, QUERY)
    assert check.admits(spell(admitted), False)
    assert not check.admits(spell(admitted + more), False)


def test_a_tactic_may_not_end_in_half_a_name():
    assert not NameCheck(SCOPE, QUERY).admits("exact Nat.add_c", True)


async def test_the_model_keeps_to_a_scope_that_it_is_sent_once_a_worker(open_model, monkeypatch):
    sent, send = [], Child.send

    def record(child, op, **fields):
        sent.append(op)
        return send(child, op, **fields)

    monkeypatch.setattr(Child, "send", record)
    model = open_model()
    imported = [f"Filler.lemma_{n}" for n in range(400_000)] + ["Nat.add_comm"]

    async def names_mul_comm(own):
        tactics = await model.complete(ARITHMETIC, scope=Scope([imported, own]))
        assert tactics
        return any("Nat.mul_comm" in tactic.text for tactic in tactics)

    # More holes than the worker has slots.
    for hole in range(8):
        assert await names_mul_comm(["Nat.mul_comm"] * (hole % 2)) == hole % 2
    assert sent.count("keep") == 1 + 8
    psutil.Process(model.pid).kill()
    assert await names_mul_comm(["Nat.mul_comm"])
