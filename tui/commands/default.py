"""Makes `open` the command that may be left out, for the shell's completion too."""

from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from typer.core import TyperGroup


class OpensByDefault(TyperGroup):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        own = [name for parameter in self.get_params(ctx) for name in parameter.opts]
        is_complete = args[0] in (*self.commands, *own) if args else ctx.resilient_parsing
        if args and not ctx.resilient_parsing and _is_mistyped(args[0], self.commands):
            is_complete = True
        return super().parse_args(ctx, args if is_complete else ["open", *args])

    def shell_complete(self, ctx: Any, incomplete: str) -> list[Any]:
        found = super().shell_complete(ctx, incomplete)
        if incomplete.startswith("-"):
            known = {item.value for item in found}
            opening = self.commands["open"].shell_complete(ctx, incomplete)
            return found + [item for item in opening if item.value not in known]
        if not found:
            return []
        # The shell completes file names itself, but only where it is given nothing else.
        names = (
            f"{path.name}/" if path.is_dir() else path.name
            for path in sorted(Path().iterdir())
            if path.name.startswith(incomplete)
            and not path.name.startswith(".")
            and (path.suffix == ".lean" or path.is_dir())
        )
        # Typer's scripts do not quote what they are given.
        return found + [type(found[0])(name) for name in names if _is_plain(name)]


def _is_mistyped(word: str, commands: Iterable[str]) -> bool:
    """Typer then names the command that was meant."""
    return word.isalpha() and not Path(word).exists() and bool(get_close_matches(word, commands))


def _is_plain(name: str) -> bool:
    return all(character.isalnum() or character in "._-/" for character in name)
