"""What a session tells its listeners, beside the changes to its tree."""

from dataclasses import dataclass

from .proof.changes import Change
from .proof.nodes import Node


@dataclass(frozen=True)
class Moved:
    """The cursor is at another node."""

    node: Node


@dataclass(frozen=True)
class Notice:
    """Something went wrong that does not stop the work, such as a model that will not load."""

    text: str


Event = Change | Moved | Notice
