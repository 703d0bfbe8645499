"""The requests that the model worker answers, in the protocol of `core/child.py`."""

import msgspec

from .query import Query, Scope
from .settings import ModelSettings


class Header(msgspec.Struct):
    id: int
    op: str


class _Request(msgspec.Struct, tag_field="op", tag=str.lower):
    id: int


class Load(_Request):
    """Comes first, and is answered with `Loaded`."""

    settings: ModelSettings


class Keep(_Request):
    """A list of lemmas for later requests, in place of the one that the slot held."""

    slot: int
    names: list[str]


class Complete(_Request):
    query: Query
    k: int
    seed: int
    scope: Scope | None = None
    slots: tuple[int, ...] = ()
    """Where the scope's lemmas are kept."""


class Rate(_Request):
    goal: str


class Vote(_Request):
    goals: list[str]


Request = Load | Keep | Complete | Rate | Vote


class Loaded(msgspec.Struct):
    whole_proofs: bool
    chats: bool
    steerable: bool
