"""The app: it sets up the screens, opens what it was asked to, and closes Lean at the end."""

import asyncio
from dataclasses import dataclass
from pathlib import Path
from typing import override

from textual import events
from textual.app import App
from textual.driver import Driver
from textual.theme import BUILTIN_THEMES

from ..core.errors import ProofwalkError
from ..core.lean.project import lake_root
from ..core.lean.target import Target
from ..core.settings import Settings
from ..themes.palette import STYLESHEET, load_themes
from .desk.desk import Desk
from .keys.abbreviations import Abbreviations
from .keys.keymap import Keymap
from .navigation.errands import Errands
from .navigation.imports import Imports
from .navigation.navigator import Navigator
from .navigation.watcher import watch
from .screens.building import offer_build
from .screens.keyed import KeyedScreen


@dataclass(frozen=True)
class Start:
    """What to open. With nothing, it is Home on the current folder's project."""

    target: Target | None = None
    tutorial: bool = False
    resume: tuple[int, int | None] | None = None
    """A saved session, and perhaps the node to go on from."""
    review: int | bool = False
    """A saved session to review, or True for the list of them."""


class ProofwalkApp(App[object]):
    """It ends with the error as its result if what it was to open cannot be opened."""

    TITLE = "proofwalk"
    CSS_PATH = STYLESHEET
    ENABLE_COMMAND_PALETTE = False
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (110, "-wide")]  # noqa: RUF012
    VERTICAL_BREAKPOINTS = [(0, "-short"), (32, "-middling"), (44, "-tall")]  # noqa: RUF012

    def __init__(self, settings: Settings, start: Start) -> None:
        themes = load_themes(settings.ui.theme)
        self.keymap = Keymap(settings.ui.keys)
        self.abbreviations = Abbreviations(settings.ui.abbreviations)
        super().__init__()
        for theme in themes:
            self.register_theme(theme)
        self.theme = settings.ui.theme
        for name in BUILTIN_THEMES.keys() - {theme.name for theme in themes}:
            self.unregister_theme(name)

        def warn(text: str) -> None:
            self.navigator.page.status.say(text, "warning")

        self._desk = Desk(settings, warn, lambda needs: offer_build(self, self.keymap, needs))
        self._start = start

    @override
    def get_driver_class(self) -> type[Driver]:
        usual = super().get_driver_class()
        if usual.__name__ != "LinuxDriver":
            return usual
        from .terminal import RestingDriver

        return RestingDriver

    def on_mount(self) -> None:
        self.navigator = navigator = Navigator(self, self._desk, self.keymap, self.abbreviations)
        navigator.home.errands = self._errands = Errands(navigator)
        navigator.files_changed = lambda: navigator.jobs.start("watch", watch(navigator))
        navigator.file_used = Imports(navigator).follow
        self.install_screen(navigator.home, "home")  # pyright: ignore[reportUnknownMemberType]
        self.install_screen(navigator.proof, "proof")  # pyright: ignore[reportUnknownMemberType]
        start = self._start
        if start.review is not False:
            self._errands.review(None if start.review is True else start.review, self.exit)
            return
        is_file = start.target is not None and not start.target.path.is_dir()
        navigator.show(
            navigator.proof if is_file or start.tutorial or start.resume else navigator.home
        )
        navigator.jobs.start("go", self._open(start))

    async def on_event(self, event: events.Event) -> None:
        if not isinstance(event, events.Key | events.Paste):
            await super().on_event(event)
        elif not self.is_running or self.return_code is not None:
            # A dialog opened now would never be ready, and the key after would wait for ever.
            return
        elif isinstance(self.screen, KeyedScreen) and not event.is_forwarded:
            self.app_focus = True
            await self.screen.read(event)
        else:
            await super().on_event(event)

    async def on_unmount(self) -> None:
        await self.navigator.jobs.close()
        await self.navigator.leave()
        await self._desk.close()

    async def _open(self, start: Start) -> None:
        navigator = self.navigator
        try:
            if start.resume:
                await navigator.open_saved(*start.resume)
            elif start.tutorial:
                await self._errands.open_tutorial()
            elif start.target and not start.target.path.is_dir():
                await navigator.open_target(start.target)
            else:
                navigator.listing.files = await asyncio.to_thread(_files, start.target)
                navigator.files_changed()
                await navigator.go_home()
        except (ProofwalkError, OSError) as error:
            self.exit(error)


def _files(folder: Target | None) -> list[Path]:
    """Outside a project, no folder below the current one is looked in unasked."""
    if folder:
        return [target.path.absolute() for target in folder.files()]
    if root := lake_root(Path.cwd()):
        try:
            return _files(Target(root))
        except ProofwalkError:
            return []
    return sorted(path for path in Path.cwd().glob("*.lean") if path.is_file())
