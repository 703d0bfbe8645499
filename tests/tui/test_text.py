"""Goals and lines as text."""

from textual.content import Content

from proofwalk.tui.text.goals import goal_lines
from proofwalk.tui.text.layout import wrapped
from proofwalk.tui.text.lean import roles


def test_the_margin_says_what_a_step_added_changed_and_removed():
    before = "a b : Nat\nx✝ : a < b\nh : a = b\ngone : True\n⊢ p → q"
    after = "a b c : Nat\nx✝¹ : a < b\nh : b = a\nx✝ : p\n⊢ q"
    assert [line.plain for line in goal_lines(after, before)] == [
        "  a b : Nat",
        "+ c : Nat",
        "  x✝¹ : a < b",
        "~ h : b = a",
        "+ x✝ : p",
        "- gone",
        "~ ⊢ q",
    ]


def test_wrapping_loses_nothing_and_fits_the_width():
    for text in ("  h : " + "a + " * 30 + "b", "x" * 50, "+ s : " + "漢字 " * 20):
        lines = wrapped(Content(text), 20)
        assert max(line.cell_length for line in lines) <= 20
        assert "".join("".join(line.plain.split()) for line in lines) == "".join(text.split())


def test_tactics_unnamed_hypotheses_and_metavariables_are_whole_tokens():
    text = "simp_all [Nat.simp, n✝¹, ?m.12] <;> omega"
    found = {text[start:end]: role for start, end, role in roles(text) if role != "operator"}
    assert found == {
        "simp_all": "tactic",
        "n✝¹": "muted",
        "?m.12": "muted",
        "<;>": "keyword",
        "omega": "tactic",
    }
