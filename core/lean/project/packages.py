"""A Lake project as it lies on disk: its folder, its manifest and its dependencies."""

import os
import re
import subprocess
from pathlib import Path

import msgspec

MANIFEST = "lake-manifest.json"
LAKEFILES = ("lakefile.lean", "lakefile.toml")  # Lake prefers the first


class _Package(msgspec.Struct):
    name: str
    type: str
    rev: str = ""
    dir: str = ""


class _Manifest(msgspec.Struct, rename="camel"):
    packages: list[_Package] = []
    packages_dir: str | None = None


def lakefile(root: Path) -> Path | None:
    return next((root / name for name in LAKEFILES if (root / name).is_file()), None)


def lake_root(path: Path) -> Path | None:
    """
    The project in which Lake is to be run for a file or a folder. For a fetched dependency, that
    is the project that fetched it. A link counts where it leads, unless that is in no project.
    """
    written = Path(os.path.normpath(path.absolute()))
    real = path.resolve()
    names = [real, written] if written.resolve() == real else [real]
    chains = [[f for f in (name, *name.parents) if lakefile(f)] for name in names]
    for roots in chains:
        for outer in reversed(roots[1:]):
            if roots[0].is_relative_to(packages_folder(outer)):
                return outer.resolve()
    return next((roots[0].resolve() for roots in chains if roots), None)


def package_name(root: Path) -> str:
    pattern = r"""(?m)^(?:name\s*=\s*|package\s+)["'«]?([^\s"'»{]+)"""
    found = re.search(pattern, configuration(root))
    return found[1] if found else root.name


def configuration(root: Path) -> str:
    file = lakefile(root)
    return file.read_text(encoding="utf-8", errors="replace") if file else ""


def uses_mathlib(root: Path) -> bool:
    """Or is Mathlib. Without a manifest, only a direct dependency is seen."""
    required = r"""(?m)^\s*(name\s*=\s*["']mathlib["']|(require|package)\b[^\n]*?\bmathlib\b)"""
    return "mathlib" in _packages(root) or bool(re.search(required, configuration(root)))


def unfetched(root: Path) -> list[str]:
    """The manifest's packages that Lake would clone or check out, even under `--no-build`."""
    folder = packages_folder(root)
    return [
        name
        for name, package in _packages(root).items()
        if package.type == "git" and _revision(folder / name) != package.rev
    ]


def local_folders(root: Path) -> list[Path]:
    """The project and its path dependencies: what the person edits."""
    paths = (root / p.dir for p in _packages(root).values() if p.type == "path")
    return [root, *(path.resolve() for path in paths)]


def packages_folder(root: Path) -> Path:
    return root / (_read(root / MANIFEST).packages_dir or ".lake/packages")


def _packages(root: Path) -> dict[str, _Package]:
    files = (root / MANIFEST, root / ".lake" / "package-overrides.json")
    return {p.name.strip("«»"): p for file in files for p in _read(file).packages}


def _read(file: Path) -> _Manifest:
    """Lake itself says what is wrong with a manifest that cannot be read."""
    try:
        return msgspec.json.decode(file.read_bytes(), type=_Manifest)
    except OSError, msgspec.DecodeError:
        return _Manifest()


def _revision(repository: Path) -> str | None:
    """Lake leaves HEAD detached, so git seldom has to be started."""
    head = repository / ".git" / "HEAD"
    try:
        if head.is_file() and not (text := head.read_text("utf-8").strip()).startswith("ref:"):
            return text
        command = ["git", "rev-parse", "HEAD"]
        done = subprocess.run(command, cwd=repository, capture_output=True, check=False)
    except OSError:
        return None
    return done.stdout.decode().strip()
