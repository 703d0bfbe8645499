"""Themes are TOML files of colour roles: those beside this module, and the person's own."""

import tomllib
from pathlib import Path

import msgspec
from textual.color import Color, ColorParseError
from textual.theme import Theme

from ..core.errors import ProofwalkError
from ..core.paths import config_dir
from ..core.settings import config_path

_BUNDLED = Path(__file__).parent
STYLESHEET = _BUNDLED / "app.tcss"


class _File(msgspec.Struct, forbid_unknown_fields=True):
    dark: bool = True
    colours: dict[str, str] = {}


def load_themes(wanted: str) -> list[Theme]:
    """Each role is a variable, such as `$hypothesis`. Raises if `wanted` is not among them."""
    paths = (*sorted(_BUNDLED.glob("*.toml")), *sorted((config_dir() / "themes").glob("*.toml")))
    themes = {path.stem: _theme(path) for path in paths}
    if wanted not in themes:
        raise ProofwalkError(
            f"{config_path()}: `ui.theme` is {wanted!r}; choose from {', '.join(themes)}."
        )
    return list(themes.values())


def _read(path: Path) -> _File:
    try:
        return msgspec.convert(tomllib.loads(path.read_text(encoding="utf-8-sig")), _File)
    except (OSError, ValueError, msgspec.ValidationError) as error:
        raise ProofwalkError(f"{path}: {str(error).replace('`$.', '`')}") from error


def _theme(path: Path) -> Theme:
    """A role that the file leaves out comes from `dark` or `light`."""
    own = _read(path)
    roles = _read(_BUNDLED / ("dark.toml" if own.dark else "light.toml")).colours
    for role, colour in own.colours.items():
        if role not in roles:
            raise ProofwalkError(f"{path}: `colours.{role}` is not one of {', '.join(roles)}.")
        try:
            roles[role] = Color.parse(colour).hex6.lower()
        except ColorParseError as error:
            raise ProofwalkError(f"{path}: `colours.{role}`: {colour!r} is no colour.") from error
    return Theme(
        name=path.stem,
        dark=own.dark,
        primary=roles["accent"],
        accent=roles["accent"],
        foreground=roles["foreground"],
        background=roles["background"],
        surface=roles["surface"],
        success=roles["success"],
        warning=roles["warning"],
        error=roles["error"],
        variables=roles,
    )
