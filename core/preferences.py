"""The `[ui]` table of the configuration."""

from msgspec import Struct


class Preferences(Struct, frozen=True, forbid_unknown_fields=True):
    theme: str = "dark"
