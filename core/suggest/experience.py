"""What the tactics tried so far in a tree say of those that are yet to be tried."""

from collections import Counter, deque
from collections.abc import Callable
from math import log1p
from typing import NamedTuple

from ..proof.goal import split_rename
from ..proof.nodes import Node
from .appearance import subgoal_features, word_pairs
from .lists import parted
from .ranker import closer_of, family

_GOALS_COMPARED, _ANCESTORS = 64, 6
_RESISTED, _ALIKE = 4, 0.6


class _Failure(NamedTuple):
    closer: str
    listed: frozenset[str]
    timed_out: bool


class Experience:
    def __init__(self) -> None:
        self._failed, self._timed_out, self._won = Counter[str](), Counter[str](), Counter[str]()
        """By tactic, and by family after a space."""
        self._listed = Counter[tuple[str, str]]()
        """How often a closer has been given an entry."""
        self._failures: dict[Node, list[_Failure]] = {}
        self._closed: set[Node] = set()
        self._latest = deque[tuple[Node, frozenset[tuple[str, str]]]](maxlen=_GOALS_COMPARED)

    def note(self, node: Node, tactic: str, status: str, closes: bool) -> None:
        tactic = split_rename(tactic)[1]
        keys, closer, listed = (tactic, f" {family(tactic)}"), closer_of(tactic), parted(tactic)[1]
        if node not in self._failures:
            self._failures[node] = []
            self._latest.append((node, word_pairs(node.goal.target)))
        self._listed.update((closer, entry) for entry in listed)
        if closes:
            self._closed.add(node)
            self._won.update(keys)
        elif status != "ok":
            self._failed.update(keys)
            self._timed_out.update(keys if status == "limit" else ())
            self._failures[node].append(_Failure(closer, listed, status == "limit"))

    def of_goal(self, node: Node) -> dict[str, float]:
        """A goal fares much as those do that look like it."""
        step = node.parents[0]
        if step.node is None:
            return {}
        own = word_pairs(node.goal.target)
        closed, resisted = [0.0], [0.0]
        for other, theirs in self._latest:
            if other in self._closed or len(self._failures[other]) >= _RESISTED:
                shared = len(own & theirs)
                likeness = shared / (len(own) + len(theirs) - shared + 0.5)
                (closed if other in self._closed else resisted).append(likeness)
        return {f"looks {name}": value for name, value in subgoal_features(step, node).items()} | {
            "like_a_closed_goal": 2 * max(closed),
            "like_a_hard_goal": 2 * max(resisted),
            "like_hard_goals": log1p(sum(likeness > _ALIKE for likeness in resisted)),
            "goals_before": log1p(min(len(self._failures), 2 * _GOALS_COMPARED)) / 2,
            "closed_before": 2 * len(self._closed) / (len(self._failures) + 2),
            "failures_above": log1p(len(self._failures.get(step.node, ()))) / 2,
        }

    def of_tactics(self, node: Node) -> Callable[[str], dict[str, float]]:
        """For the tactics that are offered at this goal now."""
        above: dict[str, list[_Failure]] = {}
        ancestor = node
        for _ in range(_ANCESTORS):
            if (ancestor := ancestor.parents[0].node) is None:
                break
            for failure in self._failures.get(ancestor, ()):
                above.setdefault(failure.closer, []).append(failure)
        by_family: dict[str, dict[str, float]] = {}

        def features(tactic: str) -> dict[str, float]:
            kin, closer, listed = family(tactic), closer_of(tactic), parted(tactic)[1]
            failures = above.get(closer, [])
            if (shared := by_family.get(kin)) is None:
                shared = by_family[kin] = self._of_family(f" {kin}", failures)
            found = shared.copy()
            if failures and any(listed <= failure.listed for failure in failures):
                found["covered_above"] = 1
            if tactic in self._failed:
                found["failed_elsewhere"] = _damped(self._failed[tactic])
                found["slow_elsewhere"] = _damped(self._timed_out[tactic])
            if tactic in self._won:
                found["won_elsewhere"] = _damped(self._won[tactic])
            if listed:
                uses = [self._listed.get((closer, entry), 0) for entry in listed]
                found["new_entries"] = log1p(uses.count(0))
                found["rarest_entry"] = _damped(min(uses)) / 2
            return found

        return features

    def _of_family(self, key: str, above: list[_Failure]) -> dict[str, float]:
        features = {
            "family_failed": _damped(self._failed[key]) / 2,
            "family_slow": 2 * self._timed_out[key] / (self._failed[key] + 2),
            "family_won": _damped(self._won[key]),
            "closer_failed_above": log1p(len(above)),
            "closer_slow_above": log1p(sum(failure.timed_out for failure in above)),
        }
        return {name: value for name, value in features.items() if value}


def _damped(count: int) -> float:
    """The ranker learned from short searches, and a long one is to look no different."""
    return log1p(min(count, 100))
