"""Lean names in text, and new names to put in their place."""

import re
from collections.abc import Iterable, Sequence
from random import Random

from .steps import Step

_COMPONENT = r"[^\W\d][\w'!?]*"
NAME = re.compile(rf"(?<![\w'!?]){_COMPONENT}(?:\.{_COMPONENT})*")
WORD = re.compile(r"[^\W_]+")
"""The parts of a name between its dots and underscores."""

# Lean's own words, which mean the same in every project.
_FIXED = """
    Nat Int Bool Prop Type Sort True False Eq Iff And Or Not Exists Decidable Classical
    true false some none fun let have show from this match with then else for using only
    generalizing at by in if do inst motive self rfl refl symm trans mp mpr mk rec def eq ne
    iff of not and or le lt ge gt induct cases induction intro intros exact apply refine
    simp simpa dsimp rw rwa unfold split ext funext congr subst decide omega grind constructor
    left right obtain rcases case next all any try first repeat calc change assumption trivial
    contradiction injection exists generalize specialize revert rename suffices inj injEq elim
"""
FIXED = frozenset(_FIXED.split())

_ONSETS = [*"bcdfghjklmnprstvwz", "", "br", "ch", "cl", "ev", "fl", "gr", "pl", "qu", "sh", "st"]
_VOWELS = [*"aeiouaeio", "ea", "ee", "ou", "y"]
_CODAS = [*"dlmnprstx", "", "", "", "", "", "ck", "ct", "nd", "ng", "nt", "rt", "st"]


def names_in(*texts: str) -> list[str]:
    return NAME.findall(" ".join(texts))


def lower(word: str) -> str:
    return word[0].lower() + word[1:]


def upper(word: str) -> str:
    return word[0].upper() + word[1:]


def _kind(variable: str) -> str:
    """A name hints at its role, and a new name keeps the hint."""
    if variable.startswith("ih"):
        return "induction"
    if variable[0] in "hH":
        return "hypothesis"
    return "value" if variable[0].isascii() and variable[0].islower() else "type"


class NameSource:
    """Draws names that the corpus uses elsewhere, and names that nobody has used."""

    def __init__(self, steps: Sequence[Step]) -> None:
        constants = {name for step in steps for name in (*step.definitions, *step.premises)}
        words = {lower(word) for word in WORD.findall(" ".join(constants))}
        self._words = sorted(w for w in words - FIXED if w.isascii() and w.isalpha() and w[1:])
        self._variables: dict[str, list[str]] = {}
        for name in _plain({name for step in steps for name in step.variables}):
            self._variables.setdefault(_kind(name), []).append(name)

    def word(self, random: Random) -> str:
        first = self._stem(random)
        return first + upper(self._stem(random)) if random.random() < 0.25 else first

    def variable(self, old: str, random: Random) -> str:
        if random.random() < 0.1:
            return self.word(random)
        known = self._variables.get(_kind(old), [old])
        # People mostly choose short names.
        return min(random.choices(known, k=random.choice((1, 2, 4))), key=len)

    def _stem(self, random: Random) -> str:
        if self._words and random.random() < 0.5:
            return random.choice(self._words)
        parts = (_ONSETS, _VOWELS, _CODAS) * random.choice((1, 2, 2))
        return "".join(map(random.choice, parts))


def _plain(names: Iterable[str]) -> list[str]:
    return sorted(name for name in names if re.fullmatch(_COMPONENT, name) and name not in FIXED)
