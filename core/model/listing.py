"""Keeps a beam to long lists of the names in its prompt."""

from .query import Query


class ListCheck:
    """Judges a tactic's first list. Of lists with the same entries, only the first is admitted."""

    def __init__(self, query: Query) -> None:
        self._names = {*query.definitions, *query.premises}
        self._fewest = min(query.entries, len(self._names))
        self._seen: dict[tuple[str, frozenset[str], bool], str] = {}

    def admits(self, tactic: str) -> bool:
        head, _, rest = tactic.partition("[")
        inside, closed, _ = rest.partition("]")
        *entries, last = (entry.strip() for entry in (inside + "," * bool(closed)).split(","))
        chosen = frozenset(entries)
        if len(chosen) < len(entries) or not chosen <= self._names:
            return False
        if closed:
            if len(chosen) < self._fewest:
                return False
        elif not any(name.startswith(last) for name in self._names - chosen):
            return False
        order = ",".join(entries)
        return self._seen.setdefault((head, chosen, bool(closed)), order) == order
