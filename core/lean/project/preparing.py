"""Has Lake fetch and build what files import, as far as the person agrees."""

import asyncio
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import NamedTuple

from ...child import kill_family
from ...errors import ProofwalkError
from . import find_project
from .lake import Unbuilt, failure
from .packages import MANIFEST


class Offer(NamedTuple):
    need: Unbuilt
    question: str


class Preparer:
    """Over several files of a project, each question is put once."""

    def __init__(
        self, agree: Callable[[Offer], Awaitable[bool]], report: Callable[[str], object]
    ) -> None:
        """`report` gets each command, and each line that Lake prints."""
        self._agree, self._report = agree, report
        self._cache_offered: set[Path] = set()
        self._may_build: dict[Path, bool] = {}

    async def prepare(self, need: Unbuilt) -> None:
        """Raises `Unbuilt` if the person declines."""
        fetched = built = False
        while latest := await _still(need):
            need = latest
            if need.wants_cache and need.root not in self._cache_offered:
                self._cache_offered.add(need.root)
                question = "Download Mathlib's build with `lake exe cache get`? "
                if await self._agree(Offer(need, question + "Building it takes hours.")):
                    await self._lake(need, "exe", "cache", "get")
                    continue
            if need.root not in self._may_build:
                self._may_build[need.root] = await self._agree(_build_offer(need))
            if built or not self._may_build[need.root]:
                raise need
            if need.missing and not fetched:
                # On its own, since it may show that Mathlib is among them.
                await self._lake(need, "resolve-deps")
                fetched = True
            else:
                await self._lake(need, "setup-file", str(need.file))
                built = True

    async def _lake(self, need: Unbuilt, *arguments: str) -> None:
        """`setup-file` builds the file's imports and nothing else."""
        is_build = arguments[0] == "setup-file"
        doing = f"the imports of {need.file.name}" if is_build else f"`lake {' '.join(arguments)}`"
        self._report(f"{'Building' if is_build else 'Running'} {doing}…")
        # When it makes a manifest, Lake would also move `lean-toolchain` on.
        flags = [] if (need.root / MANIFEST).exists() else ["--keep-toolchain"]
        process = await asyncio.create_subprocess_exec(
            *(need.toolchain.program("lake"), *flags, *arguments),
            cwd=need.root,
            env=need.toolchain.environment() | {"MATHLIB_NO_CACHE_ON_UPDATE": "1"},
            stdin=asyncio.subprocess.DEVNULL,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )
        assert process.stdout
        lines: list[str] = []
        try:
            rest = b""
            while chunk := await process.stdout.read(1 << 16):
                # A download redraws its line after a carriage return.
                *whole, rest = (rest + chunk).replace(b"\r", b"\n").split(b"\n")
                for line in (each.decode(errors="replace") for each in whole):
                    if line.strip() and not (is_build and line.startswith('{"')):
                        lines.append(line)
                        self._report(line)
            await process.wait()
        finally:
            if process.returncode is None:
                kill_family(process.pid)
                await process.wait()
        if process.returncode != 0:
            what = f"Lake could not build {doing}" if is_build else f"{doing} failed"
            raise ProofwalkError(f"{what}:\n" + failure("\n".join(lines)))


def _build_offer(need: Unbuilt) -> Offer:
    question = (
        f"Have Lake fetch them, and build what {need.file.name} imports?"
        if need.missing
        else "Have Lake build them?"
    )
    return Offer(need, question + " With Mathlib among them, that takes hours." * need.wants_cache)


async def _still(need: Unbuilt) -> Unbuilt | None:
    try:
        await asyncio.to_thread(find_project, need.file)
    except Unbuilt as latest:
        return latest
    return None
