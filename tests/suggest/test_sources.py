import pytest

from proofwalk.core.session import Session
from proofwalk.core.store.store import Store
from proofwalk.core.suggest.context import Candidate
from proofwalk.core.workspace import Workspace

PATIENT = {"suggest_seconds": 120, "search": {"steps": 120, "tactic_seconds": 20}}


async def tactics(session):
    return [suggestion.edge.tactic for suggestion in await session.suggest()]


@pytest.mark.parametrize(
    ("source", "statement", "wanted"),
    [
        ("automation", "(a b : Nat) (h : a < b) : a ≤ b", "omega"),
        ("structure", "(xs ys : List Nat) : xs ++ ys = ys ++ xs", "induction xs generalizing ys"),
        ("structure", "(n : Nat) (h : 0 < n) : ∃ k, 0 < k", "refine ⟨n, ?_⟩"),
        ("structure", "(n : Nat) : (if n < 2 then 0 else 1) < 2", "split"),
        ("premises", "(a b : Nat) : Nat.gcd a b ∣ a", "apply Nat.gcd_dvd_left"),
    ],
)
async def test_each_source_offers_its_kind_of_step(session_at, source, statement, wanted):
    session = await session_at(f"theorem t {statement} := by sorry\n", sources=[source], **PATIENT)
    await session.suggest()
    assert session.cursor.edges[wanted].usable
    assert {edge.run.source for edge in session.cursor.edges.values()} == {source}


async def test_a_tactic_of_the_files_imports_joins_in_only_where_it_parses(session_at):
    goal = "theorem t (a : Nat) : a = a := by sorry\n"
    with_ring = await session_at(
        f'macro "ring" : tactic => `(tactic| rfl)\n{goal}', sources=["automation"], **PATIENT
    )
    assert "ring" in await tactics(with_ring)
    assert "linarith" not in with_ring.cursor.edges


async def test_try_this_is_offered_as_its_answer(session_at):
    session = await session_at("theorem t (a b : Nat) : Nat.gcd a b = Nat.gcd b a := by sorry\n")
    assert (await session.apply("exact?")).tactic == "exact Nat.gcd_comm a b"


async def test_a_lemma_that_grind_cannot_use_is_left_out_of_its_list(opened, lean_file):
    path = lean_file("theorem t (a b : Nat) (h : a < b) : a ≤ b := by sorry\n")
    settings = (await opened(path, sources=["memory"], **PATIENT)).settings
    extra = {"mine": lambda context: [Candidate("grind [Nat.no_such_lemma, Nat.le_refl]", "grind")]}
    async with (
        await Workspace.open(path, settings, extra_sources=extra) as workspace,
        await Session.open(workspace, await workspace.first_hole()) as session,
    ):
        [found] = await session.suggest()
    assert found.edge.run.source == "mine"
    assert "no_such_lemma" not in found.edge.tactic


ODD = """
    def twist (n : Nat) := n * 3
    theorem one (a : Nat) : twist a = a * 3 := by sorry
    theorem two (b : Nat) : twist b = b * 3 := by sorry
"""


async def test_an_accepted_step_is_recalled_at_once_under_new_names(opened, session_at):
    workspace, store = await opened(ODD, sources=["memory"], **PATIENT), Store()
    async with await Session.open(
        workspace, await workspace.first_hole(), store.recorder()
    ) as first:
        await first.apply("show a * 3 = _")
    store.close()
    assert await tactics(await session_at(workspace, decl="two")) == ["show b * 3 = _"]


def test_learn_makes_a_projects_proofs_into_suggestions(proofwalk, lean_file):
    lean_file(ODD.replace("sorry", "exact Eq.refl (a * 3)", 1), "project/Old.lean")
    assert proofwalk("learn", "project").stdout == "Learned 1 steps.\n"
    rows = proofwalk(
        "suggest", f"{lean_file(ODD)}:two", "--sources", "memory", "--json", "--time", 60
    ).rows
    assert [row["tactic"] for row in rows] == ["exact Eq.refl (b * 3)"]


async def test_a_similar_proof_above_is_adapted_to_the_new_names(session_at):
    session = await session_at(
        """
        def left (a _ : Nat) := a
        def right (_ b : Nat) := b
        theorem left_self (a : Nat) : left a a = a := by delta left; exact Eq.refl a
        theorem right_self (a : Nat) : right a a = a := by sorry
    """,
        sources=["memory"],
        **PATIENT,
    )
    assert "delta right; exact Eq.refl a" in await tactics(session)
