"""Colours Lean text. A colour is a role of the theme, such as `$tactic`."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any, ClassVar

from pygments.lexer import RegexLexer, inherit
from pygments.token import Comment, Generic, Keyword, Name, Number, Operator, String
from textual.content import Content, Span

if TYPE_CHECKING:
    # The type stubs of Pygments lack this lexer.
    Lean4Lexer = RegexLexer
else:
    from pygments.lexers.lean import Lean4Lexer

_TACTICS = """
    simp exact intro rw apply omega grind induction cases rfl constructor simp_all intros obtain
    refine rcases rintro have show calc unfold split decide assumption contradiction exfalso ext
    funext subst specialize exists use left right by_cases by_contra fun_induction fun_cases
    generalize revert rename_i injection simpa dsimp change congr conv trivial symm suffices next
    case all_goals any_goals first try repeat rwa erw norm_cast push_cast exact_mod_cast clear
    infer_instance native_decide bv_decide bv_omega ac_rfl lia trace_state ring linarith nlinarith
    norm_num positivity aesop field_simp tauto gcongr push_neg
"""
TACTICS = tuple(_TACTICS.split())
"""The commonest first."""

_LONGEST = 20_000
_ROLES = (
    (Name.Function, "tactic"),
    (Name.Variable, "muted"),
    (Generic.Error, "warning"),
    (Keyword, "keyword"),
    (Comment, "muted"),
    (String.Doc, "muted"),
    (String, "literal"),
    (Number, "literal"),
    (Name.Builtin, "operator"),
    (Operator, "operator"),
)


class _Lexer(Lean4Lexer):
    """Knows tactics, and keeps `n✝¹`, `?m.12` and `<;>` whole."""

    tokens: ClassVar[dict[str, list[Any]]] = {  # pyright: ignore[reportIncompatibleVariableOverride]
        "root": [
            (r"[^\W\d][\w']*✝[⁰¹²³⁴-⁹]*|\?[\w.]+", Name.Variable),
            (r"<;>", Keyword),
            (r"(?:only|generalizing|deriving)(?![\w'.])", Keyword),
            (rf"(?<!\.)(?:{'|'.join(TACTICS)})[?!]?(?![\w'.])", Name.Function),
            inherit,
        ]
    }


@cache
def _lexer() -> _Lexer:
    return _Lexer()


def roles(text: str) -> Iterator[tuple[int, int, str]]:
    """The start, end and role of each token that has one. A huge text is coloured in part."""
    for start, token, value in _lexer().get_tokens_unprocessed(text[:_LONGEST]):
        if role := next((role for kind, role in _ROLES if token in kind), None):
            yield start, start + len(value), role


@lru_cache(maxsize=2048)
def lean(text: str) -> Content:
    text = Content(text).plain.expandtabs(2)
    return Content(text, [Span(start, end, f"${role}") for start, end, role in roles(text)])


def lean_lines(text: str) -> list[Content]:
    return lean(text).split("\n", allow_blank=True)


def signature_colon(text: str) -> int | None:
    """Where the first colon outside brackets is."""
    depth = 0
    for found in re.finditer(r"[({\[⦃⟨]|[)}\]⦄⟩]|:[:=]?", text):
        depth += (found[0] in "({[⦃⟨") - (found[0] in ")}]⦄⟩")
        if found[0] == ":" and depth == 0:
            return found.start()
    return None


def conclusion(signature: str) -> str:
    colon = signature_colon(signature)
    return signature if colon is None else signature[colon + 1 :]


def script_lines(script: str) -> list[Content]:
    """Indented as under `by`, which also makes a long line hang when it is wrapped."""
    return [line.pad_left(2) for line in lean_lines(script)]


def lean_line(text: str) -> Content:
    """For a row of a list: all on one line."""
    return lean(" ".join(text.split())[:300])


def tactic_line(tactic: str) -> Content:
    """Likewise, but a tactic's line ends mean something, and so are shown."""
    return lean_line(tactic.replace("\n", " ↵ "))
