"""The training data: one proof step a line, in `.jsonl` or `.jsonl.xz`."""

import lzma
from collections.abc import Iterable
from pathlib import Path
from typing import IO, Literal

import msgspec

from ...errors import ProofwalkError


class Step(msgspec.Struct):
    file: str
    """Where the step comes from. Validation holds out whole files."""
    goal: str
    tactic: str
    definitions: list[str] = []
    premises: list[str] = []
    variables: list[str] = []
    """The goal's local names."""
    weight: float = 1.0
    """How often to draw this step, relative to the others."""
    example: str = ""


def read_steps(path: Path) -> list[Step]:
    try:
        with _open(path, "rb") as stream:
            return msgspec.json.Decoder(Step).decode_lines(stream.read())
    except (OSError, EOFError, lzma.LZMAError, msgspec.DecodeError) as error:
        raise ProofwalkError(f"Cannot read training steps from {path}: {error}") from error


def write_steps(path: Path, steps: Iterable[Step]) -> None:
    with _open(path, "wb") as stream:
        for step in steps:
            stream.write(msgspec.json.encode(step) + b"\n")


def _open(path: Path, mode: Literal["rb", "wb"]) -> IO[bytes]:
    return lzma.LZMAFile(path, mode) if path.suffix == ".xz" else path.open(mode)
