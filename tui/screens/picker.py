"""A dialog that narrows a list as the person types: the palette, the themes and the lemmas."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from textual.content import Content

from ...core.errors import ProofwalkError
from ..keys.keymap import Keymap
from ..text.layout import muted, spread
from ..widgets.field import Field
from ..widgets.pane import Rows, TextPane
from .dialogs import Dialog
from .keyed import Hints


class Option(NamedTuple):
    value: str
    label: Content
    aside: str = ""


class _Options(Rows[Option], can_focus=False):
    def row(self, item: Option, index: int, width: int) -> Content:
        return spread(item.label, muted(item.aside), width)


class Picker(Dialog):
    def __init__(
        self,
        keymap: Keymap,
        heading: str,
        field: Field,
        find: Callable[[str], Awaitable[Sequence[Option]]],
        picked: Callable[[str], object],
        verb: str = "choose",
        describe: Callable[[str], Sequence[Content]] | None = None,
    ) -> None:
        self._rows, self._about = _Options("options"), TextPane("about")
        super().__init__(keymap, heading, field, field.entry(), self._rows, self._about)
        self.frame.add_class("-full")
        self._field, self._find, self._picked = field, find, picked
        self._verb, self._describe = verb, describe
        self._about.display, self._about.can_focus = describe is not None, False
        self._asked: str | None = None
        self._answered: str | None = None
        self._confirmed = False
        self._rows.empty = muted("Looking…")
        field.edited = self._ask
        self._rows.moved, self._rows.chosen = self._highlighted, self.action_confirm

    def scopes(self) -> Mapping[str, object]:
        return {"dialog": self, "pane": self._rows}

    def hints(self) -> Hints:
        return ("down", "move"), ("confirm", self._verb), "cancel"

    def on_mount(self) -> None:
        self._ask()

    def action_confirm(self) -> None:
        """Pressed ahead of the answer, it waits for it."""
        self._confirmed = self._answered != self._asked
        if not self._confirmed and (option := self._rows.current):
            self.action_cancel()
            self._picked(option.value)

    def _ask(self) -> None:
        if (text := self._field.text.strip()) != self._asked:
            self._asked = text
            self.run_worker(partial(self._answer, text), group="find", exclusive=True)

    async def _answer(self, text: str) -> None:
        self._rows.empty = muted("Looking…")
        try:
            options = await self._find(text)
        except ProofwalkError as error:
            options = list[Option]()
            self.status.say(str(error), "error")
        self._answered, self._rows.empty = text, muted("Nothing matches.")
        self._rows.show(options, 0)
        if self._confirmed:
            self.action_confirm()
        else:
            self._highlighted()

    def _highlighted(self) -> None:
        option = self._rows.current
        self._about.show(self._describe(option.value) if option and self._describe else [])
