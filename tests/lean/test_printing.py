"""The driver prints a term once for a proof state and its subgoals, and no reader can tell."""

from proofwalk.core.inspector import goals_with

SHADOWS = """
    def size (n : Nat) := n
    theorem t (a b : Nat) (f : Nat → Nat) (h : size a ≤ b) (g : ∀ x, f x = a) :
        ∀ c d : Nat, (match a with | 0 => c | _ => d) < b := by
      sorry
"""


async def test_goals_read_as_lean_prints_them_whatever_names_come_and_go(session_at):
    session = await session_at(SHADOWS)
    steps = ("intro size", "intro a", "rename_i x", "cases b", "revert size")
    for tactic in steps:
        edge = await session.apply(tactic)
        assert edge.usable, edge.message
        for node in edge.children:
            assert node.goals == await goals_with(session, node, {})
        if tactic == "intro size":
            assert "_root_.size a" in session.cursor.goals[0]


async def test_an_error_shows_its_goal(session_at):
    session = await session_at(SHADOWS)
    assert session.cursor.goal.hypotheses[2].type in (await session.attempt("assumption")).message


async def test_the_kernel_still_decides_for_a_tactic_inside_a_solver(session_at):
    session = await session_at("theorem t : 10 < 5 := by sorry\n")
    for tactic in ("decide +kernel", "grind [show 10 < 5 by decide +kernel]"):
        assert not (await session.attempt(tactic)).usable
