"""The compact spelling of Lean that the bundled model reads and writes.

A byte-level BPE cuts `foo` and ` foo` into unrelated tokens. With a space before every name that
follows a bracket or starts a line, a name has the same tokens in `rw [foo]` as in the prompt, and
a small model can copy it.
"""

import re

_OPENERS = r"(?<=[\[(⟨@¬↑])"
_BEFORE_NAME = re.compile(_OPENERS + r"(?=[^\W\d_])")
_AFTER_OPENER = re.compile(_OPENERS + " ")
_NUMBER_TYPE = re.compile(r"(?<!\w)[ℕℤ](?![\w+])")
_WRAPPED = re.compile(r"\n\s+")
_BRACKETS = [(pair[0].encode(), pair[1].encode()) for pair in ("[]", "()", "⟨⟩")]
_CASE_TAG = re.compile(r"\Acase .*\n")


def spell(text: str) -> str:
    text = _NUMBER_TYPE.sub(lambda match: "Nat" if match[0] == "ℕ" else "Int", text)
    return _BEFORE_NAME.sub(" ", text)


def unspell(text: str) -> str:
    return _AFTER_OPENER.sub("", text)


def unclosed(text: bytes) -> int:
    """How many more brackets it opens than it closes."""
    return sum([text.count(left) - text.count(right) for left, right in _BRACKETS])


def spell_goal(goal: str) -> str:
    """Neither the case's tag nor the width of Lean's printer shows in the result."""
    return spell(_WRAPPED.sub(" ", _CASE_TAG.sub("", goal))).replace("\n", "\n ")
