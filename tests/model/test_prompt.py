import msgspec
import pytest

from proofwalk.core.errors import ProofwalkError
from proofwalk.core.model.catalogue import PromptFormat, catalogue
from proofwalk.core.model.prompt import fitted, render
from proofwalk.core.model.query import Query
from proofwalk.core.model.settings import ModelSettings, pick_format
from proofwalk.core.model.spelling import spell, unspell
from proofwalk.core.model.whole_proof import proof_in

FORMATS = catalogue().formats
HEADER = "theorem t (n : Nat := 0) : n = n := by"


def characters(query):
    return list(map(ord, query.goal + "".join(query.premises)))


def test_the_bundled_prompt_puts_a_space_before_each_name_and_unwraps_lines():
    query = Query("case cons\nn : ℕ\n⊢ f (g n) =\n    0", ("f", "g"), ("f_g",))
    assert render(FORMATS["bundled"], query) == (
        "<|example|> <|definitions|> f g<|premises|> f_g<|goal|> n : Nat\n ⊢ f ( g n) = 0<|tactic|>"
    )


def test_a_tactic_comes_back_from_the_compact_spelling_unchanged():
    tactic = "exact ⟨@f (g x) [a, (b)], fun h : ¬p => ↑n, { x := 1 }⟩"
    assert unspell(spell(tactic)) == tactic


def test_braces_in_a_template_or_a_goal_are_left_alone():
    assert render(PromptFormat("{x : α} {goal}"), Query("⊢ {premises}")) == "{x : α} ⊢ {premises}"


def test_a_long_goal_loses_far_hypotheses_then_premises_then_the_end_of_its_target():
    query = Query("far : A\nnear :\n  B\n⊢ target", premises=("one", "two"))
    assert fitted(query, characters, 99)[0] == query
    assert fitted(query, characters, 30)[0] == Query("near :\n  B\n⊢ target", (), ("one", "two"))
    assert fitted(query, characters, 12)[0] == Query("⊢ target", premises=("one",))
    assert fitted(query, characters, 5)[0] == Query("⊢ tar")
    with pytest.raises(ProofwalkError, match="context"):
        fitted(query, lambda _: [0] * 9, 5)


def test_a_format_comes_from_the_settings_then_the_metadata_then_the_name():
    plain, file = ModelSettings(), "BFS-Prover-V2-7B.Q4_K_M.gguf"
    assert pick_format(ModelSettings(format="ntp"), "bundled", file, True) == FORMATS["ntp"]
    assert pick_format(plain, "bundled", file, True) == FORMATS["bundled"]
    assert pick_format(plain, None, file, True) == FORMATS["bfs-prover"]
    assert pick_format(plain, None, "other.gguf", True) == FORMATS["chat"]
    assert pick_format(plain, None, "other.gguf", False) == FORMATS["plain"]
    for name, entry in catalogue().models.items():
        assert pick_format(ModelSettings(name=name), None, "", True) == FORMATS[entry.format]


def test_a_person_can_add_a_format_in_toml_and_a_misspelt_key_is_refused():
    table = '[formats.mine]\ntemplate = "{goal} =>"\nmodels = ["bfs-prover"]\n'
    settings = msgspec.toml.decode(table, type=ModelSettings)
    assert render(pick_format(settings, None, "bfs-prover.gguf", False), Query("⊢ p")) == "⊢ p =>"
    with pytest.raises(msgspec.ValidationError, match="stop"):
        msgspec.toml.decode(table + "stop = []", type=ModelSettings)


@pytest.mark.parametrize(
    ("code", "proof"),
    [
        (f"import Mathlib\n{HEADER}\n  cases n\n  · rfl\n\n#check t\n", "cases n\n· rfl"),
        (f"{HEADER} simp\n", "simp"),
        (
            "theorem u (k := 1) : k = k := by\n  let h := rfl\n  exact h\n",
            "let h := rfl\nexact h",
        ),
        ("theorem t (n : Nat := 0) :\n    n = n :=\n  rfl\n", "exact rfl"),
        ("  intro h\n  omega\n", "intro h\nomega"),
    ],
)
def test_a_whole_proof_is_read_from_the_last_lean_block(code, proof):
    reply = f"A draft:\n```lean4\n{HEADER}\n  sorry\n```\nBetter:\n```lean4\n{code}```\nDone."
    assert proof_in(reply, HEADER) == proof


def test_a_reply_without_lean_holds_no_proof():
    assert proof_in("I give up.", HEADER) == ""
