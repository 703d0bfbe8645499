"""
Everything that can happen to a tree, as plain data.

A tree is the sum of its changes, so they are what is stored, exported and shown on the timeline.
Nodes and edges are numbered from 0 as they are added. Edge 0 is the hole itself.
"""

from typing import Literal

from msgspec import Struct

from .site import Slot

EdgeStatus = Literal["ok", "error", "limit", "loop", "rejected", "stale"]
"""
`loop`: it ran, but left the same goal or an ancestor's. `rejected`: the final check refused it.
`stale`: it ran once, and no longer does since the source or the toolchain changed.
"""

Status = Literal["proved", "conditional", "open", "refuted", "error", "limit"]


class _Change(Struct, frozen=True, tag_field="change", omit_defaults=True, gc=False):
    pass


class NodeAdded(_Change, frozen=True, tag="node"):
    goals: tuple[str, ...]
    shape: int


class EdgeAdded(_Change, frozen=True, tag="edge"):
    node: int | None
    """None for the hole. A later edge of the same tactic at a node replaces the earlier."""
    tactic: str
    status: EdgeStatus = "ok"
    children: tuple[int, ...] = ()
    slots: tuple[Slot, ...] = ()
    """The tactic's own `sorry`s. Their subgoals come first among the children."""
    message: str = ""
    source: str = "person"
    """Who proposed it: the person, or a source."""
    by: str = "person"
    """Who had it run: the person, `suggest`, `tidy`, or a strategy."""
    score: float = 1.0
    """The ranker's chance that it leads to a proof, given that it runs."""
    seconds: float = 0.0
    uses: tuple[str, ...] = ()
    recursive: bool = False


class EdgeMarked(_Change, frozen=True, tag="mark"):
    edge: int
    status: EdgeStatus
    message: str = ""


class EdgeBanned(_Change, frozen=True, tag="ban"):
    edge: int
    banned: bool


class Restated(_Change, frozen=True, tag="restate"):
    """A replay under a changed source reached the node, and found other goals there."""

    node: int
    goals: tuple[str, ...]
    shape: int


class Chosen(_Change, frozen=True, tag="choose"):
    node: int
    edge: int | None


class Noted(_Change, frozen=True, tag="note"):
    node: int
    text: str


class Refuted(_Change, frozen=True, tag="refute"):
    node: int
    counterexample: str | None


class Unfinished(_Change, frozen=True, tag="unfinished"):
    """The lemmas that are known to rest on a `sorry`."""

    names: tuple[str, ...]


class Iteration(_Change, frozen=True, tag="iteration"):
    """One turn of a search: where it looked, why, what it tried and what it backed up."""

    strategy: str
    node: int
    edge: int | None
    why: tuple[tuple[str, float], ...] = ()
    """The parts of the score by which the strategy chose the node."""
    path: tuple[int, ...] = ()
    """The edges from the search's start down to `node`. Each gains a visit, as does its node."""
    values: tuple[float, ...] = ()
    """What was backed up into each edge of the path, and last into `node`."""


class Verdict(_Change, frozen=True, tag="verdict"):
    status: Status
    message: str = ""
    axioms: tuple[str, ...] = ()
    """Those beyond Lean's usual three."""
    unfinished: tuple[str, ...] = ()
    proof: str = ""
    """The tactic script, where the final check passed."""

    @property
    def accepted(self) -> bool:
        return self.status in ("proved", "conditional")


Change = (
    NodeAdded
    | EdgeAdded
    | EdgeMarked
    | EdgeBanned
    | Restated
    | Chosen
    | Noted
    | Refuted
    | Unfinished
    | Iteration
    | Verdict
)
