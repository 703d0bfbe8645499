"""Backslash abbreviations: our own table, under the person's file."""

import tomllib
from functools import cached_property
from pathlib import Path

import msgspec

from ...core.errors import ProofwalkError
from ...core.paths import config_dir
from ...core.settings import config_path

CURSOR = "$CURSOR"
"""In a replacement, where the cursor goes."""


class Abbreviations:
    def __init__(self, file: str | None = None) -> None:
        self._own = _read(config_dir() / Path(file).expanduser()) if file else {}

    @cached_property
    def table(self) -> dict[str, str]:
        text = Path(__file__).with_suffix(".toml").read_text(encoding="utf-8")
        symbols: dict[str, str] = tomllib.loads(text)
        ours = {key: symbol for symbol, keys in symbols.items() for key in keys.split()}
        return ours | self._own

    def beginning(self, typed: str) -> list[str]:
        """The keys that begin so, the shortest first."""
        return sorted((key for key in self.table if key.startswith(typed)), key=len)


def _read(path: Path) -> dict[str, str]:
    try:
        return msgspec.json.decode(path.read_text(encoding="utf-8-sig"), type=dict[str, str])
    except (OSError, ValueError, msgspec.DecodeError) as error:
        why = error.strerror if isinstance(error, OSError) else error
        raise ProofwalkError(f"{config_path()}: `ui.abbreviations`: {path}: {why}.") from error
