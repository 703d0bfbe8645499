"""Finds the holes of a command or of a tactic, by having Lean print the goals at each `sorry`."""

import re
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace

from ..syntax.lexer import SORRY, code_of, column, first_token, words
from .connection import Message
from .goals import goals_in
from .splice import Gap, Patch, Spliced, filled, is_sorry_warning

Elaborate = Callable[[str], Awaitable[list[Message]]]

_PROBE = "trace_state\nfocus (trace_state)\nsorry"
_BEFORE_TERM = re.compile(r"(:=|[(⟨,']|<\||\b(exact|refine|from|using)|\bfun\b[^\n]*(=>|↦))\s*$")
_BY = words("by", "decreasing_by")
_OPENS_BLOCK = re.compile(rf"{_BY.pattern}|[·.](?=\s)|=>|(\||case\b|next\b).*?=>", re.DOTALL)
_UNSOLVED = "unsolved goals"


@dataclass(frozen=True)
class Found:
    gap: Gap
    visits: tuple[tuple[str, ...], ...]
    """The goals, for each time that Lean passed the hole."""
    crowded: bool = False
    opener: int | None = None
    """For a tail: where its block starts."""


@dataclass(frozen=True)
class Survey:
    holes: list[Found]
    messages: list[Message]
    """All but those of the probes, with offsets into the text that was surveyed."""


async def survey(text: str, elaborate: Elaborate, hidden: Gap | None = None) -> Survey:
    """
    Whether a `sorry` is a tactic or a term is a guess. Lean refuses a wrong one, and then the other
    is tried. `hidden` is a proof that counts as a hole.
    """
    code = code_of(text)
    guesses = [
        _guesses(code, found.start(), found.end(), _is_tactic(code, found))
        for found in SORRY.finditer(code)
        if not (hidden and hidden.start <= found.start() < hidden.stop)
    ] + ([[hidden]] if hidden else [])
    while True:
        patches = {gaps[0]: filled(text, gaps[0], _PROBE) for gaps in guesses if gaps}
        spliced = Spliced(text, patches.values())
        messages = await elaborate(spliced.text)
        holes = {gap: _seen(gap, patch, spliced, messages) for gap, patch in patches.items()}
        wrong = [
            gaps
            for gaps in guesses
            if gaps and gaps[0] is not hidden and not holes[gaps[0]]
            if _is_refused(spliced.span(patches[gaps[0]]), messages)
        ]
        if not wrong:
            break
        # Past a parse error Lean reads nothing, so only the first verdict is sure.
        del wrong[0][0]
    spans = [spliced.span(patch) for patch in patches.values()]
    rest = [
        replace(m, start=spliced.original(m.start), stop=spliced.original(m.stop))
        for m in messages
        if m.is_error or not any(start <= m.start < stop for start, stop in spans)
        if not is_sorry_warning(m.text)
    ]
    return Survey([hole for hole in holes.values() if hole], rest)


async def with_tails(text: str, found: Survey, elaborate: Elaborate) -> Survey:
    """The end of a block that leaves goals is a hole, and no error, if Lean gets that far."""
    code = code_of(text)
    ends = {m: gap for m in found.messages if (gap := tail_of(code, m)) and unsolved(m)}
    if ends and any(m.is_error and m not in ends for m in found.messages):
        patches = {gap: filled(text, gap, _PROBE) for gap in ends.values()}
        spliced = Spliced(text, patches.values())
        messages = await elaborate(spliced.text)
        ends = {m: gap for m, gap in ends.items() if _seen(gap, patches[gap], spliced, messages)}
    tails = (
        Found(gap, tuple(unsolved(m) for m in found.messages if ends.get(m) == gap), False, opener)
        for gap, opener in {gap: message.start for message, gap in ends.items()}.items()
    )
    holes = sorted([*found.holes, *tails], key=lambda hole: hole.gap.start)
    return Survey(holes, [m for m in found.messages if m not in ends])


def unsolved(message: Message) -> tuple[str, ...]:
    is_one = message.is_error and message.text.startswith(_UNSOLVED)
    return tuple(goals_in(message.text.removeprefix(_UNSOLVED))) if is_one else ()


def tail_of(code: str, message: Message) -> Gap | None:
    opener = _OPENS_BLOCK.match(code, message.start, message.stop + 1)
    if opener is None:
        return None
    first = first_token(code, min(opener.end(), message.stop), message.stop)
    block = column(code, first) if first < message.stop else None
    return Gap("tail", message.stop, message.stop, block)


def _is_tactic(code: str, found: re.Match[str]) -> bool:
    at = found.start()
    in_tactics = _BY.search(code, 0, at) or not code[:at].strip()
    return found[0] == "admit" or bool(
        in_tactics and not _BEFORE_TERM.search(code[max(0, at - 200) : at])
    )


def _guesses(code: str, start: int, stop: int, is_tactic: bool) -> list[Gap]:
    tactic, term = Gap("tactic", start, stop), Gap("term", start, stop)
    if code[start:stop] == "admit":
        return [tactic]
    return [tactic, term] if is_tactic else [term, tactic]


def _seen(gap: Gap, patch: Patch, spliced: Spliced, messages: Sequence[Message]) -> Found | None:
    def printed(at: int) -> list[str]:
        at += spliced.span(patch)[0]
        return [g for m in messages if m.start == at and not m.is_error for g in goals_in(m.text)]

    own = printed(patch.text.rindex("trace_state"))
    crowded = len(printed(patch.text.index("trace_state"))) > len(own)
    return Found(gap, tuple((goal,) for goal in own), crowded) if own else None


def _is_refused(span: tuple[int, int], messages: Sequence[Message]) -> bool:
    """A parse error runs from the end of the token before the one that it is about."""
    start, stop = span
    return any(
        m.is_error
        and (start <= m.start < stop or (start < m.stop <= stop and "expected" in m.text[:40]))
        for m in messages
    )
