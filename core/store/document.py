"""A session as a JSON file, which imports without loss."""

import math
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any, Literal, cast

import msgspec
from msgspec import Meta, Struct

from ..errors import ProofwalkError
from ..proof.changes import Change
from .database import VERSION
from .records import Place
from .saved import Saved
from .store import NAME_LENGTH
from .validate import Invalid, validate

MAX_IMPORT_BYTES = 1_000_000_000

_Time = Annotated[float, Meta(ge=0, le=10**11)]


class _Label(Struct):
    format: Literal["proofwalk-session"]
    version: Annotated[int, Meta(ge=1)]


class Document(_Label, forbid_unknown_fields=True):
    name: Annotated[str, Meta(max_length=NAME_LENGTH)]
    created: _Time
    updated: _Time
    place: Place
    changes: list[Change]


def to_json(saved: Saved) -> Iterator[bytes]:
    """In pieces, with one change a line."""
    empty = Document(
        "proofwalk-session", VERSION, saved.name, saved.created, saved.updated, saved.place, []
    )
    yield msgspec.json.encode(empty).removesuffix(b"]}")
    for number, change in enumerate(saved.changes()):
        yield (b",\n" if number else b"\n") + change_json(change)
    yield b"\n]}\n"


def change_json(change: Change) -> bytes:
    encoded = msgspec.json.encode(change)
    # JSON has no infinity, and msgspec would write `null` for it.
    if b"null" in encoded:
        return msgspec.json.encode(_spelled(msgspec.to_builtins(change)))
    return encoded


def _spelled(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _spelled(item) for key, item in cast(dict[str, Any], value).items()}
    if isinstance(value, list | tuple):
        return [_spelled(item) for item in cast(list[Any], value)]
    return str(value) if isinstance(value, float) and not math.isfinite(value) else value


def from_json(path: Path) -> Saved:
    """Checks all of it and runs none of it."""
    with path.open("rb") as file:
        data = bytearray()
        while piece := file.read(2**24):
            data += piece
            if len(data) > MAX_IMPORT_BYTES:
                raise ProofwalkError(f"{path} is over the limit of {MAX_IMPORT_BYTES // 10**6} MB.")
    try:
        if (version := msgspec.json.decode(data, type=_Label).version) > VERSION:
            raise ProofwalkError(
                f"{path} is from a newer proofwalk (format {version}; this one reads {VERSION})."
            )
        found = msgspec.json.decode(data, type=Document, strict=False)
        validate(found.place, found.changes)
    except (msgspec.DecodeError, UnicodeError, RecursionError, Invalid) as error:
        raise ProofwalkError(f"{path} is not a valid session: {error}.") from error
    saved = Saved(
        found.place, found.name, found.created, found.updated, imported=True, checked=False
    )
    saved.extend(found.changes)
    return saved
