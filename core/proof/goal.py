"""A goal's text in its parts, and usable names for the hypotheses that Lean marks with `✝`."""

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import chain

IDENTIFIER = re.compile(r"(?:[^\W\d]|«[^»]*»)(?:[\w'!?✝]|«[^»]*»)*")
"""One part of a Lean name. `\\w` takes in subscripts, and the superscripts that follow `✝`."""

_RENAME = re.compile(r"rename_i((?: \S+)+?)(?:; |\n)")
_PLAIN_NAMES = {
    "head": "x",
    "tail": "xs",
    "tail_ih": "ih",
    "a_ih": "ih",
    "left": "hl",
    "right": "hr",
}
_FOLLOWERS = {"x": "yzw", "xs": ("ys", "zs", "ws"), "n": "kmj", "a": "bcd"}


@dataclass(frozen=True)
class Hypothesis:
    names: tuple[str, ...]
    type: str


@dataclass(frozen=True)
class Goal:
    case: str
    hypotheses: tuple[Hypothesis, ...]
    target: str

    @staticmethod
    @lru_cache(maxsize=512)
    def parse(text: str) -> Goal:
        """An entry starts in the first column, and its further lines are indented."""
        entries = re.split(r"\n(?=\S)", text)
        case = entries.pop(0)[5:] if entries[0].startswith("case ") and len(entries) > 1 else ""
        turnstile = next((i for i, e in enumerate(entries) if e[:2] in ("⊢ ", "| ")), len(entries))
        parts = (entry.partition(" :") for entry in entries[:turnstile])
        hypotheses = (Hypothesis(tuple(names.split()), rest.strip()) for names, _, rest in parts)
        return Goal(case, tuple(hypotheses), "\n".join(entries[turnstile:])[2:])

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(name for hypothesis in self.hypotheses for name in hypothesis.names)

    @cached_property
    def aliases(self) -> dict[str, str]:
        """For each unnamed hypothesis, in order, a name that the goal does not use yet."""
        text = " ".join((*self.names, self.target, *(h.type for h in self.hypotheses)))
        taken = set(IDENTIFIER.findall(text))
        aliases: dict[str, str] = {}
        for hypothesis in self.hypotheses:
            for name in (name for name in hypothesis.names if "✝" in name):
                stem = name.partition("✝")[0].rpartition(".")[2]
                stem = _PLAIN_NAMES.get(stem, stem) or "h"
                if stem in ("a", "x") and re.search(r"[=≠<≤>≥∈∉∧∨¬↔∀∃∣]", hypothesis.type):
                    stem = "h"
                aliases[name] = fresh_name(stem, taken)
        return aliases

    def aliased(self, text: str) -> str:
        """`text` with a usable name for each `✝` one."""
        if "✝" not in text:
            return text
        return IDENTIFIER.sub(lambda word: self.aliases.get(word[0], word[0]), text)

    def plain_text(self) -> str:
        """One line an entry, with no case and no `✝`."""
        entries = [f"{' '.join(h.names)} : {h.type}" for h in self.hypotheses]
        lines = (" ".join(entry.split()) for entry in (*entries, f"⊢ {self.target}"))
        return self.aliased("\n".join(lines))

    def naming(self, tactic: str, typed: bool = False) -> str:
        """
        The tactic as Lean takes it: after a `rename_i` if it uses an unnamed hypothesis. A source
        writes the alias. A person writes the `✝`, so that their own new names stay their own.
        """
        if not self.aliases or (typed and "✝" not in tactic):
            return tactic
        tactic = self.aliased(tactic)
        used = set(IDENTIFIER.findall(tactic))
        names = list(self.aliases.values())
        first = next((i for i, name in enumerate(names) if name in used), None)
        if first is None:
            return tactic
        kept = (n if n in used or not n.startswith("inst") else "_" for n in names[first:])
        return with_rename(list(kept), tactic)


def fresh_name(stem: str, taken: set[str]) -> str:
    """A name like `stem` that is not taken. It is then taken."""
    numbered = (f"{stem}{number}" for number in range(1, len(taken) + 2))
    name = next(n for n in chain((stem,), _FOLLOWERS.get(stem, ()), numbered) if n not in taken)
    taken.add(name)
    return name


def with_rename(names: list[str], tactic: str) -> str:
    while names and names[0] == "_":
        names = names[1:]
    separator = "\n" if "\n" in tactic else "; "
    return f"rename_i {' '.join(names)}{separator}{tactic}" if names else tactic


def split_rename(tactic: str) -> tuple[list[str], str]:
    """The names that a leading `rename_i` gives, and the rest of the tactic."""
    found = _RENAME.match(tactic)
    return (found[1].split(), tactic[found.end() :]) if found else ([], tactic)


def without_case(text: str) -> str:
    return text.partition("\n")[2] if text.startswith("case ") and "\n" in text else text
