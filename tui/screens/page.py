"""What the three main screens share: help, the palette, themes, focus and quitting."""

from collections.abc import Awaitable, Callable, Sequence

from textual.content import Content

from ..keys.abbreviations import Abbreviations
from ..keys.actions import ACTIONS, SCOPES
from ..keys.keymap import Keymap
from ..text.fuzzy import matching
from ..text.layout import fitted, muted, prose, styled
from ..widgets.bars import TitleBar
from ..widgets.field import Field
from .dialogs import Prompt, Reader
from .keyed import KeyedScreen
from .picker import Option, Picker

_LEGEND = {
    "suggestions": "Lean has run each of these on the goal.\n"
    "✓ closes it, or leads to a known proof   ◐ the same, but for a sorry\n"
    "→ leaves goals   ↯ leaves a false goal   ✗ failed",
    "tree": "Your steps, in the order of the script. Unfold one for the others tried there.\n"
    "◉ you are here   ○ open   ✓ closed   ↯ false   ⊘ banned   ✎ has a note\n"
    "At the right of a step: its score, or its visits (×) and mean value.",
    "editor": "Lean checks the tactic as you type. A backslash starts a symbol, as in \\to, "
    "\\all, \\le and \\<>. The right arrow takes the grey suggestion.",
    "pane": "In a goal, the margin marks what the step did: + added, ~ changed, - removed.",
    "home": "✓ proved   ◐ proved but for another sorry   ↯ false   ○ open",
}


class Page(KeyedScreen):
    def __init__(self, keymap: Keymap, abbreviations: Abbreviations) -> None:
        super().__init__(keymap)
        self.abbreviations = abbreviations
        self.title_bar = TitleBar()

    def field(self, hint: str) -> Field:
        return Field(self.abbreviations, hint)

    def open_reader(self, heading: str, lines: Sequence[Content], anchor: int = 0) -> None:
        self.app.push_screen(Reader(self.keymap, heading, lines, anchor))

    def ask(
        self, heading: str, hint: str, text: str, submit: Callable[[str], Awaitable[None]]
    ) -> None:
        field = self.field("")
        self.app.push_screen(Prompt(self.keymap, heading, hint, field, submit))
        field.fill(text)

    def action_next_pane(self) -> None:
        self.focus_next("Pane")

    def action_previous_pane(self) -> None:
        self.focus_previous("Pane")

    def action_help(self) -> None:
        scopes = list(self.scopes())
        lines = prose(_LEGEND.get(scopes[0], ""))
        for scope in scopes:
            lines += [Content(), styled(SCOPES[scope], "keyword").stylize("bold")]
            lines += [
                fitted(styled(f"  {self.keymap.all(action.name)}", "accent"), 19) + action.help
                for action in ACTIONS.values()
                if action.scope == scope
            ]
        self.open_reader("Help", lines)

    def action_palette(self) -> None:
        options = [
            Option(a.name, fitted(Content(a.label), 15) + muted(a.help), self.keymap.first(a.name))
            for scope in self.scopes()
            for a in ACTIONS.values()
            if a.scope == scope != "pane" and a.name not in ("pick", "palette")
        ]
        self._choose("Commands", options, self.act)

    def action_theme(self) -> None:
        def use(name: str) -> None:
            self.app.theme = name
            self.status.say(f'To keep it, put theme = "{name}" under [ui] in config.toml.')

        options = [
            Option(name, Content(name), "in use" if name == self.app.theme else "")
            for name in self.app.available_themes
        ]
        self._choose("Themes", options, use)

    def action_quit(self) -> None:
        self.app.exit()

    def _choose(self, heading: str, options: list[Option], picked: Callable[[str], None]) -> None:
        async def find(text: str) -> list[Option]:
            return matching(text, options, lambda option: option.label.plain)

        field = self.field("type to filter")
        self.app.push_screen(Picker(self.keymap, heading, field, find, picked))
