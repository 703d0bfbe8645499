"""The `[ui]` table of the configuration."""

from typing import Annotated

from msgspec import Meta, Struct, field


class Preferences(Struct, frozen=True, forbid_unknown_fields=True):
    theme: str = "dark"
    background: bool = True
    """Search the current goal while the person thinks."""
    background_seconds: Annotated[float, Meta(gt=0)] = 10.0
    show_instances: bool = True
    show_types: bool = True
    """Hypotheses that are types, such as `α : Type`."""
    abbreviations: str | None = None
    """A JSON file of further abbreviations, in the format of Lean's VS Code extension."""
    keys: dict[str, object] = field(default_factory=dict[str, object])
    """An action's key, or its list of keys. The app checks them, since it knows the actions."""
