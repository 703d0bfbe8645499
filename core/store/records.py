"""What the store keeps of a session beside its tree's changes, and how a session saves them."""

from typing import Protocol

from msgspec import Struct

from ..proof.changes import Change
from ..proof.site import Hole


class Place(Struct, frozen=True):
    """Where a session's hole stood when it was last worked on."""

    file: str
    source: str
    hole: Hole
    toolchain: str


class Recorder(Protocol):
    def record(self, change: Change) -> None:
        """Called with each change before the screen hears of it."""

    def move(self, place: Place) -> None:
        """Called once Lean has opened the hole, and again whenever the file has changed."""

    def close(self) -> None: ...
