"""Goals, read from the text of Lean's messages."""

import hashlib
import re
from collections.abc import Sequence

from ...proof.goal import IDENTIFIER, Goal

_TARGET = ("⊢ ", "| ")
_METAVARIABLE = re.compile(r"(?<![\w'!?\]])\?(?!u\.)([^\W\d][\w'.✝]*)")


def goals_in(text: str) -> list[str]:
    """Each with one line a hypothesis, but for the arms of a `match`."""
    goals: list[str] = []
    entries: list[str] = []
    for entry in re.split(r"\n+(?=\S)", text.strip()):
        entries.append(re.sub(r"\n +(?![ |])", " ", entry.rstrip()))
        if entry.startswith(_TARGET) or entry.startswith("⊢\n"):
            goals.append("\n".join(entries))
            entries = []
    return goals


def independent_runs(goals: Sequence[str]) -> list[range]:
    """Runs that share no metavariable, as far as the text shows."""
    tags = [Goal.parse(goal).case for goal in goals]
    needs = [set(_METAVARIABLE.findall(goal)) for goal in goals]
    if any(name not in tags for names in needs for name in names):
        return [range(len(goals))]
    runs: list[range] = []
    start = reach = 0
    for i, mine in enumerate(needs):
        linked = (
            j
            for j, theirs in enumerate(needs)
            if mine & theirs or tags[j] in mine or tags[i] in theirs
        )
        reach = max(reach, i, *linked)
        if reach == i:
            runs.append(range(start, i + 1))
            start = i + 1
    return runs


def shape_of(goals: Sequence[str]) -> int:
    """Equal for goals that differ only in the names of their hypotheses."""
    digest = hashlib.blake2b(digest_size=8)
    for goal in map(Goal.parse, goals):
        numbers = {name: f"#{number}" for number, name in enumerate(goal.names)}
        text = "\n".join((*(h.type for h in goal.hypotheses for _ in h.names), goal.target, ""))
        text = re.sub(
            rf"(?<![.\w]){IDENTIFIER.pattern}",
            lambda word, numbers=numbers: numbers.get(word[0], word[0]),
            _METAVARIABLE.sub("?", text),
        )
        digest.update(text.encode())
    return int.from_bytes(digest.digest())
