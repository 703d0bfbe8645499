"""Puts tactics in the place of holes, without moving any other token out of its column."""

import re
import textwrap
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from ..syntax.lexer import column

Kind = Literal["tactic", "term", "value", "tail"]


@dataclass(frozen=True)
class Gap:
    """A hole, by its offsets in the text of a command or of a tactic."""

    kind: Kind
    start: int
    stop: int
    block: int | None = None


@dataclass(frozen=True)
class Patch:
    start: int
    stop: int
    text: str


def filled(host: str, gap: Gap, tactics: str) -> Patch:
    """`host` must start in the first column. Lean minds no indentation inside brackets."""
    opening = {"tactic": "(", "term": "(by", "value": ":= (by", "tail": " ("}[gap.kind]
    if gap.block is not None:
        opening = f"\n{' ' * gap.block}("
    last = max(column(host, gap.stop) - 1, 0)
    body = textwrap.indent(tactics, " " * (max(column(host, gap.start), gap.block or 0, last) + 2))
    return Patch(gap.start, gap.stop, f"{opening}\n{body}\n{' ' * last})")


def bracketed(tactic: str) -> str:
    """So that it can take in nothing of what follows it."""
    return f"(\n{textwrap.indent(tactic, '  ')}\n)"


class Spliced:
    def __init__(self, host: str, patches: Iterable[Patch]) -> None:
        self._placed: dict[Patch, int] = {}
        self.text, at = "", 0
        for patch in sorted(patches, key=lambda patch: (patch.start, patch.stop)):
            self.text += host[at : patch.start]
            self._placed[patch] = len(self.text)
            self.text, at = self.text + patch.text, patch.stop
        self.text += host[at:]

    def span(self, patch: Patch) -> tuple[int, int]:
        return self._placed[patch], self._placed[patch] + len(patch.text)

    def original(self, at: int) -> int:
        """An offset inside a patch stands for the start of what the patch replaced."""
        for patch, start in reversed(self._placed.items()):
            if at >= start:
                past = at - start - len(patch.text)
                return patch.start if past < 0 else patch.stop + past
        return at


def is_sorry_warning(text: str) -> bool:
    """Under `warningAsError` it comes as an error."""
    return re.match(r"declaration uses .sorry.", text) is not None
