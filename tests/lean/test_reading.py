"""What is read from Lean's source and from its messages, with no Lean."""

import pytest

from proofwalk.core.lean.lsp.goals import goals_in, independent_runs, shape_of
from proofwalk.core.lean.lsp.policy import forbidden
from proofwalk.core.lean.syntax.document import Document


@pytest.mark.parametrize(
    "commands",
    [
        ["/-- doc -/\n@[simp] private theorem a : p := by\n  open A in simp", "#check a"],
        ["open A in\nset_option x true in\nlemma a : p := h", "alias b := a"],
        [
            "structure S where\n  /-- x -/\n  private x : Nat\nderiving Repr",
            "deriving instance A for S",
        ],
        ["theorem a : p := by\nintro h\nexact h", "example : p := h", "custom_command a"],
        ["mutual\ndef a := b\ndef b := 1\nend", "attribute [instance] a", "class inductive C"],
        ['def s := "\ntheorem x" ++ \'"\'.toString /- /- def -/ end -/ ++ r#"""#', "def t := 1"],
        [
            'macro "m" : command => `(\ntheorem x : True := sorry)',
            "theorem b : ( := by",
            "def c := 1",
        ],
    ],
)
def test_a_file_is_cut_into_its_commands(commands):
    document = Document("import A.B\n" + "\n".join(commands))
    assert [document.text[c.start : c.stop] for c in document.commands] == commands
    assert not any(command.has_sorry for command in document.commands)


@pytest.mark.parametrize(
    ("text", "kind", "proof"),
    [
        ("theorem a (n := 1) : let m := n; |m| = n := by\n  simp -- end", "tactic", "simp"),
        ("theorem a : match n with | 0 => p | _ => q := h\ntermination_by n", "term", "h"),
        ("theorem a : ∀ n, p n\n  | 0 => h", "value", "| 0 => h"),
    ],
)
def test_a_proof_is_told_from_its_statement(text, kind, proof):
    found = Document(text).commands[0].declarations[0].proof
    assert (found.kind, text[found.start : found.stop]) == (kind, proof)


def test_names_follow_namespaces():
    document = Document(
        "namespace A.B\nsection\ndef x := 1\nend\ndef _root_.y := 1\nend B\n"
        "instance (priority := low) z : C := c\nend A\ndef «w w» := 1"
    )
    names = [each.name for command in document.commands for each in command.declarations]
    assert names == ["A.B.x", "y", "A.z", "«w w»"]


def test_goals_are_unwrapped_grouped_by_metavariable_and_compared_up_to_names():
    goals = goals_in("case h\n⊢ ?w + 2 =\n    5\n\ncase w\n⊢ Nat\n\nh :\n  p\n⊢ p")
    assert goals == ["case h\n⊢ ?w + 2 = 5", "case w\n⊢ Nat", "h : p\n⊢ p"]
    assert independent_runs(goals) == [range(2), range(2, 3)]
    assert shape_of(["a b : T\n⊢ a < b"]) == shape_of(["x y✝ : T\n⊢ x < y✝"])
    assert shape_of(["a b : T\n⊢ a < b"]) != shape_of(["a b : T\n⊢ b < a"])


@pytest.mark.parametrize(
    ("tactic", "typed", "suggested"),
    [
        ("decide +native", True, False),
        ("first | fail | run_tac pure ()", True, False),
        ('have native_decide_later := "run_tac"; exact h.end -- by_elab', True, True),
        ("skip) (skip", False, False),
        ("skip /-", False, False),
        ("omega\ninstance : A := a", False, False),
        ("set_option «debug».skipKernelTC true in decide", False, False),
    ],
)
def test_what_may_run_depends_on_who_wrote_it(tactic, typed, suggested):
    assert (not forbidden(tactic, True), not forbidden(tactic, False)) == (typed, suggested)
