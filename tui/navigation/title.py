"""What the title bar says on Home and at a hole."""

from typing import TYPE_CHECKING

from textual.content import Content

from ...core.model.client import Model
from ..desk.listing import Listing
from ..text.layout import muted, styled

if TYPE_CHECKING:
    from ...core.session import Session


class Title:
    def __init__(self, listing: Listing, model: Model | None) -> None:
        self._listing, self._model = listing, model
        self._model_state = muted("model …" if model else "no model")

    def note_model(self) -> None:
        """Call it once the model has had its chance to start."""
        if model := self._model:
            mark = styled("✓", "success") if model.pid else styled("✗", "error")
            self._model_state = muted(f"model {model.name} ") + mark

    def of(self, session: Session | None) -> tuple[Content, Content]:
        """Where the person is, and what serves them."""
        if session is None:
            files = self._listing.files
            name = files[0].name if len(files) == 1 else f"{len(files)} files" if files else ""
            return Content(name), Content()
        path, project = session.workspace.path, session.workspace.engine.project
        place = muted(f"{path.name} › ") + Content(session.hole.decl).stylize("bold")
        entries = self._listing.of(path, session.source) or []
        if entry := self._listing.entry(session):
            place += muted(f"  hole {entries.index(entry) + 1} of {len(entries)}")
        return place, muted(f"Lean {project.toolchain.version}  ") + self._model_state
