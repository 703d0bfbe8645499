"""A Benchmark's traced tactics as a model's training steps, from their text alone."""

from collections.abc import Iterable, Iterator

from ..corpus.steps import OWN_WEIGHT
from ..model.training.steps import Step
from ..proof.goal import Goal, split_rename
from ..proof.lessons import lessons
from .benchmark import TracedTheorem, by_file

_PREMISES = 10


def traced_steps(theorems: Iterable[TracedTheorem]) -> Iterator[Step]:
    """
    With no Lean to rank lemmas, a prompt lists those that the file's proofs cited last. A proof's
    own citations would give its answer away.
    """
    for group in by_file(theorems):
        premises: list[str] = []
        for theorem in group:
            for traced in theorem.traced_tactics:
                if goal := traced.goal:
                    text, variables = goal.plain_text(), sorted(map(goal.aliased, goal.names))
                    for tactic in lessons_at(goal, traced.tactic):
                        yield Step(
                            theorem.file_path, text, tactic, [], premises, variables, OWN_WEIGHT
                        )
            cited = [name for traced in theorem.traced_tactics for name in traced.cited]
            premises = list(dict.fromkeys([*cited, *premises]))[:_PREMISES]


def lessons_at(goal: Goal, tactic: str) -> list[str]:
    """A `rename_i` that only gives the goal's aliases, as an export's may, is no part of it."""
    rest = split_rename(tactic)[1]
    return lessons(rest if goal.naming(rest) == tactic else tactic.strip())
