import shutil

import pytest

from proofwalk.core import inspector
from proofwalk.core.lean.holes import NoHole
from proofwalk.core.lean.target import Target


@pytest.mark.parametrize(("name", "count"), [("Holes.lean", 23), ("MoreHoles.lean", 23)])
def test_every_kind_of_hole_is_proved_and_written_so_that_lean_accepts_it(
    proofwalk, plain_lean, cases, tmp_path, name, count
):
    path = tmp_path / name
    shutil.copy(cases / name, path)
    done = proofwalk("prove", path, "--write", "--json", "--time", 60)
    assert [row["status"] for row in done.rows] == ["proved"] * count
    assert done.returncode == 0
    assert plain_lean(path) == []
    written = iter(path.read_text().split("\n"))
    for line in (cases / name).read_text().split("\n"):
        if not any(word in line for word in ("sorry", "admit", "theorem empty_by")):
            assert line in written


async def test_columns_count_characters_and_a_comment_holds_no_hole(opened, cases):
    workspace = await opened(cases / "Holes.lean")
    holes = [hole async for hole in workspace.holes()]
    lines = workspace.text.split("\n")
    assert {lines[hole.line - 1][hole.column - 1 :][:5] for hole in holes} == {"sorry", "admit"}
    assert holes[0].line == 8
    assert [hole.decl for hole in holes if hole.line in (14, 71)] == [
        "example",
        "Local.uses_a_private_name",
    ]


@pytest.mark.parametrize(
    ("line", "column", "wanted"), [(16, None, (16, 61)), (16, 68, (16, 68)), (18, None, (20, 5))]
)
async def test_a_line_selects_its_first_hole_or_its_declarations(
    opened, cases, line, column, wanted
):
    workspace = await opened(cases / "Holes.lean")
    hole = await workspace.first_hole(Target(workspace.path, line, column))
    assert (hole.line, hole.column) == wanted


async def test_a_sorry_that_backtracking_abandons_or_a_macro_quotes_is_no_hole(opened):
    workspace = await opened("""
        macro "give_up" : tactic => `(tactic| sorry)
        theorem a : True := by first | (sorry; fail) | trivial
    """)
    with pytest.raises(NoHole, match="has no hole"):
        await workspace.first_hole()


@pytest.mark.contract
async def test_a_hole_in_a_module_sees_what_the_file_can_see(session_at, plain_lean):
    session = await session_at("""
        module
        def hidden (n : Nat) : Nat := n + 1
        public def shown (n : Nat) : Nat := hidden n
        public theorem shown_pos (n : Nat) : 0 < shown n := by sorry
    """)
    await session.prove()
    assert (await session.write()).status == "proved"
    assert plain_lean(session.workspace.path) == []


@pytest.mark.contract
async def test_errors_in_other_declarations_do_not_matter(session_at):
    session = await session_at(
        """
        def broken : Nat := "text"
        theorem unparsed : ( := by
        theorem fine (n : Nat) : n ≤ n + 1 := by sorry
        theorem wrong : 1 = 2 := rfl
    """,
        decl="fine",
    )
    await session.apply("omega")
    assert session.tree.verdict.status == "proved"


@pytest.mark.contract
async def test_a_hole_behind_an_error_says_what_is_in_the_way(opened):
    workspace = await opened("theorem a (n : Nat) : n = n := by\n  rw [nothing]\n  sorry\n")
    with pytest.raises(NoHole, match=r"Line 2 has an error.*nothing"):
        await workspace.first_hole()


FINISHED = """
    namespace Lists
    def total : List Nat → Nat
      | [] => 0
      | x :: xs => x + total xs
    @[simp] theorem total_append (xs ys : List Nat) : total (xs ++ ys) = total xs + total ys := by
      induction xs with
      | nil => simp [total]
      | cons x xs ih =>
        have step : total (x :: xs ++ ys) = x + total (xs ++ ys) := by
          rfl
        rw [step, ih, total]
        omega
    theorem by_term (n : Nat) : n ≤ n := Nat.le_refl n
    theorem by_cases' : ∀ n : Nat, 0 ≤ n
      | 0 => Nat.le_refl 0
      | _ + 1 => Nat.zero_le _
    end Lists
"""


@pytest.mark.contract
async def test_a_finished_theorem_opens_by_name_and_cannot_see_itself(session_at):
    session = await session_at(FINISHED, decl="total_append")
    for tactic in ("simp", "exact?", "exact total_append xs ys", "exact by_term 0"):
        assert not (await session.attempt(tactic)).usable


@pytest.mark.parametrize(("decl", "steps"), [("total_append", 6), ("by_term", 1), ("by_cases'", 1)])
@pytest.mark.contract
async def test_a_finished_theorems_own_proof_is_stepped_through(session_at, decl, steps):
    session = await session_at(FINISHED, decl=decl)
    edges = await inspector.own_proof(session)
    assert len(edges) == steps
    session.take(*edges)
    assert (await session.settle()).status == "proved"


@pytest.mark.parametrize("decl", ["by_term", "by_cases'"])
@pytest.mark.contract
async def test_another_proof_can_be_written_over_a_finished_one(session_at, plain_lean, decl):
    session = await session_at(FINISHED, decl=decl)
    await session.apply("intros; omega")
    await session.write()
    assert plain_lean(session.workspace.path) == []
    assert "intros; omega" in session.workspace.text


@pytest.mark.contract
async def test_a_sorry_in_a_typed_tactic_becomes_a_goal(session_at, plain_lean):
    session = await session_at("theorem a (x y : Nat) (h : x < y) : x ≤ y + 2 := by\n  sorry\n")
    await session.apply("have k : x ≤ y := by sorry")
    await session.apply("exact Nat.le_of_lt h")
    await session.apply("calc x ≤ y := sorry\n  _ ≤ y + 2 := by sorry")
    assert [node.goal.target for node in session.tree.open_nodes()] == ["x ≤ y", "y ≤ y + 2"]
    for tactic in ("exact k", "apply Nat.le_trans (Nat.le_succ y)", "omega"):
        await session.apply(tactic)
    assert (await session.write()).status == "proved"
    assert plain_lean(session.workspace.path) == []
    assert (
        "  have k : x ≤ y := by exact Nat.le_of_lt h\n  calc x ≤ y := k\n" in session.workspace.text
    )


@pytest.mark.contract
async def test_an_unnamed_hypothesis_is_used_and_the_script_names_it(session_at):
    session = await session_at("theorem a (xs : List Nat) : xs ++ [] = xs := by\n  sorry\n")
    for tactic in ("induction xs", "rfl", "rw [List.cons_append, tail_ih✝]"):
        assert (await session.apply(tactic)).usable
    assert session.tree.verdict.proof == (
        "induction xs with\n| nil => rfl\n| cons _ _ ih => rw [List.cons_append, ih]"
    )


@pytest.mark.contract
async def test_a_helper_lemma_is_written_above_and_can_be_used_at_once(session_at):
    session = await session_at(
        "-- Both ways.\ntheorem a (n : Nat) : 0 + n = n ∧ True := by\n  sorry\n"
    )
    await session.apply("constructor")
    header = await inspector.lifted(session, session.cursor, "zero_left")
    hole = await inspector.add_lemma(session, header)
    assert session.workspace.text.startswith(
        "theorem zero_left (n : Nat) : 0 + n = n := by\n  sorry\n\n-- Both"
    )
    assert hole.decl == "zero_left"
    await session.apply("exact zero_left n")
    await session.apply("trivial")
    assert session.tree.verdict.unfinished == ("zero_left",)


async def test_goals_and_lemmas_are_shown_on_request(session_at):
    session = await session_at("theorem a (n m : Nat) : n + m = m + n := by sorry\n")
    [goal] = await inspector.goals_with(session, session.cursor, {"pp.explicit": "true"})
    assert "@HAdd.hAdd" in goal
    assert "Nat.add_comm" in await inspector.lemmas_named(session, "add comm", 5)
    assert "Nat.add_comm" in await inspector.lemmas_for(session, session.cursor, 5)
    assert "n + m = m + n" in await inspector.statement_of(session, "Nat.add_comm")
    assert await inspector.statement_of(session, "no_such_name") is None
