"""Starts the language server for a file, with Lake's set-up but without running Lake again."""

import asyncio
import contextlib
import os
import tempfile
from collections.abc import Generator, Sequence
from dataclasses import dataclass
from pathlib import Path

from ...paths import cache_dir

_QUIET = ("unusedVariables", "unusedSimpArgs", "constructorNameAsVariable")
_PROMPT = "-Dserver.reportDelayMs=0"
_TUNED = (_PROMPT, "-Dweak.Elab.async=false", *(f"-Dweak.linter.{name}=false" for name in _QUIET))
WAYS = (("--worker", *_TUNED), ("--server", _PROMPT), ("--server",))
"""
Tried in turn. `--worker` is the process that `--server` starts for each file, and it spares us the
index of references that `--server` loads. A Lean that lacks an option ends at once.
"""


@dataclass(frozen=True)
class Launch:
    lean: str
    path: Path
    setup: bytes | None
    """Lake's answer to `setup-file`, in whatever form this toolchain has it."""

    async def start(self, way: Sequence[str], lake: Path) -> asyncio.subprocess.Process:
        pipe, environment = asyncio.subprocess.PIPE, os.environ | {"LAKE": str(lake)}
        return await asyncio.create_subprocess_exec(
            self.lean, *way, stdin=pipe, stdout=pipe, env=environment, limit=2**22
        )

    @contextlib.contextmanager
    def lake(self) -> Generator[Path]:
        """
        What the server is to take for Lake while it imports. The real one may write to the project
        or fetch, so this is a script that repeats its answer. A file that is missing means no Lake.
        """
        if self.setup is None:
            yield Path(self.lean).with_name("no-lake")
            return
        cache_dir().mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=cache_dir(), prefix="setup-") as folder:
            script = Path(folder) / ("lake.cmd" if os.name == "nt" else "lake")
            Path(f"{script}.json").write_bytes(self.setup)
            script.write_text(
                '@type "%~f0.json"\n' if os.name == "nt" else '#!/bin/sh\nexec cat "$0.json"\n'
            )
            script.chmod(0o700)
            yield script
