"""The tactic editor, lemmas and the views of a goal."""

import sys

BOUND = """
    theorem bound {α : Type} [Inhabited α] (a b c : Nat) (hsum : a + b = c) : a ≤ c ∧ True := by
      sorry
"""


async def test_every_editor_action_works_by_keyboard(app_on, size, monkeypatch):
    script = "import sys, pathlib; p = pathlib.Path(sys.argv[1]); p.write_text(p.read_text() * 2)"
    monkeypatch.setenv("VISUAL", f'{sys.executable} -c "{script}"')
    async with app_on(BOUND, size) as person:
        await person.type("iconstr")
        await person.sees("unknown tactic", "detail")
        await person.press("pagedown", "pageup", "tab")
        await person.sees("Your tactic leaves 2 goals", "detail")
        assert len(person.session.tree.edges) == 1
        await person.press("enter", "i", *"rw [\\l hs", "tab", "]")
        await person.sees("rw [← hsum]", "editor")
        await person.sees("⊢ a ≤ a + b", "detail")
        await person.press("ctrl+j", *"exact Nat.le_add_ri")
        await person.sees("Nat.le_add_right", "completions")
        await person.press("tab", *" a b")
        await person.sees("Your tactic closes the goal", "detail")
        await person.press("enter")
        await person.sees("⊢ True", "goal")

        await person.press("i", *"skip", "up")
        await person.sees("exact Nat.le_add_right a b", "editor")
        await person.press("down", "ctrl+o")
        await person.until(lambda: person.text("editor").split() == ["skip", "skip"])
        await person.press("ctrl+u", *"exact ", "ctrl+l", *"True.intro")
        await person.sees("› True.intro", "options")
        await person.press("enter", "escape")
        await person.sees("exact True.intro", "editor")
        await person.press("i", "enter")
        await person.sees("✓ Proved.", "goal")
        assert person.unused("editor", "text") == set()


async def test_abbreviations_work_as_in_leans_editors(app_on, home):
    (home / "mine.json").write_text('{"heart": "♥", "bra": "⟨$CURSOR|"}', encoding="utf-8")
    cases = {
        "\\forall": "∀",
        "\\to": "\\to",
        "\\to ": "→ ",
        "\\top": "⊤",
        "\\alp,": "α,",
        "h\\1\\le\\N.": "h₁≤ℕ.",
        "\\<>a": "⟨a⟩",
        "\\<a\\>)": "⟨a⟩)",
        "s \\ t": "s \\ t",
        "\\heart\\brax": "♥⟨x|",
        "exact?": "exact?",
    }
    async with app_on(BOUND, ui={"abbreviations": "mine.json"}) as person:
        editor = person.app.screen.board.editor
        await person.press("i")
        for typed, shown in cases.items():
            editor.fill("")
            await person.type(typed)
            assert editor.text == shown
        editor.fill("")
        await person.press(*"\\to", "tab", "escape")
        await person.paste('\n"\\n \\to "')
        assert editor.text == '→\n"\\n \\to "'


async def test_every_view_of_a_goal_works_by_keyboard(app_on, size):
    async with app_on(BOUND, size) as person:
        await person.press("I", "T")
        await person.sees("2 hidden", "goal")
        assert "α" not in person.text("goal")
        await person.press("I", "T")
        await person.sees("inst✝ : Inhabited α", "goal")
        await person.run('trace "a[i] traced"; constructor')
        await person.press("]")
        await person.sees("Goal 2 of 2 · case right", "goal")
        await person.press("[", "a")
        await person.sees("2 open goals")
        await person.sees("⊢ True", "text")
        await person.press("escape", "v")
        await person.sees("▶2   sorry", "text")
        await person.press("q", "o", "j", "left", "G", "right", "enter", "shift+tab", "z")
        await person.sees_no("Suggestions")
        await person.sees("⊢ LE.le a c", "goal")
        await person.sees("a[i] traced", "goal")
        assert person.session.workspace.engine.heartbeats == 400_000
        await person.press("z", "tab")
        await person.sees("Suggestions")
        assert person.unused("goals", "form", "dialog") == set()


async def test_lemmas_are_found_stated_lifted_and_used_at_once(app_on, size):
    async with app_on(BOUND, size) as person:
        await person.press("/", *"le_add_right")
        await person.sees("Nat.le_add_right : n ≤ n + k", "options")
        await person.press("escape", "H", *": nonsense 1", "enter")
        await person.sees("Lean refuses the lemma")
        await person.press("ctrl+u", *"helper : True", "enter")
        await person.sees("helper can be used now.")
        await person.run("refine ⟨?_, helper⟩")
        await person.press("L")
        await person.sees("theorem bound_aux")
        await person.press("enter")
        await person.sees("bound_aux can be used now.")
        await person.run("apply bound_aux (α := α) a b c hsum")
        await person.sees("◐ Conditional.", "goal")
        await person.press("w", "N")
        await person.sees("bound_aux  hole 2 of 2")
        await person.sees("⊢ a ≤ c", "goal")
        assert person.unused("lemmas") == set()
    names = [line.split()[1] for line in person.path.read_text().splitlines() if "theorem" in line]
    assert names == ["helper", "bound_aux", "bound"]


async def test_square_brackets_stay_intact_in_every_widget(app_on, lean_file):
    source = """
        class Group (G : Type) where one : G
        def foo (n : Nat) := n
        theorem «[b]» (a : Array Nat) (i) (h : i < a.size) :
            ∀ (G : Type) [Group G], foo a[i] = a[i] := by
          sorry
    """
    async with app_on(lean_file(source, "[red].lean"), (200, 60)) as person:
        await person.sees("[red].lean › «[b]»")
        for pane in ("goal", "tree", "source"):
            await person.sees("[Group G], foo a[i] = a[i]", pane)
        await person.type("isimp [foo]")
        await person.sees("simp [foo]", "editor")
        await person.press("enter")
        for pane in ("tree", "script", "detail"):
            await person.sees("simp [foo]", pane)
        await person.sees("into [red].lean", "suggestions")
        await person.press("u")
        await person.sees("1 ✓ simp [foo]", "suggestions")
        await person.sees("After simp [foo]", "detail")
        await person.press("x")
        await person.sees("Banned: simp [foo]", "StatusLine")
        await person.press("a")
        await person.sees("[Group G], foo a[i]", "text")
        await person.press("escape", "h")
        for pane in ("holes", "about"):
            await person.sees("[Group G], foo a[i]", pane)
        await person.sees("«[b]» [red].lean", "sessions")
