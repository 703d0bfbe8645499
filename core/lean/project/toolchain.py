"""Finds Lean: the person's own where there is one, and else the private copy in the cache."""

import os
import re
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

from ...errors import ProofwalkError
from ...paths import cache_dir
from . import elan

PRIVATE_VERSION = "4.33.0"


class NoLean(ProofwalkError):
    def __init__(self) -> None:
        super().__init__(
            "Lean was not found on PATH or in elan. `proofwalk setup` installs a private copy."
        )


class NotInstalled(ProofwalkError):
    def __init__(self, program: str, name: str, folder: Path) -> None:
        super().__init__(
            f"{folder} needs the toolchain {name}, which elan has not installed. "
            f"`elan toolchain install {name}` downloads it."
        )
        self.program, self.name = program, name


@dataclass(frozen=True)
class Toolchain:
    root: Path

    def program(self, name: str) -> str:
        return str(self.root / "bin" / (f"{name}.exe" if os.name == "nt" else name))

    @property
    def version(self) -> str:
        header = self.root / "include" / "lean" / "version.h"
        text = header.read_text(encoding="utf-8") if header.is_file() else ""
        found = re.search(r'LEAN_VERSION_STRING "([^"]+)"', text)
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
    own = _own_lean()
    if own and (program := elan.behind(own)):
        if name := elan.chosen(folder):
            if root := elan.installed(program, name):
                return Toolchain(root)
            raise NotInstalled(program, name, folder)
    elif own:
        asked = subprocess.run(
            [own, "--print-prefix"],
            cwd=folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            check=False,
        )
        if asked.returncode != 0:
            raise ProofwalkError(
                f"{own} does not run. Install Lean again, or take it off PATH. "
                f"{asked.stderr.strip()}".strip()
            )
        return Toolchain(Path(asked.stdout.strip()))
    if installed_mark().exists():
        return Toolchain(private_root())
    raise NoLean


def pin_notices(folder: Path, toolchain: Toolchain) -> tuple[str, ...]:
    """A line if `toolchain` is not the release that the nearest `lean-toolchain` names."""
    pin = next(filter(None, map(elan.pin_in, (folder, *folder.parents))), "")
    release = re.fullmatch(r"(?:.*:)?v?(\d.*|nightly-.+)", pin)
    version = toolchain.version
    if not release or release[1] == version or version.endswith(f"-{release[1]}"):
        return ()
    if (own := _own_lean()) and elan.behind(own):
        cure = "" if elan.chosen(folder) == pin else " An elan override chose it."
    else:
        cure = " With elan first on PATH, the pinned one is used."
    return (f"lean-toolchain pins {pin}, but this is Lean {version}.{cure}",)


def _own_lean() -> str | None:
    return shutil.which("lean") or shutil.which("lean", path=str(elan.home() / "bin"))
