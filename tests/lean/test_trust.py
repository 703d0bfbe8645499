"""No verdict is wrong, whatever the tactic or the file tries."""

import pytest

from proofwalk.core.proof.changes import EdgeAdded

FALSE = "theorem claim (n : Nat) : n + 1 = n := by sorry\n"


@pytest.mark.parametrize(
    "tactic",
    [
        "exact claim n",
        "have := claim n; exact this",
        "simp only [claim]",
        "exact (sorryAx _ true)",
        "all_goals admit",
        "exact (by stop omega)",
        "have h : True := by sorry\nexact sorryAx _ false",
        "set_option debug.byAsSorry true in exact by omega",
        "set_option weak.debug.skipKernelTC true in decide +kernel",
        "exact absurd rfl (set_option debug.skipKernelTC true in (by decide +kernel : 1 ≠ 1))",
        "omega\n\ntheorem other : True := by trivial",
        "skip\n#exit",
        "-- nothing",
    ],
)
@pytest.mark.contract
async def test_a_false_claim_is_never_accepted(session_at, tactic):
    session = await session_at(FALSE)
    await session.apply(tactic)
    for node in session.tree.open_nodes():
        await session.apply("trivial", node)
    assert not session.tree.verdict.accepted
    assert session.tree.open_nodes()


@pytest.mark.contract
async def test_the_kernel_checks_again_when_a_macro_turns_it_off(session_at):
    session = await session_at("""
        macro "trust_me" : tactic =>
          `(tactic| set_option $(Lean.mkIdent `debug.skipKernelTC) true in decide +kernel)
        theorem claim : 1 = 2 := by sorry
    """)
    edge = await session.apply("trust_me")
    assert edge.status == "rejected"
    assert "kernel" in edge.message


@pytest.mark.parametrize(
    ("tactic", "allowed"),
    [
        ("native_decide", False),
        ("decide +native", False),
        ("first | fail | native_decide", False),
        ("quickly", False),
        ("run_tac pure ()", False),
        ("exact by_elab pure (Lean.mkConst `x)", False),
        ("sorry", False),
        ('have native_decide_later := "run_tac"; decide -- by_elab', True),
    ],
)
async def test_only_the_person_may_run_code_or_add_trust(session_at, tactic, allowed):
    session = await session_at("""
        macro "quickly" : tactic => `(tactic| native_decide)
        theorem claim : 2 + 2 = 4 := by sorry
    """)
    edge, _ = await (await session.attached()).runner.attempt(
        session.cursor, tactic, 60, "model", "suggest"
    )
    assert edge.usable == allowed


LEANING = """
    axiom oracle : 3 < 4
    theorem gap (n : Nat) : n * n ≥ n := by sorry
    theorem through (n : Nat) : n ≤ n * n := by exact gap n
    theorem broken (n : Nat) : n ≤ n * n := by omega
    theorem short (n : Nat) : n ≤ n * n := by cases n
    theorem sound (n : Nat) : n ≤ n * n := by have := oracle; exact Nat.le_mul_self n
    theorem claim (n : Nat) : n ≤ n * n := by sorry
    example (n : Nat) : n ≤ n * n := by sorry
"""


@pytest.mark.parametrize("line", [7, 8])
@pytest.mark.parametrize(
    ("lemma", "status", "unfinished", "axioms"),
    [
        ("through", "conditional", ("gap",), ()),
        ("broken", "conditional", ("broken",), ()),
        ("short", "conditional", ("short",), ()),
        ("sound", "proved", (), ("oracle",)),
    ],
)
@pytest.mark.contract
async def test_the_verdict_follows_a_lemma_down_to_its_axioms(
    session_at, line, lemma, status, unfinished, axioms
):
    session = await session_at(LEANING, line=line)
    await session.apply(f"exact {lemma} n")
    verdict = session.tree.verdict
    assert (verdict.status, verdict.unfinished, verdict.axioms) == (status, unfinished, axioms)


@pytest.mark.contract
async def test_an_unfinished_definition_makes_a_proof_conditional(session_at):
    session = await session_at(
        "def secret : Nat := sorry\ntheorem a : secret + 0 = secret := by sorry\n", line=2
    )
    await session.apply("unfold secret; rfl")
    assert (session.tree.verdict.status, session.tree.verdict.unfinished) == (
        "conditional",
        ("secret",),
    )


@pytest.mark.contract
async def test_an_error_elsewhere_in_the_declaration_is_not_called_proved(session_at):
    session = await session_at("theorem a : True ∧ False := ⟨sorry, trivial⟩\n")
    await session.apply("trivial")
    assert session.tree.verdict.status == "conditional"
    assert "error elsewhere" in session.tree.verdict.message


@pytest.mark.contract
async def test_a_valid_recursive_call_works_and_an_invalid_one_does_not(session_at):
    session = await session_at("""
        theorem zero_add' : ∀ n : Nat, 0 + n = n
          | 0 => rfl
          | n + 1 => by sorry
    """)
    assert (await session.apply("have := zero_add' (n + 1)")).status == "rejected"
    await session.apply("rw [← Nat.add_assoc, zero_add' n]")
    assert session.tree.verdict.status == "proved"


async def test_a_search_prefers_a_whole_proof_to_a_conditional_one(session_at):
    session = await session_at(
        """
        def double : Nat → Nat | 0 => 0 | n + 1 => double n + 2
        theorem gap (n : Nat) : double n = 2 * n := by sorry
        @[simp] theorem through (n : Nat) : double n = 2 * n := by exact gap n
        theorem claim (n : Nat) : double n = 2 * n := by sorry
    """,
        line=4,
        search={"seconds": 60},
    )
    await session.prove()
    assert session.tree.verdict.status == "proved"


@pytest.mark.contract
async def test_a_search_settles_for_a_conditional_proof(session_at):
    session = await session_at(
        """
        opaque secret : Nat
        theorem gap : secret = 3 := by sorry
        theorem claim : secret < 4 := by sorry
    """,
        line=3,
        search={"steps": 150, "seconds": 60},
    )
    await session.prove()
    assert (session.tree.verdict.status, session.tree.verdict.unfinished) == (
        "conditional",
        ("gap",),
    )


def test_a_refuted_lemma_is_never_cited(proofwalk, lean_file):
    path = lean_file("""
        opaque secret : Nat
        theorem wrong (n : Nat) : n + 1 = n := by sorry
        theorem through (n : Nat) : n + 1 = n := by exact wrong n
        theorem claim : secret + 1 = secret := by sorry
    """)
    done = proofwalk("prove", path, "--json", "--steps", 120, "--time", 60)
    assert [row["status"] for row in done.rows] == ["refuted", "open"]
    assert "n = 0" in done.rows[0]["message"] or "n = 1" in done.rows[0]["message"]
    assert done.returncode == 1


@pytest.mark.contract
def test_a_hole_for_a_value_is_left_to_the_person(proofwalk, lean_file):
    path = lean_file("def sort (xs : List Nat) : List Nat := sorry\n")
    [row] = proofwalk("prove", path, "--write", "--json").rows
    assert row["status"] == "open"
    assert "sorry" in path.read_text()


async def test_a_step_that_the_final_check_refuses_is_marked_and_the_search_goes_on(session_at):
    session = await session_at(
        "theorem a (n : Nat) : n ≤ n + 1 := by sorry\n", search={"seconds": 60}
    )
    session.tree.apply(EdgeAdded(session.cursor.id, "exact no_such_lemma", source="model"))
    forged = session.tree.edges[-1]
    await session.prove()
    assert forged.status == "rejected"
    assert session.tree.verdict.status == "proved"


@pytest.mark.parametrize(
    ("statement", "example"),
    [
        ("(xs ys : List α) : xs ++ ys = ys ++ xs", "α = Nat, xs = "),
        ("(a b : Nat) (h : a ≤ b) : a - b + b = a", "a = "),
        ("(p q : Prop) : p ∨ q → p", "p = False, q = True"),
        (": 2 + 2 = 5", "the goal is false"),
    ],
)
async def test_a_false_goal_is_refuted_with_an_example(session_at, statement, example):
    session = await session_at(f"theorem a {statement} := by sorry\n", search={"seconds": 60})
    await session.prove()
    assert session.tree.verdict.status == "refuted"
    assert example in session.tree.verdict.message


@pytest.mark.contract
async def test_a_proof_that_rests_on_an_unfinished_theorem_of_its_mutual_block_is_conditional(
    opened, session_at
):
    workspace = await opened(
        """
        namespace N
        mutual
        theorem a : 1 = 2 := by sorry
        theorem b : 1 = 2 := c
        theorem c : 1 = 2 := by sorry
        theorem d : 1 = 1 := by sorry
        theorem e : 1 = 1 := rfl
        end
        """
    )
    for line, tactic, expected in (
        (3, "exact c", ("conditional", ("N.c",))),
        (3, "exact b", ("conditional", ("N.c",))),
        (6, "exact e", ("proved", ())),
    ):
        session = await session_at(workspace, line)
        await session.apply(tactic)
        assert (session.verdict.status, session.verdict.unfinished) == expected


@pytest.mark.contract
async def test_a_proof_that_rests_on_an_unfinished_helper_of_its_own_is_conditional(
    opened, session_at
):
    workspace = await opened(
        """
        theorem t : 1 = 2 ∨ True := by sorry
        where aux : 1 = 2 := by sorry
        """
    )
    for tactic, expected in (
        ("exact .inl aux", ("conditional", ("t.aux",))),
        ("exact .inr trivial", ("proved", ())),
    ):
        session = await session_at(workspace, 1)
        await session.apply(tactic)
        assert (session.verdict.status, session.verdict.unfinished) == expected
