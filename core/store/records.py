"""What the store keeps of a session beside its tree's changes, and how a session saves them."""

from typing import Literal, Protocol

from msgspec import Struct

from ..proof.changes import Change, Status
from ..proof.site import Hole


class Place(Struct, frozen=True):
    """Where a session's hole stood when it was last worked on."""

    file: str
    source: str
    hole: Hole
    toolchain: str


class Summary(Struct, frozen=True):
    id: int
    file: str
    line: int
    decl: str
    name: str
    """The person's own name for it, if they gave one."""
    status: Status | Literal["unchecked"]
    """`unchecked`: the verdict was imported, or the file above the hole has changed since."""
    nodes: int
    updated: float
    size: int
    """In bytes, without the source."""
    headless: bool
    """No person has worked on it or named it, so the store may drop it when it is old."""
    imported: bool
    """It came from a file, and nobody has yet agreed to let Lean run it."""

    @property
    def title(self) -> str:
        return self.name or self.decl

    def matches(self, words: str) -> bool:
        text = f"{self.id} {self.name} {self.decl} {self.file} {self.status}".casefold()
        return all(word in text for word in words.casefold().split())


class Recorder(Protocol):
    @property
    def id(self) -> int | None:
        """None until something is saved. It changes if the work has to go on in a copy."""

    def record(self, change: Change) -> None:
        """Called with each change before the screen hears of it."""

    def move(self, place: Place) -> None:
        """Called once Lean has opened the hole, and again whenever the file has changed."""

    def hold(self, held: bool) -> None:
        """While held, a search is not the person's doing, and so is no reason to start saving."""

    def close(self) -> None: ...
