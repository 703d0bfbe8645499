"""What the worker needs of a model, whether it runs here or behind a server."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from .catalogue import PromptFormat
from .query import Completion

Check = Callable[[], None]
"""Called between tokens. It raises once nobody waits for the answer."""


@dataclass(frozen=True)
class Job:
    prompt: Sequence[int]
    count: int
    max_tokens: int
    stops: Sequence[str] = ()
    start: str = ""
    """Every answer starts with this text, which may end in the middle of a token."""
    temperature: float | None = None
    """None asks for the most probable answers."""
    seed: int = 0


class Backend(Protocol):
    form: PromptFormat
    """With the context and the answer's length that this model really has."""
    chats: bool

    def tokenize(self, text: str) -> list[int]: ...

    def chat(self, message: str) -> str:
        """The prompt after which the model replies to a user's message."""
        ...

    def generate(self, job: Job, check: Check) -> list[Completion]:
        """Distinct answers that came to an end, the most probable first."""
        ...

    def weigh(self, prompt: Sequence[int], tokens: Sequence[int], check: Check) -> list[float]:
        """The log-probability that each of `tokens` comes next."""
        ...
