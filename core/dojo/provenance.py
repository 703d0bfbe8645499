"""Marks the constants that a tactic names, and says where each is declared."""

import re
from collections.abc import Container
from functools import cache
from pathlib import Path

import msgspec

from ..lean import wire
from ..lean.holes import commands
from ..lean.runner import Runner
from ..lean.syntax.lexer import masked
from ..lemmas.names import DOTTED
from ..proof.goal import IDENTIFIER
from ..proof.site import offset, position
from .benchmark import Provenance, pair_of, user_name

_SECONDS = 5.0
_ALSO_TACTICS = ("rfl", "trivial", "decide", "congr", "funext", "absurd", "ext", "symm", "split")
_BEFORE_TACTIC = re.compile(r"([;\n·|]|<;>|=>|\bby|\btry|_goals)\s*\(?$")
_CORE = ".lake/packages/lean4/src/lean"
"""Where LeanDojo keeps Lean's own library."""


class _Reference(msgspec.Struct, gc=False):
    definition: list[int | str] | None = None
    """Two lines and columns, from 0, and perhaps the name of the declaration around them."""


class _Ilean(msgspec.Struct):
    references: dict[str, _Reference] = {}


async def annotated(
    runner: Runner, root: Path, tactic: str, hypotheses: Container[str]
) -> tuple[str, list[Provenance]]:
    """Paths are given from `root`."""
    parts, found, done = list[str](), list[Provenance](), 0
    for word in DOTTED.finditer(tactic):
        is_tactic = word[0] in _ALSO_TACTICS and _BEFORE_TACTIC.search(tactic[: word.start()])
        if is_tactic or not word.start() or word[0].partition(".")[0] in hypotheses:
            continue
        written, name = word[0], None
        # What follows a constant may be a field of it, as in `foo.mpr`.
        while written and (name := await _full_name(runner, written)) is None:
            written = written.rpartition(".")[0]
        if name and (place := await _declared(runner, root, name)):
            parts += [tactic[done : word.start()], f"<a>{written}</a>"]
            found.append(place)
            done = word.start() + len(written)
    return "".join([*parts, tactic[done:]]), found


async def _full_name(runner: Runner, written: str) -> str | None:
    goal = runner.tree.top.children[0]
    signature = await runner.inspect(goal, "statement", str, _SECONDS, name=written)
    name = DOTTED.match(signature or "")
    return name[0].rstrip("✝") if name else None


async def _declared(runner: Runner, root: Path, name: str) -> Provenance | None:
    engine, (owner, _, last) = runner.engine, name.rpartition(".")
    async for index, outline in commands(engine):
        if index > runner.hole.command:
            break
        # A constructor or a field is declared inside its type.
        if any(declared.name in (name, owner) for declared in outline.declares):
            start, stop = offset(engine.text, outline.start), offset(engine.text, outline.stop)
            code = masked(engine.text[start:stop])
            own = any(declared.name == name for declared in outline.declares)
            words = (DOTTED if own else IDENTIFIER).finditer(code)
            if word := next((w for w in words if f".{w[0]}".endswith(f".{last}")), None):
                ends = (pair_of(position(engine.text, start + at)) for at in word.span())
                return Provenance(name, _relative(engine.path.resolve(), root), *ends)
    for module in await engine.modules():
        if span := _definitions(module.path).get(name):
            path = _source(module, root, engine.project.toolchain.root)
            return Provenance(name, path, (span[0], span[1]), (span[2], span[3]))
    return None


@cache
def _definitions(olean: str) -> dict[str, list[int]]:
    """From the index that Lean writes beside each compiled module."""
    try:
        index = msgspec.json.decode(Path(olean).with_suffix(".ilean").read_bytes(), type=_Ilean)
    except OSError, ValueError:
        return {}
    return {
        user_name(name[1]): [int(number) + 1 for number in reference.definition[:4]]
        for key, reference in index.references.items()
        if reference.definition and (name := re.search(r'^{"c".*"n":"([^"]*)"', key))
    }


def _source(module: wire.Module, root: Path, toolchain: Path) -> str:
    file, olean = f"{module.name.replace('.', '/')}.lean", Path(module.path).resolve()
    if olean.is_relative_to(toolchain.resolve()):
        return f"{_CORE}/{file}"
    package = next((folder.parent for folder in olean.parents if folder.name == ".lake"), root)
    # A library may have a `srcDir`.
    places = (folder / file for folder in (package, *sorted(package.iterdir())))
    return _relative(next(filter(Path.is_file, places), package / file), root)


def _relative(path: Path, root: Path) -> str:
    return (path.relative_to(root) if path.is_relative_to(root) else path).as_posix()
