"""The lemma lists of `simp` and `grind`, which can do without any one entry."""

import re
from collections.abc import Callable

from ..lean import wire
from ..proof.site import offset

LIST = re.compile(r"\b((?:grind|simp|simp_all|simpa)(?: only)?) \[([^\[\]()⟨⟩\n]*)\]")
"""A list with brackets inside is left alone: its commas need not part its entries."""


def entries(tactic: str) -> list[str]:
    return list(
        dict.fromkeys(entry for found in LIST.finditer(tactic) for entry in found[2].split(", "))
    )


def keep_entries(tactic: str, wanted: Callable[[str, str], bool]) -> str:
    """`wanted` is given the list's tactic and an entry."""

    def mend(found: re.Match[str]) -> str:
        kept = dict.fromkeys(entry for entry in found[2].split(", ") if wanted(found[1], entry))
        return f"{found[1]} [{', '.join(kept)}]" if kept else found[1]

    return LIST.sub(mend, tactic) if "[" in tactic else tactic


class RefusedEntries:
    """Lean refuses a whole list over one entry that it cannot use, and says which."""

    def __init__(self) -> None:
        self._refused: set[tuple[str, str]] = set()
        self._looping: list[frozenset[str]] = []

    def loops(self, tactic: str) -> bool:
        """It gives `simp` all the lemmas of a list with which it has already run away."""
        listed = frozenset(entries(tactic)) if self._looping and "simp" in tactic else None
        return listed is not None and any(known <= listed for known in self._looping)

    def mended(self, tactic: str) -> str:
        refused = self._refused
        return keep_entries(tactic, lambda head, e: (head, e) not in refused) if refused else tactic

    def learn(self, tactic: str, outcome: wire.Outcome) -> str | None:
        """The tactic without the entry that its error blames, if it blames one."""
        ran_away = outcome.messages and "maximum recursion depth" in outcome.messages[0]
        if ran_away and "simp" in tactic and len(listed := entries(tactic)) > 1:
            self._looping.append(frozenset(listed))
        if outcome.status != "error" or outcome.blamed is None:
            return None
        start, stop = (offset(tactic, position) for position in outcome.blamed)
        for found in LIST.finditer(tactic):
            if found.start(2) <= start and stop <= found.end(2):
                entry = found[2].split(", ")[found[2].count(", ", 0, start - found.start(2))]
                # A short name may be a hypothesis, which another goal can have.
                if len(entry) > 4:
                    self._refused.add((found[1], entry))
                return keep_entries(tactic, lambda _, other: other != entry)  # noqa: B023
        return None
