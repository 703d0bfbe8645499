"""Shows what `prove --write` would write: a unified diff after each file's results."""

import os
from collections.abc import Sequence
from pathlib import Path

from ...core.batch.patch import Patch
from ...core.batch.proving import Proved
from .output import progress, say, verbatim


class Diffs:
    def __init__(self, files: Sequence[Path]) -> None:
        # Neither `patch` nor `git apply` follows a link, or a name that leads out of its folder.
        real, here = [file.resolve() for file in files], Path.cwd().resolve()
        inside = all(file.is_relative_to(here) for file in real)
        self._base = here if inside else Path(os.path.commonpath([file.parent for file in real]))
        self._hint = "" if inside else f"The diff's file names start from {self._base}."
        self._open: tuple[Path, Patch] | None = None

    def add(self, proved: Proved, description: str) -> None:
        if self._open and self._open[0] != proved.path:
            self.flush()
        say(description)
        if proved.edit:
            self._open = self._open or (proved.path, Patch(proved.text))
            self._open[1].add(proved.edit)
        if proved.is_last:
            self.flush()

    def flush(self) -> None:
        if self._open:
            (path, patch), self._open = self._open, None
            verbatim(patch.unified(path.resolve().relative_to(self._base)))
            if self._hint:
                progress(self._hint)
                self._hint = ""
