"""Results go to standard output, and progress to standard error."""

import os
import re
import sys
import textwrap
from collections.abc import Generator
from contextlib import contextmanager, redirect_stdout
from typing import TextIO

from ..text.plain import defused

_live = ""
_reserved: TextIO | None = None


def say(text: str = "") -> None:
    with _above_live_line():
        print(defused(text), file=_stdout(), flush=True)


def progress(text: str) -> None:
    with _above_live_line():
        print(defused(text), file=sys.stderr, flush=True)


def emit(record: object) -> None:
    import msgspec

    _write(msgspec.json.encode(record) + b"\n")


def verbatim(data: bytes) -> None:
    """Byte for byte to a program, and harmless on a terminal."""
    if _stdout().isatty():
        say(data.decode(errors="replace").replace("\r\n", "\n").removesuffix("\n"))
    else:
        _write(data)


@contextmanager
def results_only() -> Generator[None]:
    """What a library prints meanwhile goes to standard error."""
    global _reserved
    _reserved = sys.stdout
    try:
        with redirect_stdout(sys.stderr):
            yield
    finally:
        _reserved = None


def has_live_line() -> bool:
    return sys.stderr.isatty() and os.environ.get("TERM") != "dumb"


def live_line(text: str) -> None:
    """A last line on the terminal, which each call replaces and other output goes above."""
    global _live
    if text or _live:
        _live = re.sub(r"\s", " ", defused(text))
        _draw(_live)


def indented(text: str, columns: int = 4) -> str:
    return textwrap.indent(text, " " * columns)


def _stdout() -> TextIO:
    return _reserved or sys.stdout


def _write(data: bytes) -> None:
    with _above_live_line():
        _stdout().buffer.write(data)
        _stdout().buffer.flush()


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
