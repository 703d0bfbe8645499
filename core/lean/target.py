"""A command line's TARGET: a folder, or a file with a line, a column or a declaration's name."""

import os
import re
from dataclasses import dataclass
from pathlib import Path

from ..errors import ProofwalkError


@dataclass(frozen=True)
class Target:
    path: Path
    line: int | None = None
    column: int | None = None
    decl: str | None = None

    @classmethod
    def parse(cls, text: str) -> Target:
        if Path(text).exists():
            return cls(Path(text))
        if found := re.fullmatch(r"(.+?):(\d+)(?::(\d+))?", text):
            return cls(Path(found[1]), int(found[2]), int(found[3]) if found[3] else None)
        path, _, decl = text.rpartition(":")
        if f"{path}:" == Path(text).drive:
            return cls(Path(text))
        return cls(Path(path), decl=decl or None) if path else cls(Path(text))

    def __str__(self) -> str:
        parts = (self.path, self.line, self.column, self.decl)
        return ":".join(str(part) for part in parts if part is not None)

    def files(self) -> list[Target]:
        """A folder stands for its Lean files, less those of its dependencies and its lakefile."""
        if not self.path.is_dir():
            return [self]
        found = [Target(path) for path in lean_files(self.path)]
        if not found:
            raise ProofwalkError(f"{self.path} holds no Lean file.")
        return found


def lean_files(folder: Path) -> list[Path]:
    """Hidden folders are not entered: `.lake` may hold all of Mathlib."""
    found: list[Path] = []
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(".")]
        found += [
            Path(parent, name)
            for name in names
            if name.endswith(".lean") and not name.startswith(".") and name != "lakefile.lean"
        ]
    return sorted(path for path in found if path.is_file())
