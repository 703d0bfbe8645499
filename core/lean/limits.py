"""The `[limits]` table of the configuration, and the limits that are fixed."""

from typing import Annotated

from msgspec import Meta, Struct

MAX_FILE_BYTES = 10_000_000
MAX_TACTIC_CHARACTERS = 100_000
MAX_GOAL_CHARACTERS = 200_000

_Positive = Annotated[float, Meta(gt=0)]


class Limits(Struct, frozen=True, forbid_unknown_fields=True):
    tactic_seconds: _Positive = 20.0
    """For a tactic that the person types. Suggestions and searches give theirs less."""
    check_seconds: _Positive = 120.0
    memory_gb: _Positive = 6.0
    """Of Lean's private memory."""
