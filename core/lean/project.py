"""How Lean is to be started for a file: its toolchain and, in a Lake project, Lake's set-up."""

import re
import subprocess
from dataclasses import dataclass, field
from pathlib import Path

import msgspec

from ..errors import ProofwalkError
from .toolchain import Toolchain, find_toolchain

_LAKEFILES = ("lakefile.toml", "lakefile.lean")
_NEEDS_BUILD = 3  # Lake's exit status under `--no-build`


class _Setup(msgspec.Struct, rename="camel"):
    import_arts: dict[str, list[list[str] | str]] = {}


class _Package(msgspec.Struct):
    name: str
    type: str


class _Manifest(msgspec.Struct, rename="camel"):
    packages: list[_Package] = []
    packages_dir: str = ".lake/packages"


@dataclass(frozen=True)
class Project:
    root: Path
    """The Lake project's folder, or the file's own."""
    toolchain: Toolchain
    setup: msgspec.Raw | None = None
    """Lake's JSON for the file: its module name, options, plugins and the imports' files."""
    oleans: dict[str, str] = field(default_factory=dict[str, str])
    notices: tuple[str, ...] = ()
    """Lines that the person should see once, such as that this Lean is not the pinned one."""


def lake_root(path: Path) -> Path | None:
    folders = [path, *path.parents] if path.is_dir() else path.parents
    return next((f for f in folders if any((f / name).is_file() for name in _LAKEFILES)), None)


def find_project(file: Path) -> Project:
    root = lake_root(file)
    # A saved session can outlive its file's folder.
    folder = root or next(parent for parent in file.parents if parent.is_dir())
    toolchain = find_toolchain(folder)
    if root is None:
        return Project(folder, toolchain)
    if _would_download(root):
        raise ProofwalkError(
            f"The dependencies of {root} are not here yet. Run `lake build` there."
        )
    asked = subprocess.run(
        [toolchain.program("lake"), "setup-file", str(file), "--no-build", "--no-cache"],
        cwd=root,
        env=toolchain.environment(),
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    if asked.returncode == _NEEDS_BUILD:
        stale = re.findall(r"^- (\S+)", asked.stderr, re.MULTILINE)[:5]
        raise ProofwalkError(
            f"The imports of {file.name} are unbuilt or stale ({', '.join(stale)}). "
            f"Run `lake build` in {root}."
        )
    if asked.returncode != 0:
        raise ProofwalkError(f"Lake could not set up {file.name}:\n{asked.stderr.strip()}")
    arts = msgspec.json.decode(asked.stdout, type=_Setup).import_arts
    oleans = {name: a[0] if isinstance(a[0], str) else a[0][0] for name, a in arts.items() if a}
    return Project(root, toolchain, msgspec.Raw(asked.stdout.strip()), oleans)


def _would_download(root: Path) -> bool:
    """Lake clones missing dependencies unasked, even under `--no-build`."""
    try:
        manifest = msgspec.json.decode((root / "lake-manifest.json").read_bytes(), type=_Manifest)
    except (OSError, msgspec.DecodeError):
        lakefiles = (root / name for name in _LAKEFILES if (root / name).is_file())
        requires = rb"(?m)^\s*(\[\[require\]\]|require\b)"
        return any(re.search(requires, lakefile.read_bytes()) for lakefile in lakefiles)
    folder = root / manifest.packages_dir
    return any(
        p.type == "git" and not (folder / p.name.strip("«»")).is_dir() for p in manifest.packages
    )
