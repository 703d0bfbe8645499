"""How a search is getting on."""

from typing import TYPE_CHECKING

from textual.content import Content

from ..text.layout import bar, muted, styled
from ..text.plain import counted
from ..widgets.pane import Pane

if TYPE_CHECKING:
    from ...core.search.loop import Search

_LEVELS = "▁▂▃▄▅▆▇█"
_SAMPLE_SECONDS = 0.5


class ProgressPane(Pane, can_focus=False):
    def __init__(self) -> None:
        super().__init__("progress", "Search")
        self._search: Search | None = None
        self._note = Content()
        self._samples: list[int] = []

    def show(self, heading: str, search: Search | None, note: Content) -> None:
        if search is not self._search:
            self._samples = [0]
        if search and search.seconds >= len(self._samples) * _SAMPLE_SECONDS:
            self._samples.append(search.new_goals)
        self._search, self._note = search, note
        self.head(heading)
        self.refresh()

    @property
    def length(self) -> int:
        return 3 if self._search else 1

    def line(self, index: int, width: int) -> Content:
        search = self._search
        if search is None or index == 0:
            return self._note
        settings = search.settings
        if index == 1:
            share = max(search.seconds / settings.seconds, search.tried / (settings.steps or 1e18))
            time = f" {search.seconds:.0f}/{settings.seconds:g} s"
            return bar(share, width - len(time), "muted" if search.ending else "accent") + muted(
                time
            )
        counts = f"{search.tried:,} tried · {counted(search.new_goals, 'goal')} "
        return muted(counts) + self._sparkline(width - len(counts))

    def _sparkline(self, width: int) -> Content:
        """New goals in each half second."""
        samples = self._samples[-max(width, 0) - 1 :]
        rates = [samples[i + 1] - samples[i] for i in range(len(samples) - 1)]
        most = max([1, *rates])
        return styled("".join(_LEVELS[rate * 7 // most] for rate in rates), "accent")
