"""What a model is asked, and what it answers."""

from collections.abc import Sequence

import msgspec


class Query(msgspec.Struct, frozen=True):
    goal: str
    """As Lean prints it: one group of hypotheses a line, then `⊢ target`."""
    definitions: tuple[str, ...] = ()
    """The names of the goal's definitions that can be unfolded."""
    premises: tuple[str, ...] = ()
    """Lemma names, the best first."""
    prefix: str = ""
    """Text that the tactic must start with."""
    statement: str = ""
    """The declaration's source, ending in `sorry`, for models that write whole proofs."""
    example: str = ""
    """The tactics of the earlier proof whose statement is most like the hole's, on one line."""
    openings: tuple[str, ...] = ()
    """Whole words to start with. A model that can be steered gives its best tactics for each."""
    entries: int = 0
    """Such a model then fills its list with at least this many of the definitions and premises."""

    @property
    def header(self) -> str:
        return self.statement.rstrip().removesuffix("sorry").rstrip()


class Scope(msgspec.Struct, frozen=True):
    """The names that exist at a hole."""

    lemmas: Sequence[Sequence[str]]
    """Lists of full names. The model's process keeps a copy of each, so none may change."""
    prefixes: tuple[str, ...] = ()
    """The enclosing and the opened namespaces, each with its dot."""
    variables: tuple[str, ...] = ()


class Completion(msgspec.Struct, frozen=True):
    text: str
    """The whole tactic, with the query's prefix."""
    logprob: float
