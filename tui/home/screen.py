"""Home's layout, its filter and what it says of the highlighted hole."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import Static

from ...core.store.records import Summary
from ..desk.listing import Entry, Listing, Mark
from ..keys.abbreviations import Abbreviations
from ..keys.keymap import Keymap
from ..screens.keyed import Hints
from ..screens.page import Page
from ..text.fuzzy import matching
from ..text.goals import goals_lines
from ..text.layout import muted, prose, styled
from ..text.lean import lean_lines
from ..text.plain import counted
from ..widgets.pane import TextPane
from .lists import HolesPane, SessionsPane, UnbuiltPane


class HomeScreen(Page):
    def __init__(self, keymap: Keymap, abbreviations: Abbreviations, listing: Listing) -> None:
        super().__init__(keymap, abbreviations)
        self.errands: object = None
        """Serves the scope `home`."""
        self.saved: Sequence[Summary] = ()
        self.activity = Content()
        """What is being done to the holes, while something is."""
        self.holes, self.sessions = HolesPane(listing), SessionsPane()
        self.unbuilt = UnbuiltPane()
        self.about = TextPane("about", "Goal")
        self.filter = self.field(f"{keymap.first('filter')} to filter by name, file or goal")
        self._listing = listing
        self.filter.edited = self._filtered
        self.holes.moved = self.draw
        self.holes.chosen = self.sessions.chosen = self.unbuilt.chosen = lambda: self.act("open")

    def compose(self) -> ComposeResult:
        words = Content("Prove Lean theorems with steps that Lean has already checked. ")
        key = self.keymap.first("tutorial")
        yield self.title_bar
        yield Static(words + muted(f"New? Press {key}."), id="welcome")
        yield from (self.holes, self.unbuilt, Horizontal(self.about, self.sessions, id="lower"))
        yield from (self.filter.entry(), self.status, self.key_bar)

    def scopes(self) -> Mapping[str, object]:
        if self.focused is self.filter:
            return {"filter": self, "pane": self.holes, "screen": self}
        return {"home": self.errands, "pane": self.focused, "screen": self}

    def hints(self) -> Hints:
        if self.focused is self.filter:
            return "open_match", "down", "keep_filter", "clear_filter", "help"
        if self.activity:
            return "halt", "open", "filter", "help"
        if self.picked_unbuilt:
            return ("open", "build and open"), ("try_all", "build and try all"), "quit", "help"
        if self.focused is self.sessions:
            return "open", "review", "filter", "next_pane", "statement", "quit", "help"
        found = any(mark.has_proof for mark in self._marks())
        return (
            *("open", "try_all", *(["write_all"] if found else []), "statement", "tutorial"),
            *("filter", "quit", "next_pane", "review", "palette", "help"),
        )

    @property
    def picked_unbuilt(self) -> Path | None:
        """With no hole to open, the keys go to the files that could not be read."""
        is_picked = self.focused is self.unbuilt or (
            self.focused is self.holes and not self._listing.entries
        )
        return self.unbuilt.current if is_picked else None

    def draw(self) -> None:
        listing, query = self._listing, self.filter.text
        entries = listing.entries
        self.holes.empty = muted(self._why_none(entries))
        self.holes.show(matching(query, entries, _text) if query.strip() else entries)
        self.sessions.show(matching(query, self.saved, lambda s: f"{s.decl} {Path(s.file).name}"))
        self.unbuilt.list([path for path in listing.files if path in listing.unbuilt])
        if self.focused is self.unbuilt and not self.unbuilt.items:
            self.set_focus(self.holes)
        self.unbuilt.is_steered = self.picked_unbuilt is not None
        parts = [counted(len(entries), "hole")]
        parts += [f"{len(self.holes.items)} match"] if query.strip() else []
        proved = sum(mark.status == "proved" for mark in self._marks())
        parts += [f"{proved} proved, not yet written"] if proved else []
        parts += [f"reading {listing.reading.name}…"] if listing.reading else []
        heading = Content(" · ".join(parts))
        self.holes.head(heading + " · " + self.activity if self.activity else heading)
        self._draw_about(self.holes.current)
        self.show_hints()

    def paste(self, text: str) -> None:
        super().paste(text) if self.focused is self.filter else self.act("statement", text)

    def action_open_match(self) -> None:
        self.action_keep_filter()
        self.act("open")

    def action_keep_filter(self) -> None:
        self.set_focus(
            self.sessions if self.sessions.items and not self.holes.items else self.holes
        )

    def action_clear_filter(self) -> None:
        self.filter.fill("")
        self.set_focus(self.holes)
        self.draw()

    def on_mount(self) -> None:
        self.set_focus(self.holes)
        self.draw()

    def on_descendant_focus(self) -> None:
        self.holes.is_steered = self.focused is self.filter
        self.holes.refresh()

    def _marks(self) -> Iterator[Mark]:
        return (mark for entry in self._listing.entries if (mark := self._listing.marks.get(entry)))

    def _filtered(self) -> None:
        self.holes.show([], 0)
        self.draw()

    def _why_none(self, entries: list[Entry]) -> str:
        if entries:
            return "No hole matches the filter."
        if self._listing.reading:
            return "Lean is looking for holes…"
        if self._listing.unbuilt:
            return f"Press {self.keymap.first('open')} to have the imports built."
        key = self.keymap.first("statement")
        where = "No hole is left" if self._listing.files else "There is no Lean file here"
        return f"{where}. Press {key} to type a statement."

    def _draw_about(self, entry: Entry | None) -> None:
        problems = [
            line for text in self._listing.problems.values() for line in prose(text, "error")
        ]
        mark = self._listing.marks.get(entry) if entry else None
        lines = goals_lines(entry.hole.goals) if entry else []
        if mark and mark.has_proof:
            self.about.head(styled("Proof found", "success"))
            lines = lean_lines(mark.text)
        else:
            self.about.head("Goal")
            lines += prose(mark.text, "warning") if mark else []
        self.about.show(lines + problems)


def _text(entry: Entry) -> str:
    return f"{entry.hole.decl} {entry.path.name} {entry.hole.goals[0].rpartition('⊢')[2][:80]}"
