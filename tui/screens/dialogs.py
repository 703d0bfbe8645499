"""The dialogs: something to read, to type or to set."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass

from textual import events
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Static

from ...core.errors import ProofwalkError
from ..keys.keymap import Keymap
from ..text.layout import fitted, harmless, muted, styled
from ..widgets.field import Field
from ..widgets.pane import Rows, TextPane
from .keyed import Hints, KeyedScreen


class Dialog(KeyedScreen):
    def __init__(self, keymap: Keymap, heading: str, first: Widget, *parts: Widget) -> None:
        """`first` gets the focus."""
        super().__init__(keymap)
        self._first = first
        self.frame = Vertical(*parts, self.status, self.key_bar, id="frame")
        self.frame.border_title = harmless(Content(heading))

    def compose(self) -> ComposeResult:
        yield self.frame

    def on_mount(self) -> None:
        self.set_focus(self._first)

    def on_click(self, event: events.Click) -> None:
        if event.widget is self:
            self.action_cancel()

    def action_confirm(self) -> None:
        self.action_cancel()

    def action_cancel(self) -> None:
        if self.app.screen is self:
            self.dismiss()


class Reader(Dialog):
    def __init__(
        self, keymap: Keymap, heading: str, lines: Sequence[Content], anchor: int = 0
    ) -> None:
        self._text = TextPane("text")
        super().__init__(keymap, heading, self._text, self._text)
        self.frame.add_class("-full")
        self._text.show(lines, anchor)

    def scopes(self) -> Mapping[str, object]:
        return {"dialog": self, "pane": self._text}

    def hints(self) -> Hints:
        return "down", "up", "page_down", "cancel"


class Prompt(Dialog):
    """It stays open, with the reason, if `submit` refuses the text."""

    KEEPS_STATUS = True

    def __init__(
        self,
        keymap: Keymap,
        heading: str,
        hint: str,
        field: Field,
        submit: Callable[[str], Awaitable[None]],
    ) -> None:
        super().__init__(
            keymap, heading, field, Static(Content(hint), classes="hint"), field.entry()
        )
        self._field, self._submit = field, submit
        self._busy = False

    def scopes(self) -> Mapping[str, object]:
        return {"dialog": self, "text": self._field}

    def hints(self) -> Hints:
        return ("confirm", "done"), "newline", ("cancel", "cancel")

    def action_confirm(self) -> None:
        if not self._busy:
            self._busy = True
            self.status.say("Checking…", "muted")
            self.run_worker(self._finish())

    async def _finish(self) -> None:
        try:
            await self._submit(self._field.text.strip())
        except (ProofwalkError, OSError) as error:
            self.report(error)
        else:
            self.action_cancel()
        finally:
            self._busy = False


@dataclass
class Setting:
    label: str
    values: Mapping[str, object]
    """By the words that show them."""
    value: object
    about: str = ""

    @property
    def word(self) -> str:
        return next((w for w, value in self.values.items() if value == self.value), str(self.value))

    def turn(self, by: int) -> None:
        words = list(self.values)
        at = words.index(self.word) + by if self.word in words else 0
        self.value = self.values[words[at % len(words)]]


class _Settings(Rows[Setting]):
    def row(self, item: Setting, index: int, width: int) -> Content:
        value = muted("‹ ") + styled(item.word, "accent") + muted(" ›")
        return fitted(Content(item.label), 21) + fitted(value, 17) + muted(item.about)


class Form(Dialog):
    def __init__(
        self,
        keymap: Keymap,
        heading: str,
        settings: Sequence[Setting],
        verb: str,
        done: Callable[[], object],
    ) -> None:
        """The settings are changed in place, and `done` is called if they are confirmed."""
        self._rows = _Settings("form")
        super().__init__(keymap, heading, self._rows, self._rows)
        self._rows.show(settings)
        self._rows.styles.height = len(settings)
        self._rows.chosen = self.action_next_value
        self._verb, self._done = verb, done

    def scopes(self) -> Mapping[str, object]:
        return {"dialog": self, "form": self, "pane": self._rows}

    def hints(self) -> Hints:
        return ("down", "move"), "next_value", ("confirm", self._verb), ("cancel", "cancel")

    def action_next_value(self, by: int = 1) -> None:
        if setting := self._rows.current:
            setting.turn(by)
            self._rows.refresh()

    def action_previous_value(self) -> None:
        self.action_next_value(-1)

    def action_confirm(self) -> None:
        self.action_cancel()
        self._done()
