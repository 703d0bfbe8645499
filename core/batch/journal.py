"""What a run has found so far, kept outside the project until the run has finished."""

import contextlib
import time
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path

import msgspec

from ..paths import data_dir
from ..preferences import Preferences
from ..settings import Settings
from .wire import digest

_KEPT_SECONDS = 30 * 24 * 3600


class Journal[T]:
    """
    A record a line. A line is with the operating system before `add` returns, so killing the
    process loses none, and no record waits for the disk.
    """

    def __init__(
        self, key: object, decode: Callable[[bytes], T], warn: Callable[[str], None]
    ) -> None:
        name = digest(msgspec.json.encode((key, _release()), order="deterministic"))
        self._path, self._decode, self._warn = _folder() / f"{name}.jsonl", decode, warn

    def read(self) -> list[T]:
        """Up to the first line that is torn or damaged."""
        records: list[T] = []
        with contextlib.suppress(OSError, msgspec.DecodeError, UnicodeError):
            for line in self._path.read_bytes().splitlines():
                records.append(self._decode(line))
        return records

    def begin(self, records: Iterable[T]) -> None:
        """In the place of all that it held."""
        draft = self._path.with_suffix(".draft")
        try:
            draft.parent.mkdir(parents=True, exist_ok=True)
            draft.write_bytes(msgspec.json.Encoder().encode_lines(records))
            draft.replace(self._path)
        except OSError as error:
            self._complain(error)

    def add(self, record: T) -> None:
        try:
            with self._path.open("ab") as file:
                file.write(msgspec.json.encode(record) + b"\n")
        except OSError as error:
            self._complain(error)

    def remove(self) -> None:
        with contextlib.suppress(OSError):
            self._path.unlink()

    def _complain(self, error: OSError) -> None:
        self._warn(f"This run cannot be resumed: {_folder()}: {error.strerror}.")


def essence(settings: Settings) -> object:
    """What of the settings bears on a result."""
    return msgspec.structs.replace(settings, ui=Preferences()), stat_of(Path(settings.model.name))


def stat_of(path: Path) -> tuple[int, int]:
    try:
        found = path.stat()
    except OSError:
        return 0, 0
    return found.st_mtime_ns, found.st_size


def drop_abandoned() -> None:
    with contextlib.suppress(OSError):
        for path in _folder().iterdir():
            if path.stat().st_mtime < time.time() - _KEPT_SECONDS:
                path.unlink()


def _folder() -> Path:
    return data_dir() / "runs"


@cache
def _release() -> str:
    from importlib.metadata import version

    return version("proofwalk")
