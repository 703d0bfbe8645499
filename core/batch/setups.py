"""
Lake's set-up for each file, taken before the first write.

Once A is written, Lake calls the imports of every file that imports A stale, and refuses to set it
up. A filled hole changes no statement, so the imports as they were built still serve.
"""

import asyncio
import zlib
from collections.abc import Callable, Collection
from pathlib import Path

import msgspec

from ..errors import ProofwalkError
from ..lean.project import Project, find_project, lake_root
from ..lean.project.imports import import_lines
from ..lean.project.packages import LAKEFILES, MANIFEST
from ..lean.project.toolchain import find_toolchain
from ..lean.source import read_source
from ..lean.target import lean_files
from .journal import Journal, stat_of
from .wire import Setup, digest

_CONFIGURATION = (*LAKEFILES, MANIFEST, "lean-toolchain")


class _Packed(msgspec.Struct):
    setup: msgspec.Raw
    oleans: dict[str, str]
    notices: tuple[str, ...]


class _Record(msgspec.Struct):
    sources: dict[str, tuple[int, int]]
    """The time and size of each source, as the run found it or as the run last wrote it."""
    setups: dict[str, Setup] = {}


def header(text: str) -> str:
    return digest("\n".join(import_lines(text)))


def imports_stamp(project: Project) -> str:
    """It changes with Lean or a built import, and is the same wherever the same were built."""

    def mark(olean: str) -> str:
        try:
            return Path(f"{olean}.hash").read_text(encoding="utf-8")
        except OSError:
            return str(stat_of(Path(olean))[1])

    marks = (mark(olean) for _, olean in sorted(project.oleans.items()))
    return digest(" ".join([project.toolchain.version, *marks]))


def unpack(setup: Setup, text: str) -> Project | None:
    """None if the file's imports, or their builds on this machine, are not those of `setup`."""
    return _built(setup) if setup.header == header(text) else None


def _built(setup: Setup) -> Project | None:
    root = Path(setup.root)
    own = msgspec.json.decode(zlib.decompress(setup.packed), type=_Packed)
    project = Project(root, find_toolchain(root), own.setup.copy(), own.oleans, own.notices)
    return project if setup.imports == imports_stamp(project) else None


class Setups:
    """They outlive an interruption, as long as nothing but the run itself has changed a source."""

    def __init__(self, files: Collection[Path], warn: Callable[[str], None]) -> None:
        roots = {file: lake_root(file) for file in files} if len(files) > 1 else {}
        self._roots = {file: root for file, root in roots.items() if root}
        key = ("setups", sorted(map(str, self._roots)))
        self._journal = Journal(key, msgspec.json.Decoder(_Record).decode, warn)
        records = self._journal.read()
        known = {path: stat for record in records for path, stat in record.sources.items()}
        holds = records and known == self._stats() and all(map(_built, records[0].setups.values()))
        self.taken = records[0].setups if holds else {}

    async def take(self, at_once: int) -> None:
        """A file that Lake refuses is left out, and meets the same refusal when its turn comes."""
        if self.taken or not self._roots:
            return
        turns = asyncio.Semaphore(at_once)

        async def take(file: Path) -> None:
            async with turns:
                if setup := await asyncio.to_thread(_ask, file):
                    self.taken[str(file)] = setup

        await asyncio.gather(*map(take, self._roots))
        self._journal.begin([_Record(self._stats(), self.taken)])

    def wrote(self, file: Path) -> None:
        if file in self._roots:
            self._journal.add(_Record({str(file.resolve()): stat_of(file)}))

    def remove(self) -> None:
        self._journal.remove()

    def _stats(self) -> dict[str, tuple[int, int]]:
        roots = set(self._roots.values())
        sources = (path for root in roots for path in lean_files(root))
        configuration = (root / name for root in roots for name in _CONFIGURATION)
        paths = (*sources, *configuration, *self._roots)
        return {str(path.resolve()): stat_of(path) for path in paths}


def _ask(file: Path) -> Setup | None:
    try:
        text, project = read_source(file), find_project(file)
    except ProofwalkError:
        return None
    if project.setup is None:
        return None
    # With Mathlib a set-up names thousands of files, and one is held for each file of the run.
    packed = msgspec.json.encode(_Packed(project.setup, project.oleans, project.notices))
    return Setup(str(project.root), zlib.compress(packed), imports_stamp(project), header(text))
