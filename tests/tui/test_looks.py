"""
Whole screens as text, and the colours.

After a deliberate change, `UPDATE_SNAPSHOTS=1 pytest tests/tui/test_looks.py` writes them anew.
"""

import os
import re
from pathlib import Path

import pytest
from textual.color import Color

from proofwalk.themes.palette import load_themes

SOURCE = """
    def double : Nat → Nat
      | 0 => 0
      | n + 1 => double n + 2

    theorem double_eq (n : Nat) : double n = 2 * n := by
      sorry

    theorem double_even (n : Nat) : double n % 2 = 0 := by
      sorry
"""


def steady(text):
    """Without what depends on the toolchain or on a tactic's speed."""
    text = re.sub(r" +Lean \d\S*  ", "  Lean  ", text)
    return (
        re.sub(r"(?<= )[━┄]{5}(?= \.)", "━━━━━", re.sub(r"(?<= )\.\d\d(?= )", ".00", text)) + "\n"
    )


async def looks_like(person, name, pane=None):
    width, height = person.app.size
    path = Path(__file__).parent / "snapshots" / f"{name}-{width}x{height}.txt"
    if os.environ.get("UPDATE_SNAPSHOTS"):
        await person.pilot.pause(2)
        path.write_text(steady(person.text(pane)), encoding="utf-8")
    expected = path.read_text(encoding="utf-8")
    await person.until(lambda: steady(person.text(pane)) == expected, f"\n{expected}")


async def test_the_screens_look_as_they_did(app_on, size):
    async with app_on(SOURCE, size) as person:
        await person.run("induction n")
        await person.press("u")
        await looks_like(person, "suggestion")
        await person.press("enter")
        await person.run("rfl")
        await person.type("isimp only [double]")
        await looks_like(person, "editor")
        await person.press("enter", "t", "k")
        await looks_like(person, "tree")
        await person.press("escape")
        await person.run("omega")
        await looks_like(person, "proved")
        await person.press("u", "s")
        await looks_like(person, "search-form", "frame")
        await person.press("escape", "U")
        await person.sees("✓ Proved.")
        await person.press("h")
        await looks_like(person, "home")


async def test_the_parts_of_a_goal_have_their_own_colours(app_on):
    async with app_on(SOURCE) as person:
        await person.run("induction n")
        await person.press("]")
        await person.run("rename_i ih; rw [double]")
        await person.sees("+ ih : double n✝", "goal")
        colours = person.app.current_theme.variables
        parts = {"ih": "hypothesis", "⊢": "turnstile", "n✝ : Nat": "muted", "~": "warning"}
        for text, role in parts.items():
            await person.sees(text, "goal")
            assert person.style_of(text, "goal").color.get_truecolor().hex == colours[role]


async def test_a_row_that_is_already_drawn_takes_a_new_theme(app_on):
    async with app_on(SOURCE) as person:
        await person.run("induction n")
        before = person.style_of("induction", "tree").color
        await person.press("ctrl+t", *"light", "enter")
        await person.until(lambda: person.app.theme == "light")
        tactic = person.app.current_theme.variables["tactic"]
        assert before.get_truecolor().hex != tactic
        await person.until(
            lambda: person.style_of("induction", "tree").color.get_truecolor().hex == tactic
        )


async def test_without_colour_the_focus_and_the_cursor_still_show(app_on, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with app_on(SOURCE) as person:
        await person.run("induction n")
        await person.press("u")
        await person.sees("┏━ Suggestions")
        await person.sees("› 1 → induction n")
        await person.press("t")
        await person.sees("┏━ Proof")


@pytest.mark.parametrize("theme", ["dark", "light", "high-contrast", "colour-blind"])
def test_each_theme_is_legible(theme):
    def luminance(colour):
        parts = (
            c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour.normalized
        )
        return sum(
            weight * part for weight, part in zip((0.2126, 0.7152, 0.0722), parts, strict=True)
        )

    roles = next(each for each in load_themes(theme) if each.name == theme).variables
    lit = {role: luminance(Color.parse(colour)) + 0.05 for role, colour in roles.items()}
    for role in roles.keys() - {"background", "surface", "selection", "rule"}:
        low, high = sorted((lit[role], lit["background"]))
        assert high / low >= (7 if theme == "high-contrast" else 4.5), role


async def test_a_step_of_several_lines_says_so_and_can_be_read_in_full(app_on):
    proof = "induction n with\n| zero => rfl\n| succ n ih =>\n  rw [double]\n  omega"
    async with app_on(SOURCE, (80, 24)) as person:
        await person.paste(proof)
        await person.press("enter")
        await person.sees("✓ Proved.")
        await person.sees("… 5 lines", "tree")
        await person.press("t")
        await person.sees("     rw [double]\n     omega", "detail")
        await person.press("escape", "u")
        await person.sees("… 5 lines closes", "suggestions")
        await person.sees("After these 5 lines", "detail")
