"""How Lean is to be started for a file: its toolchain and, in a Lake project, Lake's set-up."""

from dataclasses import dataclass, field
from pathlib import Path

import msgspec

from ..source import read_source
from .lake import file_setup
from .packages import lake_root
from .toolchain import Toolchain, find_toolchain, pin_notices

__all__ = ["Project", "find_ahead", "find_project", "lake_root"]


class _Setup(msgspec.Struct, rename="camel"):
    import_arts: dict[str, list[list[str] | str]] = {}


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


_ahead: dict[Path, tuple[str, Project]] = {}


def find_project(file: Path) -> Project:
    """Raises `Unbuilt` where Lake has work to do first."""
    file = file.absolute()
    if (found := _ahead.pop(file, None)) and found[0] == read_source(file):
        return found[1]
    root = lake_root(file)
    # A saved session can outlive its file's folder.
    folder = root or next(parent for parent in file.parents if parent.is_dir()).resolve()
    toolchain = find_toolchain(folder)
    notices = pin_notices(folder, toolchain)
    if root is None:
        return Project(folder, toolchain, notices=notices)
    setup = file_setup(file, root, toolchain)
    arts = msgspec.json.decode(setup, type=_Setup).import_arts
    oleans = {name: a[0] if isinstance(a[0], str) else a[0][0] for name, a in arts.items() if a}
    return Project(root, toolchain, msgspec.Raw(setup), oleans, notices)


def find_ahead(file: Path) -> None:
    """`find_project`, keeping the answer for its next call, so that Lake is not asked twice."""
    _ahead[file.absolute()] = (read_source(file), find_project(file))
