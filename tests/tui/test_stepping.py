"""Suggestions, steps, the tree and writing."""

from proofwalk.core.lean.target import Target
from proofwalk.tui.app import Start

SWAP = """
    theorem swap (p q : Prop) (hp : p) (hq : q) : q ∧ p := by
      sorry

    theorem later (n : Nat) : n = n := by
      sorry
"""
BOUND = "theorem t (a b c : Nat) : a + b = c → a ≤ c := by\n  sorry\n"


async def test_the_bundled_model_suggests_a_proof_that_plain_lean_accepts(app_on, plain_lean):
    async with app_on(BOUND, sources=("model",), suggest_seconds=20) as person:
        await person.sees("model bundled ✓")
        await person.sees("model", "suggestions")
        await person.press("b")
        await person.sees("✓ Proved.", "goal")
        await person.press("enter")
        await person.sees("Wrote the proof into Example.lean.")
    assert plain_lean(person.path) == []


async def test_suggestions_are_previewed_picked_and_hold_still(app_on, size):
    async with app_on(SWAP, size) as person:
        await person.run("constructor")
        await person.press("u")
        await person.run("refine ⟨hq, ?_⟩")
        await person.press("u", "i", *"rfl", "enter")
        await person.sees("Lean refuses this tactic")
        await person.press("ctrl+u", "escape")
        await person.sees("1 → constructor", "suggestions")
        await person.sees("case right", "detail")
        await person.press("j")
        await person.sees("After refine ⟨hq, ?_⟩", "detail")

        await person.session.attempt("exact ⟨hq, hp⟩")
        await person.sees("3 ✓ exact ⟨hq, hp⟩", "suggestions")
        await person.sees("› 2 → refine", "suggestions")
        await person.sees("one closes it: r re-ranks")
        await person.press("r")
        await person.sees("› 1 ✓ exact ⟨hq, hp⟩", "suggestions")

        await person.press("f")
        await person.sees("✗ rfl", "suggestions")
        await person.sees("Lean refuses rfl", "detail")
        await person.press("f", "+", "2")
        await person.sees("Goal 1 of 2 · case left", "goal")
        await person.press("u", "G", "g", "pagedown", "pageup", "j", "k", "enter")
        await person.sees("✓ Proved.", "goal")
        assert person.unused("suggestions", "pane") == set()


async def test_every_step_action_works_by_keyboard(app_on, size, plain_lean):
    async with app_on(SWAP, size) as person:
        before = person.path.read_text()
        await person.run("constructor")
        await person.run("exact hq")
        await person.sees("✓ left exact hq", "tree")
        await person.press("u")
        await person.sees("◉ left ⊢ q", "tree")
        await person.press("U", "p", *"use a[i]", "enter")
        await person.sees("✎ use a[i]", "goal")
        await person.press("y")
        assert person.app.clipboard == "constructor\n· exact hq\n· sorry"
        await person.press("Y")
        await person.sees("· exact hq", "text")

        await person.press("escape", "t", "g", "left")
        await person.sees_no("exact hq", "tree")
        await person.press("right", "j", "x")
        await person.sees("Banned: exact hq")
        await person.sees("⊘ exact hq", "tree")
        await person.press("j", "x", "enter")
        await person.sees("◉ right", "tree")
        await person.press("O")
        await person.sees("This hole has no proof of its own.")

        await person.press("t", "k", "e", "backspace", "p", "enter")
        await person.sees("exact hp", "editor")
        await person.sees("Your tactic fails", "detail")
        await person.press("escape", "]")
        await person.run("exact hp")
        await person.sees("✓ Proved.", "goal")
        await person.sees("Go on to later", "suggestions")
        await person.press("w")
        await person.sees("Wrote the proof")
        assert plain_lean(person.path) == ["6: declaration uses `sorry`"]
        await person.press("W")
        await person.sees("as it was before")
        assert person.path.read_text() == before
        assert person.unused("steps", "tree") == set()

        await person.press("w")
        await person.sees("Put the file back", "suggestions")
        person.path.write_text(before)
        await person.sees("Write the proof into", "suggestions")


async def test_a_hole_keeps_its_tree_between_visits_and_runs(app_on, size):
    async with app_on(SWAP, size) as person:
        await person.run("constructor")
        await person.press("n")
        await person.sees("later  hole 2 of 2")
        await person.press("N")
        await person.sees("This continues session 1.")
        await person.sees("Goal 1 of 2", "goal")
        await person.press("R")
        await person.sees("⊢ q ∧ p", "goal")
        await person.press("h")
        await person.sees("swap Example.lean", "sessions")
        assert person.unused("holes") == set()
    async with app_on(Start(resume=(1, None)), size) as person:
        await person.run("exact hq")
        await person.run("exact hp")
        await person.sees("✓ Proved.", "goal")


async def test_a_finished_theorem_offers_its_own_proof(app_on, lean_file):
    path = lean_file("theorem done (p : Prop) : p → p := by\n  intro h\n  exact h\n")
    async with app_on(Start(Target(path, decl="done"))) as person:
        await person.sees("O own proof")
        await person.press("O")
        await person.sees("✓ exact h", "tree")
        await person.sees("An earlier goal", "goal")


async def test_the_tree_is_kept_where_it_still_replays_after_an_edit(app_on):
    async with app_on(SWAP) as person:
        await person.run("constructor")
        await person.run("exact hq")
        await person.sees("hole 1 of 2")
        extra = "theorem first : True := by\n  sorry\n\n"
        person.path.write_text(extra + person.path.read_text())
        await person.sees("Your steps still replay.")
        await person.sees("hole 2 of 3")
        await person.sees("◉ right ⊢ p", "tree")
        person.path.write_text(person.path.read_text().replace("hq", "hr"))
        await person.sees("1 of your 2 steps no longer replay.")
        await person.sees("hr : q", "goal")
        await person.sees("constructor", "tree")


async def test_the_mouse_selects_accepts_and_presses_the_key_bar(app_on):
    async with app_on(SWAP) as person:
        await person.run("constructor")
        await person.press("u")
        await person.run("exact ⟨hq, hp⟩")
        await person.press("u")
        await person.sees("2 → constructor", "suggestions")
        await person.until(lambda: person.text("goal").count("\n") == 5, "the panes to settle")
        await person.pilot.click("#suggestions", offset=(8, 2))
        await person.sees("After constructor", "detail")
        await person.pilot.double_click("#suggestions", offset=(8, 2))
        await person.sees("Goal 1 of 2", "goal")
        await person.sees("] next goal", "KeyBar")
        await person.pilot.click("KeyBar", offset=(person.text("KeyBar").index("undo"), 0))
        await person.sees("Goal 1 of 1", "goal")
