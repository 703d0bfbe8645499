"""A person at the app: they press keys, and read the screen."""

import asyncio
import time
from contextlib import asynccontextmanager
from pathlib import Path

import pytest
from textual import events

from proofwalk.core.lean.target import Target
from proofwalk.core.preferences import Preferences
from proofwalk.core.settings import SearchSettings, Settings
from proofwalk.tui.app import ProofwalkApp, Start
from proofwalk.tui.keys.actions import ACTIONS
from proofwalk.tui.screens.keyed import KeyedScreen

PATIENCE = 90


class Person:
    def __init__(self, pilot, path, acted):
        self.pilot, self.app, self.path, self._acted = pilot, pilot.app, path, acted

    @property
    def session(self):
        return self.app.navigator.proof.walk.session

    def text(self, pane=None):
        """What the terminal shows: all of it, or one widget, by its id, with its border."""
        return "\n".join(strip.text.rstrip() for strip in self._strips(pane))

    def style_of(self, text, pane):
        styles = [s.style for strip in self._strips(pane) for s in strip if text in s.text]
        assert styles, f"No run of one style holds {text!r}:\n{self.text(pane)}"
        return styles[0]

    def _strips(self, pane):
        screen = self.app.screen
        strips = screen._compositor.render_strips()
        if pane is None:
            return strips
        areas = [widget.region for widget in screen.query(f"#{pane}" if pane.islower() else pane)]
        return [strip.crop(a.x, a.right) for a in areas for strip in strips[a.y : a.bottom]]

    async def press(self, *keys):
        """In one burst, as over a slow link."""
        for key in keys:
            character = " " if key == "space" else key if len(key) == 1 else None
            self.app.post_message(events.Key("space" if key == " " else key, character))
        read = asyncio.Event()
        self.app.call_later(read.set)
        await self.until(lambda: read.is_set() or self.app.return_code is not None)

    async def type(self, text):
        await self.press(*text)

    async def paste(self, text):
        self.app.post_message(events.Paste(text))
        await self.press()

    async def run(self, tactic):
        """Types a tactic that Lean takes."""
        await self.press("i", *tactic, "enter")
        await self.until(lambda: self.app.focused.id == "suggestions")

    async def until(self, condition, what="it"):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert self.app._exception is None
            assert time.monotonic() < deadline, f"Waited in vain for {what}:\n{self.text()}"
            await asyncio.sleep(0.02)

    async def sees(self, text, pane=None):
        await self.until(lambda: text in self.text(pane), repr(text))

    async def sees_no(self, text, pane=None):
        await self.until(lambda: text not in self.text(pane), f"{text!r} to go")

    def unused(self, *scopes):
        """The actions of these scopes that no key has yet reached."""
        return {a.name for a in ACTIONS.values() if a.scope in scopes} - self._acted


@pytest.fixture(params=[(80, 24), (200, 60)], ids=["80x24", "200x60"])
def size(request):
    return request.param


@pytest.fixture
def app_on(toolchain, lean_file, monkeypatch, tmp_path):
    """
    Opens a snippet, a path or a `Start`. With no source of suggestions, which is the default, the
    screen shows only what the test itself has typed.
    """
    acted, act = set(), KeyedScreen.act
    monkeypatch.setattr(
        KeyedScreen, "act", lambda self, name, *rest: (acted.add(name), act(self, name, *rest))
    )
    monkeypatch.chdir(tmp_path)

    @asynccontextmanager
    async def open_(source, size=(120, 40), sources=(), ui=None, ready="⊢", **settings):
        path = lean_file(source) if isinstance(source, str) else source
        start = Start(Target(path)) if isinstance(path, Path) else source
        settings = {"search": SearchSettings(seconds=PATIENCE), "jobs": 2} | settings
        preferences = Preferences(**{"background": False} | (ui or {}))
        app = ProofwalkApp(Settings(sources=sources, ui=preferences, **settings), start)
        async with app.run_test(size=size) as pilot:
            person = Person(pilot, path, acted)
            await person.sees(ready)
            yield person

    return open_
