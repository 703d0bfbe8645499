"""The promise of the jobs that run no tactic: surveying a goal, and seeking a counterexample."""

import math
import re

from ..lean.runner import TRUSTED
from ..proof.nodes import Node

_FIRST_SURVEYS, _PRIOR_GOALS, _FADING = 1.5, 2, 0.95
_SURVEY_COST = 1.0
"""A goal's survey takes about as long as its best few tactics, and they are not all the best."""
_FATIGUE, _FATIGUE_GOALS = 0.5, 20
"""The more goals a search has opened in vain, the less another is worth beside them."""
_SMALL_TREE = 250
"""Up to this many goals, a look at each costs little, and finds the deeper proofs."""
_REFUTE = 0.5
_MAY_FALSIFY = re.compile(
    r"\b(apply|congr|left|right|refine|constructor|generalize|clear|exists|use|suffices"
    r"|specialize|exfalso|calc|trans)\b|\?_"
)


class Prospects:
    def __init__(self) -> None:
        self.survey = _FIRST_SURVEYS
        """Where goal after goal has had no likely tactic, the next one is not expected to."""
        self._opened = 0
        self._goals = float(_PRIOR_GOALS)
        self._sum = _PRIOR_GOALS * math.exp(_FIRST_SURVEYS)

    def note(self, best: float, tree_size: int) -> None:
        """`best` is the promise of a surveyed goal's first tactic."""
        self._opened += 1
        self._goals = _FADING * self._goals + 1
        self._sum = _FADING * self._sum + math.exp(min(best - _SURVEY_COST, _FIRST_SURVEYS))
        tired = _FATIGUE * math.log1p(self._opened / _FATIGUE_GOALS)
        expected = math.log(self._sum / self._goals) - tired
        if tree_size <= _SMALL_TREE:
            return
        # It never rises, since a search learns only of scores that fall; and it falls in steps.
        self.survey = min(self.survey, math.ceil(4 * expected) / 4)


def refuting(node: Node) -> float | None:
    """None after a step that leaves a false goal only where its own goal is false."""
    edge = node.parents[0]
    if edge.node is None:
        return _FIRST_SURVEYS
    return _REFUTE if edge.run.source in TRUSTED or _MAY_FALSIFY.search(edge.tactic) else None
