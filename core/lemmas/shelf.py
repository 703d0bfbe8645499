"""One module's lemmas in flat arrays, and the cache that keeps them between runs."""

import asyncio
import contextlib
import hashlib
import sqlite3
from array import array
from collections.abc import Generator, Sequence
from pathlib import Path

import msgspec

from ..lean import wire
from ..lean.build import SOURCES
from ..lean.engine import Engine
from ..paths import cache_dir

PROTECTED, EQUATION, SIMP, RULE, UNFINISHED, LOOPS, ELIMINATOR = 1, 2, 4, 8, 16, 32, 64
_FORMAT = "Features.lean"


class Shelf(msgspec.Struct, frozen=True, array_like=True):
    module: str
    names: list[str]
    flags: bytes
    sizes: bytes
    """Three uint32 a lemma: how many features its left side, right side and hypotheses have."""
    features: bytes
    """uint32, in that order."""

    @classmethod
    def of(cls, module: str, lemmas: Sequence[wire.Lemma]) -> Shelf:
        parts = [part for lemma in lemmas for part in (lemma.left, lemma.right, lemma.given)]
        return cls(
            module,
            [lemma.name for lemma in lemmas],
            bytes(lemma.flags for lemma in lemmas),
            array("I", map(len, parts)).tobytes(),
            array("I", (feature for part in parts for feature in part)).tobytes(),
        )


@contextlib.contextmanager
def _cache() -> Generator[sqlite3.Connection]:
    cache_dir().mkdir(parents=True, exist_ok=True)
    with contextlib.closing(sqlite3.connect(cache_dir() / "lemmas.sqlite", timeout=30)) as db, db:
        db.execute("CREATE TABLE IF NOT EXISTS shelves (slot PRIMARY KEY, stamp, shelf)")
        yield db


def _key(module: wire.Module, version: str) -> tuple[str, str]:
    """A `module` file sees fewer of an import's constants than a plain one, so each has a slot."""
    try:
        built = Path(module.path).stat()
    except OSError:
        return f"{module.name} {module.constants}", ""
    return f"{module.path} {module.constants}", f"{version} {built.st_mtime_ns} {built.st_size}"


def _load(modules: Sequence[wire.Module]) -> tuple[list[tuple[str, str]], list[Shelf | None]]:
    version = hashlib.sha256((SOURCES / _FORMAT).read_bytes()).hexdigest()[:8]
    keys = [_key(module, version) for module in modules]
    decoder = msgspec.msgpack.Decoder(Shelf)
    try:
        with _cache() as db:
            query = "SELECT shelf FROM shelves WHERE slot = ? AND stamp = ? AND stamp != ''"
            rows = [db.execute(query, key).fetchone() for key in keys]
        return keys, [decoder.decode(row[0]) if row else None for row in rows]
    except OSError, sqlite3.Error, msgspec.DecodeError:
        return keys, [None] * len(keys)


def _save(rows: Sequence[tuple[str, str, bytes]]) -> None:
    # The cache only saves time: without it, the next run asks Lean again.
    with contextlib.suppress(OSError, sqlite3.Error), _cache() as db:
        db.executemany("REPLACE INTO shelves VALUES (?, ?, ?)", rows)


async def imported_shelves(engine: Engine) -> list[Shelf]:
    """In import order. Lean is asked only for the modules that the cache lacks."""
    modules = await engine.modules()
    keys, cached = await asyncio.to_thread(_load, modules)
    shelves: list[Shelf] = []
    fresh: list[tuple[str, str, bytes]] = []
    for index, shelf in enumerate(cached):
        if shelf is None:
            shelf = Shelf.of(modules[index].name, await engine.module(index))
            fresh.append((*keys[index], msgspec.msgpack.encode(shelf)))
        shelves.append(shelf)
        if len(fresh) >= 200 or (fresh and index == len(cached) - 1):
            await asyncio.to_thread(_save, fresh)
            fresh = []
    return shelves
