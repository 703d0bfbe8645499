"""The lemma lists of `simp` and `grind`, which can do without any one entry."""

import re
from collections.abc import Callable
from functools import lru_cache

from ..lean import wire
from ..proof.site import offset

LIST = re.compile(r"\b((?:grind|simp|simp_all|simpa|solve_by_elim)(?: only)?) \[([^\[\]()⟨⟩\n]*)\]")
"""A list with brackets inside is left alone: its commas need not part its entries."""


def entries(tactic: str) -> list[str]:
    return list(
        dict.fromkeys(entry for found in LIST.finditer(tactic) for entry in found[2].split(", "))
    )


@lru_cache(maxsize=4096)
def parted(tactic: str) -> tuple[str, frozenset[str]]:
    """The tactic without its lists, and their entries."""
    return LIST.sub(r"\1", tactic), frozenset(entries(tactic))


def keep_entries(tactic: str, wanted: Callable[[str, str], bool]) -> str:
    """`wanted` is given the list's tactic and an entry."""

    def mend(found: re.Match[str]) -> str:
        kept = dict.fromkeys(entry for entry in found[2].split(", ") if wanted(found[1], entry))
        return f"{found[1]} [{', '.join(kept)}]" if kept else found[1]

    return LIST.sub(mend, tactic) if "[" in tactic else tactic


class RefusedEntries:
    """Lean refuses a whole list over one entry that it cannot use, and says which."""

    def __init__(self) -> None:
        self._refused: dict[tuple[str, str], frozenset[str]] = {}
        """By a list's tactic and an entry: the other entries with which that one fails."""
        self._suspects: set[str] = set()
        self._looping: list[frozenset[str]] = []

    def loops(self, tactic: str) -> bool:
        """It gives `simp` all the lemmas of a list with which it has already run away."""
        return "simp" in tactic and any(known <= parted(tactic)[1] for known in self._looping)

    def mended(self, tactic: str) -> str:
        if self._suspects.isdisjoint(parted(tactic)[1]):
            return tactic

        def is_wanted(head: str, entry: str) -> bool:
            company = self._refused.get((head, entry))
            return company is None or not company <= parted(tactic)[1]

        return keep_entries(tactic, is_wanted)

    def learn(self, tactic: str, outcome: wire.Outcome) -> str | None:
        """The tactic without the entry that its error blames, if it blames one."""
        if outcome.status == "ok":
            return None
        listed = parted(tactic)[1]
        loop = next((m for m in outcome.messages if m.startswith("Possibly looping")), "")
        if outcome.status == "limit" and not loop:
            if "simp" in tactic and "grind" not in tactic and len(listed - {"*"}) > 1:
                self._looping.append(listed)
            return None
        if not (blamed := _entry_at(tactic, outcome)):
            return None
        head, entry = blamed
        named = {_last_part(name) for name in re.findall("`([^`]+)`", loop)}
        company = frozenset(other for other in listed - {entry} if _last_part(other) in named)
        # A short name may be a hypothesis, which another goal can have.
        if len(entry) > 4:
            self._suspects.add(entry)
            for each in {head, "simp", "simp_all"} if loop and "only" not in head else {head}:
                self._refused[each, entry] = company
        return keep_entries(tactic, lambda _, other: other != entry)


def _entry_at(tactic: str, outcome: wire.Outcome) -> tuple[str, str] | None:
    if outcome.blamed is None:
        return None
    start, stop = (offset(tactic, position) for position in outcome.blamed)
    for found in LIST.finditer(tactic):
        if found.start(2) <= start and stop <= found.end(2):
            return found[1], found[2].split(", ")[found[2].count(", ", 0, start - found.start(2))]
    return None


def _last_part(entry: str) -> str:
    """Lean names a definition by its equations, and with its namespace."""
    return re.sub(r"\.eq_\w+$", "", entry).rpartition(".")[2].lstrip("← ")
