"""What a model is asked, and what it answers."""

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

    @property
    def header(self) -> str:
        return self.statement.rstrip().removesuffix("sorry").rstrip()


class Completion(msgspec.Struct, frozen=True):
    text: str
    """The whole tactic, with the query's prefix."""
    logprob: float
