"""What a program hands in: settings, sources, value functions and strategies, each checked."""

import inspect
import numbers
from collections.abc import Awaitable, Callable, Generator, Iterable, Mapping, Sequence
from contextlib import contextmanager
from typing import cast

import msgspec

from .errors import ProofwalkError
from .lean.runner import TRUSTED
from .learned.network import Features
from .proof.nodes import Edge
from .search.strategy import Board, Choice, Strategy
from .search.values import ValueFunction
from .settings import SOURCES
from .suggest.context import Candidate, Context, Source

OwnSource = Callable[[Context], Iterable[Candidate | str]]
OwnValue = Callable[[Edge], Sequence[float] | Awaitable[Sequence[float]]]
OwnStrategy = Callable[[Board], Strategy]

# More than the whole range of the ranker's promises.
_HEAD_START = 25.0


class PluginError(ProofwalkError):
    """A plug-in raised, and that is the `__cause__`, or it answered with the wrong thing."""


def checked_settings[S: msgspec.Struct](settings: S) -> S:
    """A struct's constructor checks nothing, so a misspelt name would be passed over."""
    try:
        return msgspec.convert(msgspec.to_builtins(settings), type(settings))
    except msgspec.ValidationError as error:
        raise ProofwalkError(f"Bad settings: {str(error).replace('`$.', '`')}") from error


def checked_source(name: str, source: OwnSource) -> Source:
    # A source by a trusted name would have its tactics taken for the person's own.
    if name in (*SOURCES, *TRUSTED):
        raise PluginError(f"The name `{name}` is taken. Give the source another.")

    def propose(context: Context) -> list[Candidate]:
        with _blaming(f"The source `{name}`"):
            found = source(context)
            if isinstance(found, str):
                raise TypeError("it must give a list of tactics, not one string")
            return [_candidate(name, each) for each in found]

    return propose


def head_start(sources: Mapping[str, Source]) -> Callable[[Features], float]:
    """The ranker has never seen what these offer, so it is not left to say whether they run."""
    marks = {f"from {name}" for name in sources}
    return lambda features: 0.0 if marks.isdisjoint(features) else _HEAD_START


def checked_value(value: OwnValue) -> ValueFunction:
    async def rate(edge: Edge) -> Sequence[float]:
        with _blaming(f"The value function `{_name(value)}`"):
            answer = value(edge)
            return _chances(await answer if inspect.isawaitable(answer) else answer, edge)

    return rate


class CheckedStrategy:
    def __init__(self, make: OwnStrategy, board: Board) -> None:
        self._who = f"The strategy `{_name(make)}`"
        with _blaming(self._who):
            self._strategy = make(board)

    def select(self) -> Choice | None:
        with _blaming(self._who):
            choice = cast(object, self._strategy.select())
            if choice is None or isinstance(choice, Choice):
                return choice
            raise TypeError(f"`select` must give a Choice or None, not {type(choice).__name__}")

    def observe(self, choice: Choice, edge: Edge | None) -> None:
        with _blaming(self._who):
            self._strategy.observe(choice, edge)

    def refresh(self) -> None:
        with _blaming(self._who):
            self._strategy.refresh()


def _candidate(kind: str, offered: object) -> Candidate:
    if isinstance(offered, str):
        return Candidate(offered, kind)
    if isinstance(offered, Candidate):
        return offered
    raise TypeError(f"a candidate must be a str or a Candidate, not {offered!r}")


def _chances(answer: object, edge: Edge) -> list[float]:
    given = list(cast(Iterable[object], answer)) if isinstance(answer, Iterable) else []
    chances = [float(each) for each in given if isinstance(each, numbers.Real)]
    if not len(given) == len(chances) == len(edge.children) or not all(
        0 <= chance <= 1 for chance in chances
    ):
        wanted = f"a list of {len(edge.children)}, each from 0 to 1"
        raise ValueError(f"it must give a number for each child of the edge ({wanted}): {answer!r}")
    return chances


def _name(plugin: object) -> str:
    return getattr(plugin, "__name__", type(plugin).__name__)


@contextmanager
def _blaming(who: str) -> Generator[None]:
    try:
        yield
    except Exception as error:
        raise PluginError(f"{who} failed: {type(error).__name__}: {error}") from error
