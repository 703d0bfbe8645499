"""The requests that the model worker answers, in the protocol of `core/child.py`."""

import msgspec

from .query import Query
from .settings import ModelSettings


class Header(msgspec.Struct):
    id: int
    op: str


class _Request(msgspec.Struct, tag_field="op", tag=str.lower):
    id: int


class Load(_Request):
    """Comes first, and is answered with `Loaded`."""

    settings: ModelSettings


class Complete(_Request):
    query: Query
    k: int
    seed: int


class Rate(_Request):
    goal: str


class Vote(_Request):
    goals: list[str]


Request = Load | Complete | Rate | Vote


class Loaded(msgspec.Struct):
    whole_proofs: bool
    chats: bool
