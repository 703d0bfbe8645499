"""Steps that take several of Lean's facts to make."""

import pytest

from proofwalk.core.bench.authors import at_step, authors_steps
from proofwalk.core.bench.run import hidden

TALLY = """
    def total : List Nat → Nat | [] => 0 | x :: xs => x + total xs
    def skip : List Nat → Nat → List Nat | _ :: xs, n + 1 => skip xs n | xs, _ => xs
    theorem skip_append (a b : List Nat) : total (skip (a ++ b) a.length) = total b := by
      induction a with
      | nil => cases b <;> simp [skip]
      | cons x a ih => simpa [skip] using ih
"""
BACKWARDS = """
    theorem List.snocRec {motive : List α → Prop} (nil : motive [])
        (snoc : ∀ l a, motive l → motive (l ++ [a])) (l : List α) : motive l := by
      rw [← l.reverse_reverse]
      induction l.reverse <;> simp_all
    theorem used (l : List Nat) : l.length = l.reverse.length := by
      induction l using List.snocRec <;> simp
"""


@pytest.mark.parametrize(
    ("above", "statement", "prefix", "wanted"),
    [
        ("", "(p : Nat → Prop) (n : Nat) : (∃ k, p k ∧ n = k + 1) → 0 < n", "rintro", "rfl⟩"),
        ("", "(p : Nat → Prop) (n : Nat) (h : ∃ k, p k ∧ n = k + 1) : 0 < n", "obtain", "rfl⟩"),
        (TALLY, "(l : List Nat) : total (skip l 0) = total l", "simpa", "skip_append [] l"),
        (BACKWARDS, "(l : List Nat) : l.sum = l.reverse.sum", "induction", "using List.snocRec"),
    ],
    ids=["premise pattern", "hypothesis pattern", "special case", "eliminator"],
)
async def test_the_step_is_offered_and_runs(session_at, above, statement, prefix, wanted):
    session = await session_at(
        f"{above}\n    theorem t {statement} := by sorry\n",
        sources=["structure", "premises"],
        search={"steps": 60, "tactic_seconds": 20},
    )
    await session.suggest(prefix=prefix, seconds=120)
    assert any(wanted in edge.tactic for edge in session.cursor.steps())


async def test_an_authors_step_is_met_by_any_tactic_that_leaves_its_goals(opened):
    workspace = await opened(
        """
        theorem t (p q : Prop) (h : p ∧ q) : q ∧ p := by
          constructor
          · exact h.2
          · exact h.1
    """
    )
    async for session in hidden(workspace, ["t"]):
        first, _, last = await authors_steps(session)
        assert not session.cursor.edges
        assert first.is_matched_by(await session.attempt("refine ⟨?_, ?_⟩"))
        assert not first.is_matched_by(await session.attempt("cases h"))
        async with at_step(session, last) as there:
            assert there.cursor.goal.target == "p"
