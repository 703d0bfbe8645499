"""How long a candidate may run, and which ones have been running out of that time."""

import re
from collections import Counter

from .lists import parted

_SLOW = re.compile(r"\?$|\n|decide|aesop|<;> grind")
_QUICK = re.compile(r"\b(simp|solve_by_elim|constructor)")
_GRIND_SHARE, _QUICK_SHARE = 0.5, 0.35
_TACTIC_TO_FITTING = 8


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


class Slowness:
    """A lemma or a definition that swamps `grind` at one goal does so at the next."""

    def __init__(self) -> None:
        self._runs, self._overruns = Counter[tuple[bool, str]](), Counter[tuple[bool, str]]()

    def note(self, tactic: str, timed_out: bool) -> None:
        self._runs.update(keys := _keys(tactic))
        self._overruns.update(keys if timed_out else ())

    def of(self, tactic: str) -> float:
        """The largest share of time-outs that an entry of its list has had."""
        keys = [key for key in _keys(tactic) if key in self._overruns] if self._overruns else ()
        return max((2 * self._overruns[key] / (self._runs[key] + 1) for key in keys), default=0.0)


def _keys(tactic: str) -> list[tuple[bool, str]]:
    return [("grind" in tactic, entry) for entry in parted(tactic)[1]]
