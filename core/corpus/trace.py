"""Watches Lean elaborate a file's finished proofs, and records the goal at each tactic."""

import asyncio
import hashlib
from pathlib import Path

import msgspec

from ..lean import wire
from ..lean.build import driver_path
from ..lean.engine import Engine
from ..lean.holes import commands
from ..lean.project import Project
from ..lean.project.toolchain import Toolchain
from ..paths import cache_dir

_SECONDS_A_PROOF = 60


class TracedProof(msgspec.Struct, frozen=True):
    decl: str
    command: int
    steps: list[wire.AuthorStep]


class Trace(msgspec.Struct, frozen=True):
    proofs: list[TracedProof]
    lemmas: list[wire.Lemma]
    """The file's own, each with the command that declared it."""


def toolchain_project(toolchain: Toolchain, file: Path) -> Project:
    """For a file of Lean's own library. The kernel has seen these proofs, and is spared them."""
    name = ".".join(file.relative_to(toolchain.sources).with_suffix("").parts)
    setup: dict[str, object] = {
        "name": name,
        "isModule": False,
        "importArts": {},
        "dynlibs": [],
        "plugins": [],
    }
    options = {"options": {"debug.skipKernelTC": True}}
    return Project(file.parent, toolchain, msgspec.Raw(msgspec.json.encode(setup | options)))


async def trace(engine: Engine) -> Trace:
    """Cached by the file's text, so that an interrupted run goes on where it stopped."""
    digest = hashlib.sha256(f"{driver_path(engine.project.toolchain).name}\n{engine.text}".encode())
    kept = cache_dir() / "traces" / f"{digest.hexdigest()[:24]}.msgpack"
    try:
        return msgspec.msgpack.decode(kept.read_bytes(), type=Trace)
    except OSError, msgspec.DecodeError:
        pass
    proofs: list[TracedProof] = []
    end = 0
    async for index, outline in commands(engine):
        end = index + 1
        theorems = [declared for declared in outline.declares if declared.hide is not None]
        if theorems and not outline.has_sorry:
            try:
                steps, _ = await asyncio.wait_for(engine.steps(index), _SECONDS_A_PROOF)
            except TimeoutError:
                continue
            proofs.append(TracedProof(theorems[0].name, index, steps))
    traced = Trace(proofs, await engine.lemmas(0, end))
    kept.parent.mkdir(parents=True, exist_ok=True)
    kept.write_bytes(msgspec.msgpack.encode(traced))
    return traced
