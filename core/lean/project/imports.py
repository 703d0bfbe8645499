"""Tells when what an open file imports is no longer what Lean has loaded."""

import re
from pathlib import Path

from ..target import lean_files
from . import Project
from .packages import MANIFEST, lakefile, local_folders

_IMPORT = re.compile(r"^[ \t]*(?:(?:public|private|meta)\s+)*import\s.*?(?=\s*(?:--|$))", re.M)


def inputs(project: Project) -> list[Path]:
    """The files whose change may leave the imports stale: those that the person edits."""
    ends = tuple(f"/{module.replace('.', '/')}.lean" for module in project.oleans)
    folders = local_folders(project.root)
    sources = [p for folder in folders for p in lean_files(folder) if p.as_posix().endswith(ends)]
    return [*sources, *filter(None, map(lakefile, folders)), project.root / MANIFEST]


def outputs(project: Project) -> list[Path]:
    """What a build of those files writes. A `module` keeps its bodies in a file of their own."""
    built = tuple(str(folder / ".lake" / "build") for folder in local_folders(project.root))
    oleans = [olean for olean in project.oleans.values() if olean.startswith(built)]
    return [Path(olean + part) for olean in oleans for part in ("", ".private")]


def stamps(paths: list[Path]) -> list[int | None]:
    def stamp(path: Path) -> int | None:
        try:
            return path.stat().st_mtime_ns
        except OSError:
            return None

    return [stamp(path) for path in paths]


def import_lines(text: str) -> list[str]:
    return [line.strip() for line in _IMPORT.findall(text)]
