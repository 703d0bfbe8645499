"""Panes draw only the lines that are in view, so their cost does not grow with what they hold."""

from collections.abc import Callable, Sequence

from textual import events
from textual.cache import LRUCache
from textual.content import Content
from textual.geometry import Region, Size
from textual.strip import Strip
from textual.visual import Visual
from textual.widget import Widget

from ..text.layout import fitted, harmless, muted, styled, wrapped

_WHEEL = 3


class Pane(Widget, can_focus=True):
    def __init__(self, id: str, heading: str = "") -> None:
        super().__init__(id=id)
        self.auto_links = False
        self.top = 0
        self._heading = Content(heading)
        self._shown_title = Content()

    @property
    def length(self) -> int:
        raise NotImplementedError

    def line(self, index: int, width: int) -> Content:
        raise NotImplementedError

    def move(self, by: int) -> None:
        self.scroll_lines(by)

    def head(self, heading: str | Content) -> None:
        self._heading = Content(heading) if isinstance(heading, str) else heading
        self._retitle()

    def scroll_lines(self, by: int) -> None:
        self.top = max(0, min(self.top + by, self.length - self.size.height))
        self._retitle()
        self.repaint()

    def repaint(self) -> None:
        self.refresh()

    def render(self) -> Content:
        width, height = self.size
        shown = range(min(height, self.length - self.top))
        return Content("\n").join(self._line_at(y, width) for y in shown)

    def action_down(self) -> None:
        self.move(1)

    def action_up(self) -> None:
        self.move(-1)

    def action_page_down(self) -> None:
        self.move(max(1, self.size.height - 1))

    def action_page_up(self) -> None:
        self.move(-max(1, self.size.height - 1))

    def action_first(self) -> None:
        self.move(-self.length)

    def action_last(self) -> None:
        self.move(self.length)

    def on_mouse_scroll_down(self) -> None:
        self.scroll_lines(_WHEEL)

    def on_mouse_scroll_up(self) -> None:
        self.scroll_lines(-_WHEEL)

    def _line_at(self, y: int, width: int) -> Content:
        index = self.top + y
        return fitted(self.line(index, width) if index < self.length else Content(), width)

    def _retitle(self) -> None:
        """The title also says how many lines are out of view."""
        below = self.length - self.top - self.size.height if self.size.height else 0
        beyond = "".join(f" {arrow}{n}" for arrow, n in (("↑", self.top), ("↓", below)) if n > 0)
        title = harmless(self._heading) + muted(beyond)
        if title != self._shown_title:
            self.border_title = self._shown_title = title


class TextPane(Pane):
    """Wrapped lines that scroll."""

    def __init__(self, id: str, heading: str = "") -> None:
        super().__init__(id, heading)
        self._lines: Sequence[Content] = ()
        self._anchor = 0
        self._placed_for: Size | None = None
        self._wrapped: tuple[int, list[list[Content]], list[Content]] | None = None

    def show(self, lines: Sequence[Content], anchor: int = 0) -> None:
        """The line at `anchor` is brought into view. The same lines again keep their scroll."""
        if lines != self._lines:
            length = self.length
            self._lines, self._anchor, self._wrapped = lines, anchor, None
            self._placed_for = None
            height = self.styles.height
            self.refresh(layout=self.length != length and height is not None and height.is_auto)

    @property
    def length(self) -> int:
        return len(self._wrap(self.size.width)[1])

    def line(self, index: int, width: int) -> Content:
        return self._wrap(width)[1][index]

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return max(1, len(self._wrap(width)[1]))

    def render(self) -> Content:
        """The anchor is placed only now, since new lines may have changed the pane's height."""
        if self._placed_for != self.size:
            self._placed_for, height = self.size, self.size.height
            start = sum(map(len, self._wrap(self.size.width)[0][: self._anchor]))
            self.top = max(0, min(start - height // 3, self.length - height))
            self._retitle()
        return super().render()

    def _wrap(self, width: int) -> tuple[list[list[Content]], list[Content]]:
        if self._wrapped is None or self._wrapped[0] != width:
            groups = [wrapped(line, width) for line in self._lines]
            self._wrapped = (width, groups, [part for group in groups for part in group])
        return self._wrapped[1:]


class Rows[T](Pane):
    """One line an item, and a cursor."""

    ALLOW_SELECT = False

    def __init__(self, id: str, heading: str = "") -> None:
        super().__init__(id, heading)
        self.items: Sequence[T] = ()
        self.index = 0
        self.is_steered = not self.can_focus
        """Its cursor is moved from a field, and so shows without the focus."""
        self.empty = Content()
        """Shown where there is no item."""
        self.moved: Callable[[], object] = lambda: None
        self.chosen: Callable[[], object] = lambda: None
        """Called on a double click."""
        self._painted: dict[int, Content] = {}
        self._strips: LRUCache[object, Strip] = LRUCache(256)

    def row(self, item: T, index: int, width: int) -> Content:
        raise NotImplementedError

    @property
    def current(self) -> T | None:
        return self.items[self.index] if self.items else None

    @property
    def length(self) -> int:
        return len(self.items) or 1

    def show(self, items: Sequence[T], index: int | None = None) -> None:
        """By default the cursor stays with its item, and that on its line of the screen."""
        was, current = self.index, self.current
        self.items = items
        if index is None:
            self.index = items.index(current) if current in items else min(was, self.length - 1)
            self.scroll_lines(self.index - was)
        else:
            self._reveal(index)

    def move(self, by: int) -> None:
        self._reveal(self.index + by)
        self.moved()

    def move_to_parent(self, depth: Callable[[T], int]) -> None:
        """In a tree: to the nearest row above that is less deep."""
        own = depth(self.items[self.index])
        above = (i for i in range(self.index, -1, -1) if depth(self.items[i]) < own)
        self.move(next(above, self.index) - self.index)

    def line(self, index: int, width: int) -> Content:
        if not self.items:
            return self.empty
        row = self.row(self.items[index], index, width - 2)
        if index != self.index or not (self.has_focus or self.is_steered):
            return row.pad_left(2)
        return fitted(styled("› ", "accent") + row, width).stylize_before("on $selection")

    def repaint(self) -> None:
        """Only the rows that changed: a search shows its lists again many times a second."""
        width, height = self.size
        stale = [
            Region(0, y, width, 1)
            for y in range(height)
            if y not in self._painted or not self._painted[y].is_same(self._line_at(y, width))
        ]
        # A pane that is hidden has no rows to compare, and is painted whole.
        if stale or not height:
            self.refresh(*stale)

    def render_line(self, y: int) -> Strip:
        width, style = self.size.width, self.visual_style
        self._painted[y] = line = self._line_at(y, width)
        key = (line.plain, tuple(line.spans), style)
        if (strip := self._strips.get(key)) is None:
            self._strips[key] = strip = Strip.join(Visual.to_strips(self, line, width, 1, style))
        return strip

    def notify_style_update(self) -> None:
        self._strips.clear()
        super().notify_style_update()

    def on_resize(self) -> None:
        self._reveal(self.index)

    def on_click(self, event: events.Click) -> None:
        at = event.get_content_offset(self)
        if at is not None and self.top + at.y < len(self.items):
            self.move(self.top + at.y - self.index)
            if event.chain == 2:
                self.chosen()

    def _reveal(self, index: int) -> None:
        self.index = max(0, min(index, self.length - 1))
        self.top = min(
            self.index, max(self.top, self.index - (self.size.height or self.length) + 1)
        )
        self.scroll_lines(0)
