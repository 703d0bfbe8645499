"""Results go to standard output, and progress to standard error."""

import re
import sys
import textwrap

# Text from Lean or a file must not steer the terminal.
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def say(text: str = "") -> None:
    print(_CONTROL.sub("\ufffd", text), flush=True)


def progress(text: str) -> None:
    print(_CONTROL.sub("\ufffd", text), file=sys.stderr, flush=True)


def emit(record: object) -> None:
    import msgspec

    sys.stdout.buffer.write(msgspec.json.encode(record) + b"\n")
    sys.stdout.buffer.flush()


def indented(text: str, columns: int = 4) -> str:
    return textwrap.indent(text, " " * columns)
