"""What this engine's replies have beyond the driver's. Both sides of the pipe import it."""

import re

from .. import wire

TIMEOUT = "timeout"
"""The error for a request that passed its `limit`."""

LIMIT = re.compile(
    r"maximum (recursion depth|number of heartbeats)|deterministic\) timeout|deep recursion"
)
"""In a message about one of Lean's own limits."""


class Checked(wire.Checked, frozen=True):
    doubts: tuple[str, ...] = ()
    """Why the check cannot vouch for a proof that Lean accepts."""
