"""The actions' keys, under those of `[ui.keys]`."""

import difflib
import re
from collections.abc import Iterable, Mapping

import msgspec
from textual.events import Key

from ...core.errors import ProofwalkError
from ...core.settings import config_path
from .actions import ACTIONS, TOGETHER, Action

_KEY = re.compile(
    r"\S|((ctrl|alt|shift|super)\+)*(enter|escape|tab|space|backspace|delete|insert|home|end"
    r"|pageup|pagedown|up|down|left|right|f\d\d?)|((ctrl|alt|super)\+)+(shift\+)?[a-z\d]"
)
_SHOWN = {"escape": "esc", "up": "↑", "down": "↓", "left": "←", "right": "→"}


def key_name(event: Key) -> str:
    if event.key.startswith("alt+"):
        return event.key
    return (
        event.character if event.is_printable and event.character not in (None, " ") else event.key
    )


def is_printable(key: str) -> bool:
    return len(key) == 1 or key == "space"


class Keymap:
    def __init__(self, own: Mapping[str, object]) -> None:
        self._keys = {name: action.keys for name, action in ACTIONS.items()}
        self._keys |= {name: _checked(name, keys) for name, keys in own.items()}
        for name in own:
            self._refuse_clashes(ACTIONS[name])

    def keys(self, name: str) -> tuple[str, ...]:
        return self._keys[name]

    def find(self, key: str, scopes: Iterable[str]) -> Action | None:
        """The first scope that has the key wins."""
        bound = [ACTIONS[name] for name, keys in self._keys.items() if key in keys]
        return next((action for scope in scopes for action in bound if action.scope == scope), None)

    def first(self, name: str, typing: bool = False) -> str:
        """The key to show. While `typing`, a printable one would only be typed."""
        keys = (key for key in self._keys[name] if not (typing and is_printable(key)))
        return next((_SHOWN.get(key, key) for key in keys), "")

    def all(self, name: str) -> str:
        return " ".join(_SHOWN.get(key, key) for key in self._keys[name]).replace(
            "1 2 3 4 5 6 7 8 9", "1-9"
        )

    def _refuse_clashes(self, action: Action) -> None:
        near = {scope for group in TOGETHER if action.scope in group for scope in group}
        for other in ACTIONS.values():
            shared = set(self._keys[action.name]) & set(self._keys[other.name])
            shared -= set(action.keys) & set(other.keys)
            if shared and other is not action and other.scope in near:
                raise _mistake(action.name, f"{min(shared)} is also the key of `{other.name}`")


def _checked(name: str, given: object) -> tuple[str, ...]:
    if name not in ACTIONS:
        near = difflib.get_close_matches(name, ACTIONS, 1)
        raise _mistake(name, "there is no such action" + "".join(f"; try `{n}`" for n in near))
    try:
        keys = (given,) if isinstance(given, str) else msgspec.convert(given, tuple[str, ...])
    except msgspec.ValidationError:
        raise _mistake(name, "give a key, or a list of keys") from None
    for key in keys:
        if not _KEY.fullmatch(key):
            raise _mistake(name, f"{key!r} is not a key, as x, X, ctrl+x, enter and f2 are")
    return keys


def _mistake(name: str, why: str) -> ProofwalkError:
    return ProofwalkError(f"{config_path()}: `ui.keys.{name}`: {why}.")
