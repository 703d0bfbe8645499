"""Cuts a script into its tactics, by its indentation."""

import itertools
import re

from ...proof.site import Position
from .. import wire
from ..syntax.document import Lines
from ..syntax.lexer import code_of, first_token, flat, last_token_end

_TACTIC = re.compile(r"(?m)^(?![\s|)\]}⟩]|<;>|_ |else\b|then\b|with\b)")
_FOCUS = re.compile(r"(?P<bullet>[·.])\s|(?P<all_goals>all_goals)\s")
_HAS_ARMS = re.compile(r"(induction|cases|fun_induction|fun_cases|match)\b.*?\bwith\b", re.DOTALL)
_HAVE = re.compile(r"have\b(?:(?!:=).)*:=\s*by\b", re.DOTALL)


def pieces(script: str) -> list[wire.Piece]:
    top, lines = flat(code_of(script)), Lines(script)

    def span(start: int, stop: int) -> tuple[Position, Position]:
        start = first_token(top, start, stop)
        return lines.position(start), lines.position(last_token_end(top, start, stop))

    found: list[wire.Piece] = []
    starts = [line.start() for line in _TACTIC.finditer(top) if line.start() < len(top)]
    for start, stop in itertools.pairwise([*starts, len(top)]):
        if focus := _FOCUS.match(top, start, stop):
            kind = "bullet" if focus["bullet"] else "all_goals"
            found.append(wire.Piece(span(start, stop), kind, (span(focus.end(), stop),)))
        else:
            blocks = tuple(span(*block) for block in _blocks(top, start, stop))
            found.append(wire.Piece(span(start, stop), "step", blocks))
    return found


def _blocks(top: str, start: int, stop: int) -> list[tuple[int, int]]:
    """The scripts inside a tactic that each have a goal of their own."""
    if have := _HAVE.match(top, start, stop):
        return [(have.end(), stop)]
    head = _HAS_ARMS.match(top, start, stop)
    margin = re.compile(r"\s*?\n( *)\|").match(top, head.end(), stop) if head else None
    if margin is None:
        return []
    arms = list(re.compile(rf"(?m)^{margin[1]}\|(?s:.*?)=>").finditer(top, start, stop))
    ends = [*(arm.start() for arm in arms[1:]), stop]
    blocks = [(arm.end(), end) for arm, end in zip(arms, ends, strict=False)]
    return [block for block in blocks if top[slice(*block)].strip()[:1] not in ("", "?", "_")]
