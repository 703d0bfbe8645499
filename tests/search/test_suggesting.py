"""The list of suggestions, on real Lean."""

import pytest

from proofwalk.core.errors import ProofwalkError

TWO_WAYS = """
    inductive Walk (r : α → α → Prop) : α → α → Prop
      | stay (a) : Walk r a a
      | go : r a b → Walk r b c → Walk r a c

    theorem Walk.both (h : r a b) : Walk r a b ∧ ∀ c, Walk r c a → Walk r c b := by
      sorry
"""


async def test_a_goal_that_takes_several_steps_gets_their_script_as_one_suggestion(session_at):
    session = await session_at(TWO_WAYS, sources=("structure",), suggest_seconds=60)
    best = (await session.suggest())[0].edge
    assert "\n" in best.tactic and not best.children
    session.take(best)
    assert (await session.settle()).status == "proved"


async def test_a_suggestion_that_an_edit_has_broken_leaves_the_list(session_at, lean_file):
    source = "def k := 2\ntheorem t (n : Nat) : n + k = n + 2 := by\n  sorry\n"
    path = lean_file(source)
    session = await session_at(path, sources=("automation",), search={"steps": 40})
    assert "rfl" in [edge.tactic for edge, _ in await session.suggest()]
    path.write_text(source.replace("k := 2", "k := 3"))
    await session.workspace.refresh()
    assert all(edge.children for edge, _ in await session.suggest())


async def test_a_typed_tactic_that_an_edit_has_broken_fails(session_at, lean_file):
    source = "def k := 2\ntheorem t : k = 2 := by\n  sorry\n"
    path = lean_file(source)
    session = await session_at(path)
    assert (await session.attempt("rfl")).usable
    path.write_text(source.replace("k := 2", "k := 3"))
    await session.workspace.refresh()
    assert not (await session.attempt("rfl")).usable


async def test_a_false_goal_is_refuted_though_an_unfinished_lemma_would_close_it(session_at):
    session = await session_at("theorem a : 3 = 2 := sorry\ntheorem b : 2 = 3 := by sorry\n", 2)
    assert (await session.attempt("exact a.symm")).usable
    await session.prove()
    assert session.verdict.status == "refuted"


async def test_a_tactic_that_is_not_utf_8_is_refused(session_at):
    session = await session_at("theorem t : True := by sorry\n")
    with pytest.raises(ProofwalkError, match="not UTF-8"):
        await session.attempt("exact \udcff")
