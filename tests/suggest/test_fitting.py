"""What Lean finds out about a goal for the sources, and what they make of it."""

import pytest

from proofwalk.core.suggest.lists import RefusedEntries
from proofwalk.core.suggest.patience import Paces, Slowness

PATIENT = {"suggest_seconds": 120, "search": {"steps": 150, "tactic_seconds": 20}}

CHAIN = """
    opaque size : Nat → Nat
    opaque Splits : Nat → Nat → Nat → Prop
    theorem size_of_splits {n l r : Nat} (h : Splits n l r) : size n = l + r := sorry
    theorem size_double (n : Nat) : size (2 * n) = size n := sorry
    theorem size_grows (n : Nat) : size n = size (n + 0) + 0 := sorry
    theorem t (k a b : Nat) (hk : Splits k a b) : size k = b + a := by sorry
"""


async def context_of(session):
    advisor = await session.attached()
    advisor.contexts.patient = True
    return await advisor.context(session.cursor)


async def test_a_lemma_is_given_the_hypothesis_by_which_it_fits(session_at):
    session = await session_at(CHAIN, decl="t", sources=["premises"], **PATIENT)
    context = await context_of(session)
    left = {fit.rule: fit for fit in context.fits if fit.part == "left"}
    assert (left["size_of_splits"].given, left["size_of_splits"].conditions) == (" hk", 0)
    assert "size_double" not in left
    await session.suggest()
    assert session.cursor.edges["rw [size_of_splits hk]"].goals[0].endswith("⊢ a + b = b + a")


async def test_a_lemma_that_holds_its_own_left_side_is_kept_from_simp(session_at):
    context = await context_of(await session_at(CHAIN, decl="t"))
    suits = {premise.name: premise.suits_simp for premise in context.ranked if premise.in_file}
    assert suits == {"size_of_splits": True, "size_double": True, "size_grows": False}


async def test_a_function_of_two_lists_has_both_taken_apart(session_at):
    session = await session_at(
        """
        def pair : List Nat → List Nat → List Nat
          | x :: xs, y :: ys => (x + y) :: pair xs ys
          | _, _ => []
        theorem t (xs ys : List Nat) (n : Nat) : pair xs ys ++ [n] = pair ys xs ++ [n] := by sorry
        """,
        sources=["structure"],
        **PATIENT,
    )
    stuck = (await context_of(session)).facts.stuck
    assert {each.term for each in stuck if each.own} == {"xs", "ys"}
    await session.suggest()
    assert any(" <;> cases ys <;> " in tactic for tactic in session.cursor.edges)


async def test_the_lemma_that_sends_simp_in_circles_is_left_out_from_then_on(session_at):
    session = await session_at(
        """
        opaque f : Nat → Nat
        opaque g : Nat → Nat
        theorem f_to_g (n : Nat) : f n = g n := sorry
        theorem g_to_f (n : Nat) : g n = f n := sorry
        theorem t (n : Nat) : f n = 0 := by sorry
        """,
        decl="t",
    )
    runner, lists, tactic = (
        (await session.attached()).runner,
        RefusedEntries(),
        "simp [f_to_g, g_to_f]",
    )
    outcome = await runner.preview(session.cursor, tactic, False, 60)
    assert lists.learn(tactic, outcome) == "simp [f_to_g]"
    assert lists.mended("simp_all [g_to_f, f_to_g]") == "simp_all [f_to_g]"
    assert lists.mended("simp [g_to_f]") == "simp [g_to_f]"


@pytest.mark.parametrize(
    "tactic",
    ["grind", "grind [twice]", "grind [twice_eq]", "grind [= twice_eq]", "grind [twice_eq n]"],
)
async def test_grind_with_kept_patterns_does_what_leans_own_does(session_at, tactic):
    session = await session_at(
        """
        def twice : Nat → Nat | 0 => 0 | n + 1 => twice n + 2
        theorem twice_eq (n : Nat) : twice n = 2 * n := by induction n <;> grind [twice]
        theorem t (n : Nat) : n ≤ twice n := by sorry
        """
    )
    runner = (await session.attached()).runner
    own, first, again = [
        (await runner.preview(session.cursor, tactic, typed, 60)).status
        for typed in (True, False, False)
    ]
    assert own == first == again == ("ok" if "twice_eq" in tactic else "error")


def test_time_outs_count_against_an_entry_and_a_slow_grind_against_grind():
    slowness, paces = Slowness(), Paces()
    slowness.note("grind [heavy, light]", timed_out=True)
    for _ in range(5):
        slowness.note("grind [light]", timed_out=False)
        paces.note("grind [light]", taken=0.4, expected=0.02)
        paces.note("simp", taken=0.02, expected=0.02)
    assert slowness.of("grind [heavy]") > slowness.of("grind [light]") > slowness.of("simp [heavy]")
    assert paces.grind_penalty > Paces().grind_penalty == 0
