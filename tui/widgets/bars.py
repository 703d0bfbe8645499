"""The lines above and below the panes."""

from collections.abc import Callable, Sequence

from textual import events
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Static

from ..text.layout import harmless, muted, spread, styled

_GAP = "  "


class TitleBar(Widget):
    def __init__(self) -> None:
        super().__init__()
        self._parts = (Content(), Content())

    def show(self, place: Content, state: Content) -> None:
        if (place, state) != self._parts:
            self._parts = (place, state)
            self.refresh()

    def render(self) -> Content:
        """Where there is no room for everything, the place comes first."""
        place, state = self._parts
        left = styled("proofwalk  ", "accent").stylize("bold") + place
        fits = left.cell_length + state.cell_length < self.size.width
        return spread(left, state, self.size.width) if fits else harmless(left)


class StatusLine(Static):
    """The last message. It stays until the next key."""

    def __init__(self) -> None:
        super().__init__(Content(" "))
        self._said = ""

    def say(self, text: str, role: str = "foreground") -> None:
        if text != self._said:
            self._said = text
            self.update(styled(text or " ", role))


class KeyBar(Widget):
    """As many keys as fit, and always the last. Each can be clicked."""

    ALLOW_SELECT = False

    def __init__(self, act: Callable[[str], object]) -> None:
        super().__init__()
        self._act = act
        self._hints: Sequence[tuple[str, str, str]] = ()

    def show(self, hints: Sequence[tuple[str, str, str]]) -> None:
        """Each is an action's name, its key and its label."""
        if hints != self._hints:
            self._hints = hints
            self.refresh()

    def render(self) -> Content:
        return Content(_GAP).join(text for _, text in self._fitting())

    def on_click(self, event: events.Click) -> None:
        x = event.x - self.gutter.left
        for name, text in self._fitting():
            if 0 <= x < text.cell_length:
                self._act(name)
            x -= text.cell_length + len(_GAP)

    def _fitting(self) -> list[tuple[str, Content]]:
        parts = [
            (name, styled(key, "accent").stylize("bold") + muted(f" {label}"))
            for name, key, label in self._hints
            if key
        ]
        room = self.size.width + len(_GAP)
        while len(parts) > 1 and sum(text.cell_length + len(_GAP) for _, text in parts) > room:
            del parts[-2]
        return parts
