"""Home's lists."""

import time
from collections.abc import Sequence
from pathlib import Path

from textual.content import Content

from ...core.proof.goal import Goal
from ...core.store.records import Summary
from ..desk.listing import Entry, Listing
from ..text.layout import fitted, muted, spread, styled
from ..text.lean import lean_line
from ..text.outcomes import STATUSES, Badge
from ..widgets.pane import Rows

_SEARCHING = Badge("◉", "searching", "accent")
_AGES = ((86400, "d"), (3600, "h"), (60, "min"))


class HolesPane(Rows[Entry]):
    def __init__(self, listing: Listing) -> None:
        super().__init__("holes", "Holes")
        self.searching: Entry | None = None
        self._listing = listing

    def row(self, item: Entry, index: int, width: int) -> Content:
        mark = self._listing.marks.get(item)
        badge = _SEARCHING if item == self.searching else STATUSES[mark.status if mark else "open"]
        word = "not found" if mark and badge.word == "open" and mark.searched else badge.word
        name = fitted(styled(item.hole.decl, "hypothesis"), min(32, width // 4))
        target = muted(" ⊢ ") + lean_line(Goal.parse(item.hole.goals[0]).target)
        file = f"{item.path.name}:" if len(self._listing.files) > 1 else "line "
        place = muted(f"{file}{item.hole.line:<4}")
        right = place + styled(f"{word:>11}", badge.role)
        return spread(badge.mark + " " + name + target, right, width)


class SessionsPane(Rows[Summary]):
    def __init__(self) -> None:
        super().__init__("sessions", "Recent sessions")
        self.empty = muted("Your work is saved here as you go.")

    def row(self, item: Summary, index: int, width: int) -> Content:
        left = STATUSES[item.status].mark + f" {item.title} " + muted(Path(item.file).name)
        seconds = time.time() - item.updated
        ages = (f"{int(seconds // unit)} {name} ago" for unit, name in _AGES if seconds >= unit)
        return spread(left, muted(next(ages, "now")), width)


class UnbuiltPane(Rows[Path]):
    def __init__(self) -> None:
        super().__init__("unbuilt", "Not read: their imports are unbuilt or stale")
        self.display = False

    def row(self, item: Path, index: int, width: int) -> Content:
        return spread(Content(item.name), muted(item.parent.name), width)

    def list(self, paths: Sequence[Path]) -> None:
        self.show(paths)
        self.display = bool(paths)
        self.styles.height = min(len(paths), 4) + 2
