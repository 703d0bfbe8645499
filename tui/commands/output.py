"""Results go to standard output, and progress to standard error."""

import os
import re
import sys
import textwrap
from collections.abc import Generator
from contextlib import contextmanager

# Text from Lean or a file must not steer the terminal.
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")

_live = ""


def say(text: str = "") -> None:
    with _above_live_line():
        print(_CONTROL.sub("\ufffd", text), flush=True)


def progress(text: str) -> None:
    with _above_live_line():
        print(_CONTROL.sub("\ufffd", text), file=sys.stderr, flush=True)


def emit(record: object) -> None:
    import msgspec

    _write(msgspec.json.encode(record) + b"\n")


def verbatim(data: bytes) -> None:
    """Byte for byte to a program, and harmless on a terminal."""
    if sys.stdout.isatty():
        say(data.decode(errors="replace").replace("\r\n", "\n").removesuffix("\n"))
    else:
        _write(data)


def has_live_line() -> bool:
    return sys.stderr.isatty() and os.environ.get("TERM") != "dumb"


def live_line(text: str) -> None:
    """A last line on the terminal, which each call replaces and other output goes above."""
    global _live
    if text or _live:
        _live = re.sub(r"\s", " ", _CONTROL.sub("\ufffd", text))
        _draw(_live)


def indented(text: str, columns: int = 4) -> str:
    return textwrap.indent(text, " " * columns)


def _write(data: bytes) -> None:
    with _above_live_line():
        sys.stdout.buffer.write(data)
        sys.stdout.buffer.flush()


@contextmanager
def _above_live_line() -> Generator[None]:
    if _live:
        _draw("")
    yield
    if _live:
        _draw(_live)


def _draw(line: str) -> None:
    # With wrapping off, a line that is too long cannot leave its first part behind.
    sys.stderr.write(f"\r\x1b[K\x1b[?7l{line}\x1b[?7h" if line else "\r\x1b[K")
    sys.stderr.flush()
