"""The tactics in the reply of a model that writes whole proofs."""

import re
import textwrap

_BLOCK = re.compile(r"```lean4?[ \t]*\n(.*?)```", re.DOTALL)
_DECLARATION = re.compile(r"^(?:\S.*? )?(?:theorem|lemma|example)\b", re.MULTILINE)
_BRACKET_OR_ASSIGNMENT = re.compile(r"[(\[{⟨⦃]|[)\]}⟩⦄]|:=")
_BY = re.compile(r"\s*by\b")
_NEXT_COMMAND = re.compile(r"\n(?:end\b|#|theorem |lemma |example |def )")


def proof_in(reply: str, header: str) -> str:
    """The proof in the last Lean block, as tactics at the left margin. Empty if there is none.

    `header` is the declaration that the model was given, up to where its proof starts.
    """
    blocks: list[str] = _BLOCK.findall(reply)
    if not blocks:
        return ""
    code = blocks[-1]
    head = re.sub(r"\s*\bby\Z", "", header)
    repeated = re.search(r"\s*".join(map(re.escape, head.split())), code) if head else None
    declarations = list(_DECLARATION.finditer(code))
    if repeated:
        start = repeated.end()
    elif declarations:
        start = _after_statement(code, declarations[-1].end())
    else:
        return textwrap.dedent(code).strip()
    if by := _BY.match(code, start):
        return _aligned(code, by.end())
    proof = _aligned(code, start)
    # A header that stops inside a proof is followed by tactics, and any other by a term.
    is_term = proof and code[:start].endswith(":=")
    return "exact " + proof.replace("\n", "\n  ") if is_term else proof


def _after_statement(code: str, start: int) -> int:
    depth = 0
    for match in _BRACKET_OR_ASSIGNMENT.finditer(code, start):
        if match[0] != ":=":
            depth += 1 if match[0] in "([{⟨⦃" else -1
        elif depth == 0:
            return match.end()
    return len(code)


def _aligned(code: str, start: int) -> str:
    """Lean reads tactics by their columns, so a first one on the `by` line keeps its own."""
    column = start - (code.rfind("\n", 0, start) + 1)
    proof = _NEXT_COMMAND.split(code[start:], maxsplit=1)[0]
    return textwrap.dedent(" " * column + proof).strip()
