"""Has what the targets import built before a command opens them, if the person agrees."""

from collections.abc import Sequence

from ...core.lean.target import Target


def ready(targets: Sequence[Target], yes: bool = False) -> None:
    """Call once, outside any event loop, before the files are opened."""
