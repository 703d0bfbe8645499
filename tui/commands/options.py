"""The flags that several commands share, and the settings that they make."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
from click import argument, option

from ...core.errors import ProofwalkError

if TYPE_CHECKING:
    from ...core.settings import Settings

type _Command = Callable[..., None]
type _Decorator = Callable[[_Command], _Command]

# Click checks nothing of these two, but has the shell complete them as file names.
FILE = click.Path(readable=False, path_type=Path)
TARGET = click.Path(readable=False)
TARGET_HELP = "FILE, FILE:LINE, FILE:LINE:COLUMN, FILE:DeclName or a folder."


def together(*decorators: _Decorator) -> _Decorator:
    def decorate(command: _Command) -> _Command:
        for each in reversed(decorators):
            command = each(command)
        return command

    return decorate


target = argument("target", type=TARGET, help=TARGET_HELP)
targets = argument(
    "targets", metavar="TARGET...", type=TARGET, nargs=-1, required=True, help=TARGET_HELP
)
json = option("--json", is_flag=True, help="One JSON object a line on standard output.")
time = option("--time", type=float, metavar="SECONDS", help="Time for each hole.")
steps = option("--steps", type=int, metavar="N", help="The most tactics to try.")
depth = option("--depth", type=int, metavar="N", help="The deepest proof.")
tactic_time = option(
    "--tactic-time", type=float, metavar="SECONDS", help="Time limit for one tactic."
)
strategy = option(
    "--strategy", metavar="NAME", help="best-first (default), mcts, beam, dfs or greedy."
)
value = option(
    "--value", metavar="NAME", help="Value function: learned (default), logprob, rate or vote."
)
sources = option(
    "--sources",
    metavar="A,B",
    help="From model, automation, structure, premises, memory. Default: all.",
)
model = option(
    "--model",
    type=TARGET,
    metavar="NAME",
    help="A catalogue name, a .gguf path or a llama.cpp server's URL.",
)
engine = option(
    "--engine", metavar="NAME", help="driver or lsp. Default: the driver, where it builds."
)
jobs = option("--jobs", type=int, metavar="N", help="Cores to use.")
seed = option("--seed", type=int, metavar="N", help="The random seed.")
every = option(
    "--every", type=click.IntRange(1), default=1, metavar="N", help="Take every Nth theorem."
)
yes = option(
    "--yes", "-y", is_flag=True, help="Download Lean and build imports, if need be, without asking."
)
out = option("--out", "-o", type=FILE, metavar="FILE", help="By default, standard output.")
search = together(time, steps, depth, tactic_time, strategy, value, sources, model, engine, seed)
batch = together(
    json,
    option(
        "--jobs",
        type=int,
        metavar="N",
        help="Cores to use. Default: all. With --ray: for each search.",
    ),
    option("--ray", metavar="ADDRESS", help="A Ray cluster: HOST:PORT, ray://HOST:PORT or auto."),
    yes,
)

_KEYS = {
    "time": ["search.seconds", "suggest_seconds"],
    "steps": ["search.steps"],
    "depth": ["search.depth"],
    "tactic_time": ["search.tactic_seconds", "limits.tactic_seconds"],
    "strategy": ["search.strategy"],
    "value": ["search.value"],
    "seed": ["search.seed"],
    "tidy": ["search.tidy"],
    "sources": ["sources"],
    "model": ["model.name"],
    "engine": ["engine"],
    "jobs": ["jobs"],
}


def settings(**flags: object) -> Settings:
    """The configuration file, under the flags that were given."""
    import msgspec

    from ...core.settings import ENGINES, SOURCES, STRATEGIES, VALUES, Settings, load_settings

    result = load_settings()
    for flag, value in flags.items():
        if value is None:
            continue
        given = [part.strip() for part in str(value).split(",")] if flag == "sources" else value
        data = msgspec.to_builtins(result)
        for *tables, key in (path.split(".") for path in _KEYS[flag]):
            table: dict[str, Any] = data[tables[0]] if tables else data
            table[key] = given
        try:
            result = msgspec.convert(data, Settings)
        except msgspec.ValidationError as error:
            lists = {"sources": SOURCES, "strategy": STRATEGIES, "value": VALUES, "engine": ENGINES}
            known = lists.get(flag)
            why = f"choose from {', '.join(known)}" if known else "it must be more than 0"
            raise ProofwalkError(f"--{flag.replace('_', '-')} {value}: {why}.") from error
    return result
