"""Makes `open` the command that may be left out, for the shell's completion too."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any, override

import click

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem


class OpensByDefault(click.Group):
    @override
    def list_commands(self, ctx: click.Context) -> list[str]:
        """In the order in which they were added."""
        return list(self.commands)

    @override
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        own = [name for parameter in self.get_params(ctx) for name in parameter.opts]
        is_complete = args[0] in (*self.commands, *own) if args else ctx.resilient_parsing
        if args and not is_complete and not ctx.resilient_parsing:
            is_complete = _is_mistyped(args[0], self.commands)
        return super().parse_args(ctx, args if is_complete else ["open", *args])

    @override
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except KeyboardInterrupt:
            # Click's own status for it is 1, which here says that something stays unproved.
            ctx.exit(130)

    @override
    def shell_complete(self, ctx: click.Context, incomplete: str) -> list[CompletionItem[Any]]:
        from click.shell_completion import CompletionItem

        found = super().shell_complete(ctx, incomplete)
        if incomplete.startswith("-"):
            known = {item.value for item in found}
            opening = self.commands["open"].shell_complete(ctx, incomplete)
            return found + [item for item in opening if item.value not in known]
        if not found:
            return [CompletionItem(incomplete, type="file")]
        # The shell completes file names itself, but then drops whatever else it was given.
        names = (
            f"{path.name}/" if path.is_dir() else path.name
            for path in sorted(Path().iterdir())
            if path.name.startswith(incomplete)
            and not path.name.startswith(".")
            and (path.suffix == ".lean" or path.is_dir())
        )
        # Click's scripts do not quote what they are given.
        return found + [CompletionItem(name) for name in names if _is_plain(name)]


def _is_mistyped(word: str, commands: Iterable[str]) -> bool:
    """Click then names the command that was meant."""
    if not word.isalpha() or Path(word).exists():
        return False
    from difflib import get_close_matches

    return bool(get_close_matches(word, commands))


def _is_plain(name: str) -> bool:
    return all(character.isalnum() or character in "._-/" for character in name)
