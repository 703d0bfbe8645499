"""Cuts a person's tactic down to a step that stands by itself."""

import re

_LONGEST = 200
# These steer among several goals or wrap other tactics, which are recorded in their own right.
_WRAPPER = re.compile(
    r"[·.{(]|(case|next|all_goals|any_goals|first|try|rename_i|rotate_\w+|focus)\b"
)
_ARMS = re.compile(r"((?:induction|cases|fun_induction|fun_cases) .*?) with\b", re.DOTALL)
_LONG_HAVE = re.compile(r"(have\b[^\n]*? : [^\n]*?) := by\s*\n")


def is_balanced(text: str) -> bool:
    return all(text.count(a) == text.count(b) for a, b in ("()", "[]", "⟨⟩"))


def lessons(text: str) -> list[str]:
    """What a tactic teaches: itself on one line, and its first part if it is a chain."""
    text = re.sub(r"--.*", "", text)
    if _WRAPPER.match(text):
        return []
    if arms := _ARMS.match(text):
        text = arms[1]
    elif have := _LONG_HAVE.match(text):
        text = f"{have[1]} := ?_"
    if re.search(r"(\bby|=>|\bwith)\b.*\n|\n\s*[·|]|\bcalc\b", text):
        return []
    line = " ".join(text.split())
    line = "rfl" if line == "exact rfl" else line
    head = line.partition(" <;> ")[0]
    balanced = is_balanced(head) and " by " not in head
    return [
        each for each in dict.fromkeys([line, head if balanced else line]) if len(each) <= _LONGEST
    ]
