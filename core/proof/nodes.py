"""The parts of the AND/OR tree. Only `Tree.apply` changes them."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import IntEnum

from .changes import EdgeAdded, EdgeStatus
from .goal import Goal


class Closure(IntEnum):
    """How far the driver has closed a goal. Only the final check may call it proved."""

    OPEN = 0
    CONDITIONAL = 1
    CLOSED = 2


@dataclass(slots=True, eq=False, repr=False)
class Node:
    """One goal, or several that share a metavariable. Any one closed edge closes it."""

    id: int
    goals: tuple[str, ...]
    shape: int
    parents: list[Edge] = field(default_factory=list["Edge"])
    """Equal goals share a node, so there may be several. No node is its own ancestor."""
    edges: dict[str, Edge] = field(default_factory=dict[str, "Edge"])
    """Every tactic tried here, by its text, the failed ones too."""
    depth: int = 0
    """The number of tactics above it, through its first parent."""
    closure: Closure = Closure.OPEN
    proof: Edge | None = None
    """An edge as far closed as the node is. None exactly where the node is open."""
    chosen: Edge | None = None
    """The step that the person's line takes from here. Always a usable edge."""
    counterexample: str | None = None
    note: str = ""
    visits: int = 0
    value_sum: float = 0.0

    @property
    def goal(self) -> Goal:
        """The goal that a tactic here works on."""
        return Goal.parse(self.goals[0])

    def steps(self) -> Iterator[Edge]:
        return (edge for edge in self.edges.values() if edge.usable)


@dataclass(slots=True, eq=False, repr=False)
class Edge:
    """A tactic that Lean has run. It is closed when all of its children are."""

    id: int
    node: Node | None
    """None for the edge that stands for the hole."""
    run: EdgeAdded
    children: tuple[Node, ...]
    status: EdgeStatus
    message: str
    banned: bool = False
    visits: int = 0
    value_sum: float = 0.0

    @property
    def tactic(self) -> str:
        return self.run.tactic

    @property
    def usable(self) -> bool:
        return self.status == "ok" and not self.banned

    @property
    def goals(self) -> tuple[str, ...]:
        return tuple(goal for child in self.children for goal in child.goals)
