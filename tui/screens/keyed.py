"""
A screen whose keys come from the action registry.

Each key is dealt with in full before the next is read. Textual's own bindings pass through the
widgets' queues, so that in a burst over SSH the text after `i` would be taken for commands.
"""

import asyncio
from collections.abc import Generator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from textual import events
from textual.app import App
from textual.screen import Screen

from ...core.errors import ProofwalkError
from ..keys.actions import ACTIONS
from ..keys.keymap import Keymap, is_printable, key_name
from ..widgets.bars import KeyBar, StatusLine
from ..widgets.field import Field

Input = events.Key | events.Paste
Hints = Sequence[str | tuple[str, str]]
"""The actions for the key bar, each perhaps with a label for this moment."""


class KeyedScreen(Screen[Any], inherit_bindings=False):
    AUTO_FOCUS = ""
    KEEPS_STATUS = False
    """Otherwise a message goes with the next key."""
    app: App[object]  # pyright: ignore[reportIncompatibleVariableOverride]

    def __init__(self, keymap: Keymap) -> None:
        super().__init__()
        self.keymap = keymap
        self.status = StatusLine()
        self.key_bar = KeyBar(self.act)
        self.ready = asyncio.Event()
        self._held: list[Input] | None = None

    def scopes(self) -> Mapping[str, object]:
        """What serves each scope that is live now. An earlier scope has first claim on a key."""
        raise NotImplementedError

    def hints(self) -> Hints:
        raise NotImplementedError

    def act(self, name: str, *arguments: object) -> None:
        if handler := self.scopes().get(ACTIONS[name].scope):
            try:
                getattr(handler, f"action_{name}")(*arguments)
            except (ProofwalkError, OSError) as error:
                self.report(error)
        self.show_hints()

    def report(self, error: BaseException) -> None:
        """For a job that failed. An error that is neither ours nor the system's ends the app."""

        def fail() -> None:
            raise error

        if isinstance(error, ProofwalkError | OSError):
            self.status.say(str(error), "error")
        else:
            self.app.call_later(fail)

    def show_hints(self) -> None:
        typing = isinstance(self.focused, Field)
        hints = ((h, ACTIONS[h].label) if isinstance(h, str) else h for h in self.hints())
        self.key_bar.show([(name, self.keymap.first(name, typing), label) for name, label in hints])

    async def read(self, event: Input) -> None:
        await self.ready.wait()
        if isinstance(event, events.Key) and (parts := self._escape_then_key(event)):
            for part in parts:
                await self.app.on_event(part)
            return
        urgent = isinstance(event, events.Key) and event.key in ("escape", "ctrl+c", "ctrl+q")
        if self._held is not None and not urgent:
            self._held.append(event)
        elif isinstance(event, events.Paste):
            self.paste(event.text)
        else:
            if not self.KEEPS_STATUS:
                self.status.say("")
            await self._press(key_name(event), event.character or "")

    def paste(self, text: str) -> None:
        if isinstance(self.focused, Field):
            self.focused.paste(text)
            self.focused.edited()

    def hold_keys(self) -> None:
        """Keys typed ahead of a slow action wait for it: see `releasing_keys`."""
        self._held = self._held or []

    @contextmanager
    def releasing_keys(self) -> Generator[None]:
        """Held keys are read once the block has succeeded. If it fails, they are dropped."""
        try:
            yield
        except BaseException:
            self._held = None
            raise
        self.app.call_later(self._replay)

    def on_mount(self) -> None:
        self.call_next(self.ready.set)

    def on_unmount(self) -> None:
        self.ready.set()

    def on_descendant_focus(self) -> None:
        self.show_hints()

    def _escape_then_key(self, event: events.Key) -> tuple[events.Key, ...]:
        """A terminal sends alt+x just as it does esc and a quick x. Unless bound, it is those."""
        character = event.character
        if not (character and event.is_printable and event.key.startswith("alt+")):
            return ()
        if self.keymap.find(event.key, self.scopes()):
            return ()
        return events.Key("escape", None), events.Key(character, character)

    async def _replay(self) -> None:
        held, self._held = self._held or [], None
        for event in held:
            await self.app.on_event(event)

    async def _press(self, key: str, character: str) -> None:
        field = self.focused if isinstance(self.focused, Field) else None
        if field and is_printable(key):
            field.type_character(character)
            field.edited()
        elif field and key == "tab" and field.expand_abbreviation():
            field.edited()
        elif action := self.keymap.find(key, self.scopes()):
            if field and key == "enter" and field.expand_abbreviation():
                field.edited()
            numbered = action.name == "pick"
            self.act(action.name, *([self.keymap.keys("pick").index(key)] if numbered else []))
        elif field and (bound := self.active_bindings.get(key)) and bound.node is field:
            await field.run_action(bound.binding.action)
            field.edited()
