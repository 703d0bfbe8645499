"""A saved session as a file of its own: JSON, Lean or a web page."""

from collections.abc import Iterator
from pathlib import Path
from typing import Literal

from ..errors import ProofwalkError
from ..proof.tree import Tree
from .document import to_json
from .page import to_html
from .saved import Saved
from .script import Script

Format = Literal["json", "lean", "html"]


def format_of(path: Path) -> Format:
    formats: dict[str, Format] = {".lean": "lean", ".html": "html", ".htm": "html"}
    return formats.get(path.suffix.lower(), "json")


def write_export(saved: Saved, format: Format, path: Path) -> None:
    if path.resolve() == Path(saved.place.file).resolve():
        raise ProofwalkError(
            f"{path} is the session's own file, and an export would undo its later edits. "
            "Resume the session to write its proof there."
        )
    # Made whole first, so that a damaged session does not cost the file that was there.
    pieces = list(export(saved, format))
    with path.open("wb") as file:
        file.writelines(pieces)


def export(saved: Saved, format: Format) -> Iterator[bytes]:
    if format == "json":
        return to_json(saved)
    tree = Tree(saved.changes())
    if format == "lean":
        return iter([Script(saved, tree).edit.applied_to(saved.place.source).encode()])
    return to_html(saved, tree, Script(saved, tree).text)
