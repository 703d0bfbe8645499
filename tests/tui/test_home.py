"""Home, the tutorial, typed statements and what every screen has."""

import pytest

from proofwalk.tui.app import Start
from proofwalk.tui.desk.scratch import statement_file


async def test_every_action_of_home_works_by_keyboard(app_on, size, lean_file, plain_lean):
    first = lean_file(
        """
        theorem add_zero' (n : Nat) : n + 0 = n := by sorry
        theorem wrong (n : Nat) : n < 2 := by sorry
        theorem le_self (n : Nat) : n ≤ n := by sorry
        """,
        "First.lean",
    )
    lean_file("theorem other_file : True := by sorry\n", "Second.lean")
    async with app_on(Start(), size, ("automation",), ready="4 holes") as person:
        await person.press("/", *"othfil")
        await person.sees("1 match", "holes")
        await person.press("enter")
        await person.sees("Second.lean › other_file")
        await person.press("h")
        await person.sees("Recent sessions")
        await person.press("/", "escape", "/", *"first", "tab", "a")
        await person.sees("Found proofs for 2 of 3 holes.")
        await person.sees("↯ wrong", "holes")
        await person.sees("✓ le_self", "holes")
        await person.press("w")
        await person.sees("Wrote 2 proofs.")
        await person.press("escape")
        await person.sees("2 holes", "holes")
        assert [line[0] for line in plain_lean(first)] == ["2"]

        await person.press("r")
        await person.sees_no("Recent sessions")
        await person.press("escape")
        await person.sees("Recent sessions")
        await person.press("n", *"1 = nonsense 2", "enter")
        await person.sees("has an error")
        await person.press("ctrl+u", *"\\all n : Nat, n \\le n + 1", "enter")
        await person.sees("⊢ ∀ (n : Nat), n ≤ n + 1", "goal")
        await person.press("h")
        await person.sees("Recent sessions")
        await person.press("t")
        await person.sees("Lean has already run every suggestion.", "lesson")
        await person.sees("⊢ a + b = c → a ≤ c", "goal")
        assert person.unused("home", "filter") == set()


async def test_help_the_palette_and_themes_work_by_keyboard(app_on, size):
    source = "theorem easy : True := by sorry\n"
    async with app_on(source, size, ui={"keys": {"type": ["c", "f2"]}}) as person:
        await person.sees("c type", "KeyBar")
        await person.press("?")
        await person.sees("Take the highlighted suggestion")
        await person.press("escape", "tab", "tab", "?")
        await person.sees("Work on the highlighted goal")
        await person.press("escape", "shift+tab", "ctrl+t", *"light", "enter")
        await person.until(lambda: person.app.theme == "light")
        await person.press(":", *"type a tac", "enter")
        await person.sees("Your tactic", "detail")
        await person.press(*"trivial", "escape", "f2", "enter")
        await person.sees("✓ Proved.", "goal")
        await person.press("q")
        assert person.unused("screen") == set()


async def test_the_tutorial_can_be_done_as_its_lessons_say(app_on, plain_lean, home):
    lessons = {
        "t": ["omega"],
        "swap": ["intro h", "exact \\<>h.2, h.1"],
        "sumTo_formula": ["induction n", "rfl", "grind [sumTo]"],
        "Tree.toList_mirror": ["induction tree <;> simp_all [mirror, toList]"],
    }
    async with app_on(Start(tutorial=True), (80, 24)) as person:
        for name, tactics in lessons.items():
            await person.sees(f"› {name}")
            for tactic in tactics:
                await person.run(tactic)
            await person.sees("✓ Proved.", "goal")
            await person.press("w", "n")
        await person.sees("This needs a helper", "lesson")
        await person.press("H", *"(xs acc) : rev xs acc = xs.reverse ++ acc", "enter")
        await person.sees("can be used now")
        await person.run("simp [rev_rev_aux]")
        await person.sees("◐ Conditional.", "goal")
        await person.press("w", "n")
        await person.sees("This goal is false", "goal")
    assert len(plain_lean(home / "tutorial" / "Tutorial.lean")) == 2


@pytest.mark.parametrize(
    ("typed", "header"),
    [
        ("1 = 1", "theorem statement : 1 = 1"),
        ("∀ n : Nat, n = n", "theorem statement : ∀ n : Nat, n = n"),
        ("(1 : Nat) = 1", "theorem statement : (1 : Nat) = 1"),
        ("(n : Nat) : n = n", "theorem statement (n : Nat) : n = n"),
        ("mine (n : Nat) : n = n :=", "theorem mine (n : Nat) : n = n"),
        ("lemma mine : True := by", "theorem mine : True"),
        ("def f := 1\nexample : f = 1", "def f := 1\nexample : f = 1"),
    ],
)
def test_a_typed_statement_becomes_a_theorem_with_a_hole(typed, header):
    assert statement_file(typed).read_text() == f"{header} := by\n  sorry\n"


async def test_a_data_folder_that_cannot_be_written_gets_a_message(app_on, home):
    for name in ("statements", "tutorial"):
        (home / name).write_text("a file in the folder's place")
    async with app_on(Start(), ready="There is no Lean file here") as person:
        await person.press("n", *"1 = 1", "enter")
        await person.sees("File exists", "frame")
        await person.press("escape", "t")
        await person.sees_no("What is to be proved?")
        await person.sees("File exists")
