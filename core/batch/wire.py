"""The jobs that a worker takes, and what it tells of them. A job reads a file and writes none."""

import hashlib

from msgspec import Struct, field

from ..bench.run import Row
from ..proof.placement import Edit
from ..proof.site import Hole, Position
from ..prover import Result, Way
from ..settings import Settings

Selector = tuple[int | None, int | None, str | None]
"""A target's line, column and declaration."""


def digest(data: str | bytes) -> str:
    raw = data.encode(errors="surrogatepass") if isinstance(data, str) else data
    return hashlib.sha256(raw).hexdigest()[:32]


class Setup(Struct, frozen=True):
    """Lake's account of a file, taken before a write made its imports stale."""

    root: str
    packed: bytes
    imports: str
    """The stamp of the built imports that it speaks of."""
    header: str


class Note(Struct, tag=True):
    text: str


class Failed(Struct, tag=True):
    text: str
    fatal: bool = False
    """No other file would fare better."""


class Listed(Struct, tag=True):
    holes: dict[int, Hole]
    """A hole keeps its number for the whole run, wherever edits move it."""


class Outcome(Struct, tag=True):
    number: int
    goals: str
    """A digest, to know the hole by."""
    imports: str
    result: Result
    way: Way | None = None
    edit: Edit | None = None
    """Against the job's text, with the edits of the outcomes before this one made."""
    after: str = ""
    """The digest of the text once `edit` is made."""


class Named(Struct, tag=True):
    theorems: list[str]
    first_command: Position
    imports: str


class Measured(Struct, tag=True):
    row: Row


Event = Note | Failed | Listed | Outcome | Named | Measured


class FileJob(Struct, tag=True, kw_only=True):
    name: str
    """As the person gave it."""
    path: str
    text: str
    settings: Settings
    root: str | None
    """Its Lake project, which a node of a cluster must have too."""

    def advance(self, event: Event) -> None:
        """Become what is left to do after `event`, so that another worker could take over."""


class ProveJob(FileJob, kw_only=True):
    selectors: list[Selector]
    write: bool
    alone: bool
    """It is the run's only file, so having no hole is a fault."""
    record: bool = True
    setup: Setup | None = None
    left: dict[int, Hole] | None = None
    """The holes to do, as they stood in an earlier text. By default, those of `selectors`."""
    kept: dict[int, Outcome] = field(default_factory=dict[int, Outcome])
    refuted: set[str] = field(default_factory=set[str])

    def advance(self, event: Event) -> None:
        if isinstance(event, Listed):
            self.left = dict(event.holes)
        elif isinstance(event, Outcome) and self.left is not None:
            del self.left[event.number]
            self.text = event.edit.applied_to(self.text) if event.edit else self.text
            if event.result.status == "refuted":
                self.refuted.add(event.result.decl)


class ListJob(FileJob, kw_only=True):
    selectors: list[Selector]


class BenchJob(FileJob, kw_only=True):
    theorems: list[str]
    first_command: Position
    variants: dict[str, Settings]
    peers: list[str]
    done: set[tuple[str, str]]
    """The theorem and the prover of each row that exists already."""

    def advance(self, event: Event) -> None:
        if isinstance(event, Measured):
            self.done.add((event.row.decl, event.row.prover))


Job = ProveJob | ListJob | BenchJob
