"""
A run of consecutive changes, as it is stored.

The body is the changes themselves. The outline repeats their numbers as packed columns, from which
a review knows the shape of a whole tree without decoding any text.
"""

import struct
import zlib
from collections.abc import Sequence
from typing import NamedTuple, get_args

from msgspec import DecodeError, Struct, msgpack

from ..proof import changes as c
from .database import StoreFault

BATCH_CHANGES = 256
"""Few enough that decoding a batch for one row of the screen is not felt."""

KINDS: dict[type, int] = {kind: number for number, kind in enumerate(get_args(c.Change))}


class Outline(Struct, frozen=True, array_like=True):
    """A column is of single bytes, or of little-endian 32-bit numbers."""

    kinds: bytes
    subjects: bytes
    """For each change: the edge that it marks or bans, or else its node, or else -1."""
    ran: bytes
    fanouts: bytes
    """`ran` and this have an entry for each edge."""
    children: bytes
    lengths: bytes
    """For each iteration, how many of `visited` and `values` are its own."""
    visited: bytes
    """An edge, or the complement of a node."""
    values: bytes
    body_crc: int
    """So that a review finds damage as it opens, and not while it draws a row."""


_CHANGES = msgpack.Decoder(list[c.Change])
_OUTLINE = msgpack.Decoder(Outline)


class Batch(NamedTuple):
    body: bytes
    packed_outline: bytes

    @staticmethod
    def of(changes: Sequence[c.Change]) -> Batch:
        body = pack(changes)
        return Batch(body, pack(_outline(changes, zlib.crc32(body))))

    @property
    def size(self) -> int:
        return len(self.body) + len(self.packed_outline)

    def changes(self) -> list[c.Change]:
        return unpack(self.body, _CHANGES)

    def outline(self) -> Outline:
        outline = unpack(self.packed_outline, _OUTLINE)
        if outline.body_crc != zlib.crc32(self.body):
            raise Damaged
        return outline

    def may_mention(self, text: bytes) -> bool:
        """MessagePack keeps strings as they are. `text` is in lower case."""
        return text in _inflated(self.body).lower()


def pack(value: object) -> bytes:
    return zlib.compress(msgpack.encode(value), 1)


def unpack[T](packed: bytes, decoder: msgpack.Decoder[T]) -> T:
    try:
        return decoder.decode(_inflated(packed))
    except DecodeError as error:
        raise Damaged from error


class Damaged(StoreFault):
    def __init__(self) -> None:
        super().__init__("This session is damaged in the store, and was left as it is.")


def _inflated(packed: bytes) -> bytes:
    """zlib's checksum catches the damage inside a value, which SQLite does not look for."""
    try:
        return zlib.decompress(packed)
    except zlib.error as error:
        raise Damaged from error


def _outline(changes: Sequence[c.Change], body_crc: int) -> Outline:
    subjects: list[int] = []
    edges: list[c.EdgeAdded] = []
    lengths: list[int] = []
    visited: list[int] = []
    values: list[float] = []
    for change in changes:
        if isinstance(change, c.Iteration):
            subjects.append(change.node)
            length = min(len(change.path), len(change.values))
            lengths.append(length + 1)
            visited += (*change.path[:length], ~change.node)
            values += (*change.values[:length], change.values[-1] if change.values else 0.0)
        elif isinstance(change, c.EdgeAdded):
            subjects.append(-1 if change.node is None else change.node)
            edges.append(change)
        elif isinstance(change, c.NodeAdded | c.Unfinished | c.Verdict):
            subjects.append(-1)
        else:
            on_edge = isinstance(change, c.EdgeMarked | c.EdgeBanned)
            subjects.append(change.edge if on_edge else change.node)
    return Outline(
        bytes([KINDS[type(change)] for change in changes]),
        _column("i", subjects),
        bytes([edge.status == "ok" for edge in edges]),
        _column("i", [len(edge.children) for edge in edges]),
        _column("i", [child for edge in edges for child in edge.children]),
        _column("i", lengths),
        _column("i", visited),
        _column("f", values),
        body_crc,
    )


def _column(code: str, numbers: Sequence[float]) -> bytes:
    return struct.pack(f"<{len(numbers)}{code}", *numbers)
