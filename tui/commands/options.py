"""The flags that several commands share, and the settings that they make."""

from collections.abc import Callable
from functools import wraps
from inspect import Parameter, Signature, signature
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option

from ...core.errors import ProofwalkError

if TYPE_CHECKING:
    from ...core.settings import Settings

TARGET_HELP = "FILE, FILE:LINE, FILE:LINE:COLUMN, FILE:DeclName or a folder."

Target = Annotated[str, Argument(description=TARGET_HELP)]
Targets = Annotated[list[str], Argument(metavar="TARGET...", description=TARGET_HELP)]
Json = Annotated[bool, Option("--json", description="One JSON object a line on standard output.")]
Time = Annotated[
    float | None, Option("--time", metavar="SECONDS", description="Time for each hole.")
]
Steps = Annotated[int | None, Option(metavar="N", description="The most tactics to try.")]
Depth = Annotated[int | None, Option(metavar="N", description="The deepest proof.")]
TacticTime = Annotated[
    float | None, Option(metavar="SECONDS", description="Time limit for one tactic.")
]
Strategy = Annotated[
    str | None,
    Option(metavar="NAME", description="best-first (default), mcts, beam, dfs or greedy."),
]
Value = Annotated[
    str | None,
    Option(metavar="NAME", description="Value function: learned (default), logprob, rate or vote."),
]
Sources = Annotated[
    str | None,
    Option(
        metavar="A,B",
        description="From model, automation, structure, premises, memory. Default: all.",
    ),
]
Model = Annotated[
    str | None,
    Option(
        metavar="NAME", description="A catalogue name, a .gguf path or a llama.cpp server's URL."
    ),
]
Engine = Annotated[
    str | None,
    Option(metavar="NAME", description="driver or lsp. Default: the driver, where it builds."),
]
Jobs = Annotated[int | None, Option(metavar="N", description="Cores to use.")]
Seed = Annotated[int | None, Option(metavar="N", description="The random seed.")]
Every = Annotated[int, Option(metavar="N", ge=1, description="Take every Nth theorem.")]
Yes = Annotated[
    bool,
    Option(
        "--yes", "-y", description="Download Lean and build imports, if need be, without asking."
    ),
]
Ray = Annotated[
    str | None,
    Option(metavar="ADDRESS", description="A Ray cluster: HOST:PORT, ray://HOST:PORT or auto."),
]
RunJobs = Annotated[
    int | None,
    Option(metavar="N", description="Cores to use. Default: all. With --ray: for each search."),
]

Flags = dict[str, object]
"""What was given for the flags that `with_flags` adds, ready for `settings`."""

SEARCH = {
    "time": Time,
    "steps": Steps,
    "depth": Depth,
    "tactic_time": TacticTime,
    "strategy": Strategy,
    "value": Value,
    "sources": Sources,
    "model": Model,
    "engine": Engine,
    "seed": Seed,
}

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


def with_flags(**types: object) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """Gives a command these flags, in the place of its parameter `flags`, which receives them."""

    def decorate(command: Callable[..., None]) -> Callable[..., None]:
        @wraps(command)
        def run(**given: object) -> None:
            flags = {name: given.pop(name) for name in types}
            command(flags=flags, **given)

        own = [each for each in signature(command).parameters.values() if each.name != "flags"]
        added = [
            Parameter(name, Parameter.KEYWORD_ONLY, default=None, annotation=kind)
            for name, kind in types.items()
        ]
        # Typer reads a command's flags off its signature.
        vars(run)["__signature__"] = Signature([*own, *added])
        return run

    return decorate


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
