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
    openings: Sequence[Sequence[int]] = ()
    """A beam search then gives `count` answers for each, which begin with its tokens."""
    beam: bool = True
    """Look for the most probable answers. Otherwise they are drawn at `temperature`."""
    temperature: float = 1.0
    seed: int = 0
    tidy: Callable[[str], str] = str.rstrip
    """From the model's text to the answer, which is empty where the text is of no use."""
    admits: Callable[[bytes, bool], bool] = lambda text, ended: True
    """Whether a text, which has ended or not, deserves its place in a beam."""

    def answer(self, text: bytes) -> str:
        """Empty where the model's text, which has ended, is of no use."""
        answer = self.tidy(text.decode(errors="replace"))
        return answer if "\ufffd" not in answer and self.admits(text, True) else ""

    def until_stop(self, text: bytes) -> bytes | None:
        """The text before its first stop, if it has one. What the person typed stops nothing."""
        after = len(self.start.encode())
        cuts = [at for stop in self.stops if (at := text.find(stop.encode(), after)) >= 0]
        return text[: min(cuts)] if cuts else None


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
