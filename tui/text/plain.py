"""Plain strings, for the app and the commands. `--help` loads this, so no Textual here."""

import re

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def defused(text: str) -> str:
    """It cannot steer the terminal. Its length stays, so that styles keep their places."""
    return _CONTROL.sub("\ufffd", text)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
