"""Finds Lean: the person's own where there is one, and else the private copy in the cache."""

import os
import re
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

from ..errors import ProofwalkError
from ..paths import cache_dir

PRIVATE_VERSION = "4.33.0"


class NoLean(ProofwalkError):
    def __init__(self) -> None:
        super().__init__(
            "Lean was not found on PATH or in elan. `proofwalk setup` installs a private copy."
        )


@dataclass(frozen=True)
class Toolchain:
    root: Path

    def program(self, name: str) -> str:
        return str(self.root / "bin" / name)

    @property
    def version(self) -> str:
        header = (self.root / "include" / "lean" / "version.h").read_text(encoding="utf-8")
        found = re.search(r'LEAN_VERSION_STRING "([^"]+)"', header)
        return found[1] if found else "unknown"

    @property
    def sources(self) -> Path:
        return self.root / "src" / "lean"

    def environment(self) -> dict[str, str]:
        """With this toolchain first on PATH: `leanc` and some tactics start its other programs."""
        path = os.pathsep.join([str(self.root / "bin"), os.environ.get("PATH", "")])
        return {**os.environ, "PATH": path}


def private_root() -> Path:
    return cache_dir() / f"lean-{PRIVATE_VERSION}"


def installed_mark() -> Path:
    """Written last, so that an interrupted install is never taken for a whole one."""
    return private_root() / ".installed"


def find_toolchain(folder: Path) -> Toolchain:
    """The Lean for files in `folder`: elan picks it by the nearest `lean-toolchain`."""
    elan = Path(os.environ.get("ELAN_HOME", Path.home() / ".elan")) / "bin"
    if own := shutil.which("lean") or shutil.which("lean", path=elan):
        asked = subprocess.run(
            [own, "--print-prefix"], cwd=folder, capture_output=True, encoding="utf-8", check=False
        )
        if asked.returncode != 0:
            raise ProofwalkError(f"{own} does not run: {asked.stderr.strip()}")
        return Toolchain(Path(asked.stdout.strip()))
    if installed_mark().exists():
        return Toolchain(private_root())
    raise NoLean
