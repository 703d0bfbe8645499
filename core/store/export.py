"""A saved session as a file of its own: JSON, Lean or a web page."""

from collections.abc import Iterator
from pathlib import Path
from typing import Literal

from ..errors import ProofwalkError
from ..proof.placement import Edit
from ..proof.plan import Step, chosen, follow
from ..proof.script import Style, fill, script
from ..proof.site import Slot
from ..proof.tree import Tree
from .document import to_json
from .page import to_html
from .saved import Saved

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


class Script:
    """The person's line, with `sorry` at its open goals, in the style that Lean accepted."""

    def __init__(self, saved: Saved, tree: Tree) -> None:
        slot = Slot(saved.place.hole.site, tree.top.run.slots[0].visits)
        try:
            steps: tuple[Step, ...] = follow(tree.top.children, chosen)
            texts = {style: "\n".join(script(slot, steps, style)) for style in Style}
            style = next((s for s in Style if texts[s] == tree.verdict.proof), Style.NEAT)
            self.text = texts[style]
            self.edit: Edit = fill(saved.place.source, slot, steps, style)
        except RecursionError as error:
            raise ProofwalkError("This session's line is too deep for a script.") from error
