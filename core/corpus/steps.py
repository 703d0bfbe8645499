"""People's tactics, cut into the single steps that the model learns."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from ..lean import wire
from ..lemmas.view import bundled_popularity
from ..model.training.steps import Step
from ..proof.goal import Goal
from ..proof.lessons import lessons
from ..suggest.context import Context
from ..suggest.model import model_query
from ..suggest.notebook import Entry
from .files import TracedFile

_FULL_WEIGHT_STEPS = 600
_LEAST_FILES = 4
OWN_WEIGHT = 5
"""Of a step from outside Lean's library: it is more like a person's work."""


def step_of(file: str, context: Context, tactic: str) -> Step:
    query = model_query(context)
    variables = sorted(context.taken_names())
    return Step(
        file,
        query.goal,
        tactic,
        [*query.definitions],
        [*query.premises],
        variables,
        example=query.example,
    )


def steps_of(files: Sequence[TracedFile]) -> Iterator[Step]:
    """A large file counts for less a step, and a tactic that few files know is left out."""
    citations = bundled_popularity()
    knowers: defaultdict[str, set[str]] = defaultdict(set)
    for file in files:
        for step in (step for proof in file.trace.proofs for step in proof.steps):
            knowers[_head(file.text.between(step.start, step.stop))].add(file.name)
    enough = min(_LEAST_FILES, len(files) // 20 + 1)
    for file in files:
        size = sum(len(proof.steps) for proof in file.trace.proofs)
        weight = round(min(1.0, _FULL_WEIGHT_STEPS / (size or 1)) ** 0.3, 2)
        weight *= 1 if file.is_core else OWN_WEIGHT
        for proof, view in file.views(citations):
            for step in proof.steps:
                is_term = file.is_term(step.start)
                if (
                    is_term
                    or len(knowers[_head(file.text.between(step.start, step.stop))]) >= enough
                ):
                    context = Context(Goal.parse(step.goal), step.facts, view, frozenset())
                    for tactic in _lessons(file, step):
                        made = step_of(file.name, context, tactic)
                        made.weight = weight / 2 if is_term else weight
                        yield made


def entries_of(files: Sequence[TracedFile]) -> Iterator[Entry]:
    """The same steps, for the `memory` source."""
    for file in files:
        for proof in file.trace.proofs:
            for step in proof.steps:
                for tactic in _lessons(file, step)[:1]:
                    yield Entry.of(
                        Goal.parse(step.goal), step.facts, tactic, step is proof.steps[-1]
                    )


def _lessons(file: TracedFile, step: wire.AuthorStep) -> list[str]:
    text = file.text.between(step.start, step.stop)
    return lessons(f"exact {text}" if file.is_term(step.start) else text)


def _head(tactic: str) -> str:
    return re.split(r"[\s\[(;]", tactic, maxsplit=1)[0]
