"""The driver's replies. Each mirrors a structure in `driver/`, where its fields are explained."""

import re
from typing import Literal

from msgspec import Struct

from ..proof.site import Position, Site, Slot

TIMEOUT = "timeout"
"""The `lsp` engine's error for a request that passed its `limit`."""

LIMIT = re.compile(
    r"maximum (recursion depth|number of heartbeats)|deterministic\) timeout|deep recursion"
)
"""In a message about one of Lean's own limits."""


class Reply(Struct, frozen=True, rename="camel", gc=False):
    pass


class Group(Reply, frozen=True):
    state: int
    goals: tuple[str, ...]
    shape: int


class FoundHole(Reply, frozen=True):
    kind: Literal["tactic", "term", "value", "tail"]
    start: Position
    stop: Position
    crowded: bool
    decl: str
    visits: tuple[tuple[Group, ...], ...]
    block: int | None = None

    @property
    def slot(self) -> Slot:
        site = Site(self.kind, self.start, self.stop, self.crowded, self.block)
        return Slot(site, tuple(len(visit) for visit in self.visits))

    @property
    def groups(self) -> tuple[Group, ...]:
        return tuple(group for visit in self.visits for group in visit)


class Outcome(Reply, frozen=True):
    status: Literal["ok", "error", "limit"]
    messages: tuple[str, ...] = ()
    groups: tuple[Group, ...] = ()
    holes: tuple[FoundHole, ...] = ()
    uses: tuple[str, ...] = ()
    recursive: bool = False
    blamed: tuple[Position, Position] | None = None

    @property
    def subgoals(self) -> tuple[Group, ...]:
        """Those of the tactic's own `sorry`s, then those that it left."""
        return (*(group for hole in self.holes for group in hole.groups), *self.groups)


class Problem(Reply, frozen=True):
    position: Position
    text: str


class Scan(Reply, frozen=True):
    holes: tuple[FoundHole, ...]
    errors: tuple[Problem, ...]


class Checked(Reply, frozen=True):
    errors: tuple[str, ...]
    old_errors: tuple[str, ...]
    is_open: bool
    termination_open: bool
    unfinished: tuple[str, ...]
    tainted: tuple[str, ...]
    axioms: tuple[str, ...]
    doubts: tuple[str, ...] = ()
    """Why the `lsp` engine cannot vouch for a proof that Lean accepts."""


class Declared(Reply, frozen=True):
    name: str
    by_tactics: bool
    hide: int | None = None
    proof: tuple[Position, Position] | None = None


class Outline(Reply, frozen=True):
    start: Position
    stop: Position
    has_sorry: bool
    declares: tuple[Declared, ...]


class Formula(Reply, frozen=True):
    name: str
    role: Literal["proof", "data", "instance", "type"]
    head: str
    constructors: tuple[str, ...]
    is_recursive: bool
    sides: str
    splits: bool
    mentions: tuple[int, ...]
    type_hash: int
    features: tuple[int, ...]
    form: str
    indices: tuple[str, ...] = ()
    pattern: str = ""


class Definition(Reply, frozen=True):
    name: str
    full_name: str
    home: Literal["file", "project", "core"]
    is_recursive: bool
    in_target: bool
    depth: int


class Call(Reply, frozen=True):
    function: str
    arguments: tuple[str, ...]
    is_recursive: bool
    in_target: bool
    has_cases: bool = True


class Stuck(Reply, frozen=True):
    term: str
    is_variable: bool
    own: bool
    recursion: bool
    nearly: bool
    in_target: bool


class Facts(Reply, frozen=True):
    hypotheses: tuple[Formula, ...]
    target: Formula
    binders: tuple[str, ...]
    witnesses: tuple[str, ...]
    definitions: tuple[Definition, ...]
    calls: tuple[Call, ...]
    conditions: tuple[str, ...]
    namespaces: tuple[str, ...]
    wants_value: bool
    witness_type: str
    unfolded_target: str
    predicates: tuple[str, ...]
    stuck: tuple[Stuck, ...] = ()


class Fit(Reply, frozen=True):
    rule: str
    part: Literal["left", "right", "whole"]
    place: str = ""
    spot: int = 0
    bound: bool = False
    given: str = ""
    conditions: int = 0
    condition: str = ""
    vague: bool = False
    growth: float = 0.0


class Consequence(Reply, frozen=True):
    rule: str
    term: str
    head: str
    proofs: int
    pattern: str
    special: bool
    unfolds: str


class Lemma(Reply, frozen=True):
    name: str
    flags: int
    left: tuple[int, ...]
    right: tuple[int, ...]
    given: tuple[int, ...]
    command: int


class Module(Reply, frozen=True):
    name: str
    path: str
    constants: int


class Piece(Reply, frozen=True):
    span: tuple[Position, Position]
    kind: Literal["bullet", "all_goals", "step"]
    blocks: tuple[tuple[Position, Position], ...]


class AuthorStep(Reply, frozen=True):
    start: Position
    stop: Position
    groups: tuple[Group, ...]
    goal: str
    facts: Facts
