"""`--show-completion` and `--install-completion`. Click writes the script, and this places it."""

from pathlib import Path

import click

from ...core.errors import ProofwalkError
from .output import say

_PLACES = {
    "bash": (".bash_completions/proofwalk.sh", ".bashrc", "source '{script}'"),
    # Loaded through `fpath`, Click's script would ignore a shell's second Tab.
    "zsh": (".zfunc/_proofwalk", ".zshrc", "autoload -Uz compinit; compinit; source '{script}'"),
    "fish": (".config/fish/completions/proofwalk.fish", "", ""),
}
"""Under the home folder: the script, the shell's start-up file, and the line that it needs."""


def show(context: click.Context, _: click.Parameter, asked: bool) -> None:
    if asked and not context.resilient_parsing:
        say(_script(context, _shell()))
        context.exit()


def install(context: click.Context, _: click.Parameter, asked: bool) -> None:
    if not asked or context.resilient_parsing:
        return
    name, start_up, template = _PLACES[shell := _shell()]
    script = Path.home() / name
    script.parent.mkdir(parents=True, exist_ok=True)
    script.write_text(_script(context, shell), encoding="utf-8")
    if start_up:
        line = template.format(script=script).encode()
        with (Path.home() / start_up).open("a+b") as file:
            file.seek(0)
            if line not in file.read():
                file.write(b"\n" + line + b"\n")
    say(f"Completion for {shell} is in {script}. It works in each new shell.")
    context.exit()


def _shell() -> str:
    import shellingham  # pyright: ignore[reportMissingTypeStubs]

    try:
        name = str(shellingham.detect_shell()[0])  # pyright: ignore[reportUnknownMemberType, reportUnknownArgumentType]
    except shellingham.ShellDetectionFailure:
        name = "no shell"
    if name not in _PLACES:
        raise ProofwalkError(f"Completion needs bash, zsh or fish, and this runs in {name}.")
    return name


def _script(context: click.Context, shell: str) -> str:
    from click.shell_completion import get_completion_class

    kind = get_completion_class(shell)
    assert kind
    return kind(context.command, {}, "proofwalk", "_PROOFWALK_COMPLETE").source()
