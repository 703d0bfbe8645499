"""A command line's TARGET: a folder, or a file with a line, a column or a declaration's name."""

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
    def parse(cls, text: str) -> "Target":
        if Path(text).exists():
            return cls(Path(text))
        if found := re.fullmatch(r"(.+?):(\d+)(?::(\d+))?", text):
            return cls(Path(found[1]), int(found[2]), int(found[3]) if found[3] else None)
        path, _, decl = text.rpartition(":")
        return cls(Path(path), decl=decl or None) if path else cls(Path(text))

    def __str__(self) -> str:
        parts = (self.path, self.line, self.column, self.decl)
        return ":".join(str(part) for part in parts if part is not None)

    def files(self) -> list["Target"]:
        """A folder stands for its Lean files, less those of its dependencies and its lakefile."""
        if not self.path.is_dir():
            return [self]
        found = [
            Target(path)
            for path in sorted(self.path.rglob("*.lean"))
            if path.is_file()
            and path.name != "lakefile.lean"
            and not any(part.startswith(".") for part in path.relative_to(self.path).parts)
        ]
        if not found:
            raise ProofwalkError(f"{self.path} holds no Lean file.")
        return found
