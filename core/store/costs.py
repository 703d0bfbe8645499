"""Where a session's time went, and who found its proof."""

from collections.abc import Iterable

from msgspec import Struct

from ..proof.changes import EdgeAdded
from ..proof.goal import split_rename
from ..proof.tree import Tree


class Cost(Struct):
    name: str
    tried: int = 0
    ran: int = 0
    seconds: float = 0.0
    """Lean's time, summed over the jobs that ran side by side."""
    steps: int = 0
    """How many steps of the person's line, or of the proof, are its own."""


class Costs:
    def __init__(self, tried: Iterable[EdgeAdded], taken: Iterable[EdgeAdded]) -> None:
        self._groups: dict[str, dict[str, Cost]] = {
            "source": {},
            "run by": {},
            "outcome": {},
            "tactic": {},
        }
        for edge in tried:
            for cost in self._costs(edge) if edge.node is not None else ():
                cost.tried += 1
                cost.ran += edge.status == "ok"
                cost.seconds += edge.seconds
        for edge in taken:
            for cost in self._costs(edge):
                cost.steps += 1

    @classmethod
    def of(cls, tree: Tree) -> Costs:
        taken = [node.chosen.run for node in tree.line() if node.chosen]
        return cls((edge.run for edge in tree.edges), taken)

    def tables(self, rows: int = 8) -> dict[str, list[Cost]]:
        """For each way of grouping: the dearest, and any other that has a step in the line."""
        tables: dict[str, list[Cost]] = {}
        for title, group in self._groups.items():
            costs = sorted(group.values(), key=lambda cost: -cost.seconds)
            tables[title] = costs[:rows] + [cost for cost in costs[rows:] if cost.steps]
        return tables

    def lines(self) -> list[str]:
        """The tables as aligned text, each after an empty line."""
        lines: list[str] = []
        for title, costs in self.tables().items():
            lines += ["", f"{title:<15}{'tried':>8}{'ran':>8}{'seconds':>9}{'in line':>9}"]
            for cost in costs:
                figures = f"{cost.tried:>8}{cost.ran:>8}{cost.seconds:>9.2f}{cost.steps or '':>9}"
                lines.append(f"{cost.name[:15]:<15}{figures}".rstrip())
        return lines

    def _costs(self, edge: EdgeAdded) -> list[Cost]:
        tactic = split_rename(edge.tactic)[1].split(maxsplit=1)
        names = edge.source, edge.by, edge.status, tactic[0] if tactic else ""
        return [
            group.get(name) or group.setdefault(name, Cost(name))
            for group, name in zip(self._groups.values(), names, strict=True)
        ]
