"""The progress of `prove` and `bench`: a live line on a terminal, and plain lines elsewhere."""

import asyncio
import time
from typing import TYPE_CHECKING

from ..text.plain import counted
from .output import has_live_line, live_line, progress

if TYPE_CHECKING:
    from ...core.prover import Result

_TICK_SECONDS = 0.5


class Meter:
    def __init__(self, unit: str) -> None:
        self.files = 0
        self.results = 0
        self._unit, self._is_live = unit, has_live_line()
        self._finished = self._expected = self._accepted = 0
        self._began, self._latest = time.monotonic(), ""
        self._said: set[str] = set()

    def note(self, text: str) -> None:
        if text not in self._said:
            self._said.add(text)
            progress(text)

    def began(self, file: str, count: int) -> None:
        self._expected += count
        if count:
            self._latest = file
            if not self._is_live:
                progress(f"{file}: {counted(count, self._unit)}")

    def ended(self, result: Result) -> None:
        self.results += 1
        self._accepted += result.accepted
        self._latest = result.file
        prover = getattr(result, "prover", "")
        if prover or not self._is_live:
            cost = "kept" if result.kept else f"{result.seconds:.2f} s"
            parts = (f"{result.file}:{result.line}", prover, result.decl, result.status, cost)
            progress(f"[{self.results}/{self._expected}] {'  '.join(filter(None, parts))}")

    def finished(self) -> None:
        self._finished += 1

    async def show(self) -> None:
        """Until it is cancelled."""
        try:
            while self._is_live:
                live_line(self._line())
                await asyncio.sleep(_TICK_SECONDS)
        finally:
            live_line("")

    def _line(self) -> str:
        minutes, seconds = divmod(int(time.monotonic() - self._began), 60)
        parts = (
            f"{minutes}:{seconds:02}",
            f"{self._finished}/{self.files} files" if self.files > 1 else "",
            f"{self.results}/{self._expected} {self._unit}s" if self._expected else "starting Lean",
            f"{self._accepted} proved" if self.results else "",
            self._latest,
        )
        return " · ".join(filter(None, parts))
