"""Reads a Lean file, and writes it back without risk to it."""

import os
import shutil
import tempfile
from collections.abc import Iterable
from pathlib import Path

from ..errors import ProofwalkError
from ..proof.site import Position, offset
from .limits import MAX_FILE_BYTES


class ChangedOnDisk(ProofwalkError):
    def __init__(self, path: Path) -> None:
        super().__init__(f"{path} changed on disk meanwhile, so nothing was written.")


def read_source(path: Path) -> str:
    """The file's text, with its line ends as they are."""
    try:
        if not path.is_file():
            raise ProofwalkError(f"{path}: {'not a regular' if path.exists() else 'no such'} file.")
        if path.stat().st_size > MAX_FILE_BYTES:
            raise ProofwalkError(f"{path} is over the limit of {MAX_FILE_BYTES // 10**6} MB.")
        text = path.read_bytes().decode("utf-8")
    except OSError as error:
        raise ProofwalkError(f"{path} cannot be read: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise ProofwalkError(
            f"{path} is not UTF-8 (line {line}), which Lean needs. Save it as UTF-8."
        ) from error
    if text.startswith("\ufeff"):
        raise ProofwalkError(
            f"{path} starts with a byte-order mark, which Lean refuses. "
            "Save it as UTF-8 without BOM."
        )
    if "\r" in text and "\n" not in text:
        raise ProofwalkError(
            f"{path} ends its lines with CR alone, which Lean refuses. Use LF or CRLF."
        )
    return text


def with_imports(text: str, first_command: Position, modules: Iterable[str]) -> str:
    """They take one line more. The command keeps its column, which its `by` blocks must pass."""
    at, imports = offset(text, first_command), " ".join(f"import {name}" for name in modules)
    return f"{text[:at]}{imports}\n{' ' * first_command.column}{text[at:]}"


def replace_source(path: Path, old: str, new: str) -> None:
    """Put `new` in the place of `old` in one step, keeping the mode, the owner and symlinks."""
    real = path.resolve()
    try:
        was = real.stat()
        if not os.access(real, os.W_OK) or not was.st_mode & 0o222:
            raise ProofwalkError(f"{path} is read-only, so nothing was written.")
        with tempfile.TemporaryDirectory(dir=real.parent, prefix=".proofwalk-") as folder:
            draft = Path(folder) / "draft"
            with draft.open("wb") as file:
                file.write(new.encode("utf-8"))
                file.flush()
                os.fsync(file.fileno())
            shutil.copymode(real, draft)
            if hasattr(os, "geteuid") and os.geteuid() == 0:
                os.chown(draft, was.st_uid, was.st_gid)
            # Looked at last, to leave an editor's save the smallest gap.
            if read_source(real) != old:
                raise ChangedOnDisk(path)
            draft.replace(real)
    except OSError as error:
        raise ProofwalkError(f"{path} cannot be written: {error.strerror}.") from error
