"""Text from Lean or a file must not steer the terminal. `--help` loads this, so no Textual here."""

import re

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def defused(text: str) -> str:
    """Of the same length, so that styles keep their places."""
    return _CONTROL.sub("\ufffd", text)
