"""How long a candidate may run, and what the time that others took says of it."""

import math
import re
from collections import Counter
from functools import lru_cache

from .lists import parted

_SLOW = re.compile(r"\?$|\n|decide|aesop|<;> grind")
_QUICK = re.compile(r"\b(simp|solve_by_elim|constructor)")
_GRIND_SHARE, _QUICK_SHARE = 0.5, 0.35
_TACTIC_TO_FITTING = 8
_PRIOR_SECONDS, _FADING = 0.3, 0.995


def first_seconds(tactic: str, seconds: float, fitting: float) -> float:
    """
    `simp` and `grind` succeed soon if at all, so at first they get only a share of the time. Where
    `fitting` the lemmas to the goal was slow, so is everything else, and the time grows with it.
    """
    if not _SLOW.search(tactic):
        seconds *= (
            _GRIND_SHARE if "grind" in tactic else _QUICK_SHARE if _QUICK.search(tactic) else 1
        )
    return max(seconds, _TACTIC_TO_FITTING * fitting)


def retry_penalty(tactic: str) -> float:
    """What a promise loses by a time-out. `grind` may just need longer, where `simp` is looping."""
    return 1.8 if "grind" in tactic else 3.2


class Slowness:
    """A lemma or a definition that swamps `grind` at one goal does so at the next."""

    def __init__(self) -> None:
        self._runs, self._overruns = Counter[tuple[bool, str]](), Counter[tuple[bool, str]]()

    def note(self, tactic: str, timed_out: bool) -> None:
        self._runs.update(keys := _keys(tactic))
        self._overruns.update(keys if timed_out else ())

    def of(self, tactic: str) -> float:
        """The largest share of time-outs that an entry of its list has had."""
        if not (keys := self._overruns.keys() & _keys(tactic)):
            return 0.0
        return max(2 * self._overruns[key] / (self._runs[key] + 1) for key in keys)


class Paces:
    """What `grind` costs depends on how many lemmas a file's imports have marked for it."""

    def __init__(self) -> None:
        self._taken, self._expected = [0.0, 0.0], [0.0, 0.0]

    def note(self, tactic: str, taken: float, expected: float) -> None:
        kind = "grind" in tactic
        self._taken[kind] = _FADING * self._taken[kind] + taken
        self._expected[kind] = _FADING * self._expected[kind] + expected

    @property
    def grind_penalty(self) -> float:
        """The logarithm of how much more than the other tactics it exceeds what was expected."""
        others, grind = (
            (taken + _PRIOR_SECONDS) / (expected + _PRIOR_SECONDS)
            for taken, expected in zip(self._taken, self._expected, strict=True)
        )
        return math.log(grind / others)


@lru_cache(maxsize=4096)
def _keys(tactic: str) -> frozenset[tuple[bool, str]]:
    return frozenset(("grind" in tactic, entry) for entry in parted(tactic)[1])
