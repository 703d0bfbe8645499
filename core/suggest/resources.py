"""What the sources draw on, shared by the holes of one file."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from ..lemmas.library import Library
from ..model.client import Model
from .context import Source
from .notebook import Notebook
from .patience import Paces


@dataclass
class Resources:
    library: Library
    notebook: Notebook
    model: Model | None
    sources: tuple[str, ...]
    extra_sources: Mapping[str, Source] = field(default_factory=dict[str, Source])
    paces: Paces = field(default_factory=Paces)
    refuted: set[str] = field(default_factory=set[str])
    """Declarations with a hole that is known to be false. No suggestion may cite one."""
