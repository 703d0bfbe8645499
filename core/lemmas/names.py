"""Lemma names as they are written under a hole's namespaces."""

import re
from collections.abc import Callable, Sequence

from ..proof.goal import IDENTIFIER
from .shelf import PROTECTED

DOTTED = re.compile(rf"(?<![\w.]){IDENTIFIER.pattern}(?:\.{IDENTIFIER.pattern})*")
_WORD = re.compile(r"[A-Z]?[^\W_A-Z]+")


def words(name: str) -> list[str]:
    """`List.getElem_map` has `get`, `elem` and `map`."""
    return [word.lower() for word in _WORD.findall(name.rpartition(".")[2])]


class Names:
    def __init__(self, namespaces: Sequence[str], flags: Callable[[str], int | None]) -> None:
        """The current namespace comes first. `flags` knows every lemma, and nothing else."""
        current, *opened = namespaces
        parts = current.split(".") if current else []
        self.enclosing = [".".join(parts[:count]) + "." for count in range(len(parts), 0, -1)]
        self.opened = [f"{name}." for name in opened]
        self._flags = flags

    def meanings(self, written: str) -> list[str]:
        """As in Lean, an enclosing namespace hides the rest, and opened ones compete."""
        if written.startswith("_root_."):
            return [written[7:]] if self._flags(written[7:]) is not None else []

        def reaches(prefix: str) -> bool:
            flags = self._flags(prefix + written)
            return flags is not None and not (flags & PROTECTED and prefix and "." not in written)

        inner = next(filter(reaches, self.enclosing), None)
        prefixes = [inner] if inner else filter(reaches, dict.fromkeys(["", *self.opened]))
        return [prefix + written for prefix in prefixes]

    def shortest(self, name: str) -> str:
        parts = name.split(".")
        suffixes = (".".join(parts[start:]) for start in reversed(range(len(parts))))
        return next((s for s in suffixes if self.meanings(s) == [name]), f"_root_.{name}")

    def within(self, name: str) -> str:
        """Any name, less the enclosing namespace that it starts with."""
        return name.removeprefix(next(filter(name.startswith, self.enclosing), ""))

    def cited(self, text: str) -> list[str]:
        """The lemmas that a proof's text names, as in `foo` and `foo.mpr`."""
        found: list[str] = []
        for written in dict.fromkeys(DOTTED.findall(text)):
            found += self.meanings(written) or self.meanings(written.rpartition(".")[0] or written)
        return found
