"""A proof state is the text that leads to it, and a step is that text with one more tactic."""

import re
import textwrap
import time
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from ...proof.goal import Goal
from ..syntax.document import Command, Document
from ..syntax.lexer import SORRY, code_of, column, names
from .connection import Message
from .goals import goals_in, independent_runs
from .policy import GIVES_UP, forbidden
from .probes import Found, survey
from .server import Server
from .splice import Gap, Spliced, bracketed, filled

_GOALS, _VISIT = "proofwalk: goals", "proofwalk: visit"
_REPORT = f'fail "{_GOALS}"'
_ADMITTED = re.compile(r"partial proof|Remaining subgoals|Try this:\s*(\[apply\] )?refine")
_NEEDLESS = "linter.unnecessarySimpa"
_PLACE = "\0"


@dataclass(frozen=True)
class Frame:
    """A hole in the text of a command, or in that of a tactic with a `sorry` of its own."""

    host: str
    gap: Gap
    visit: int
    visits: int
    path: tuple[str, ...] = ()

    def around(self, tactics: Sequence[str]) -> str:
        """A bullet turns a failure into a message, so that Lean goes on to the next visit."""
        body = "\n".join((*self.path, *tactics))
        if self.gap.kind != "tail":
            body = f"· {textwrap.indent(body, '  ')[2:]}"
        if self.visits > 1:
            body = f'have visit_ : True := (by fail "{_VISIT}")\nclear visit_\n{body}'
        return Spliced(self.host, [filled(self.host, self.gap, body)]).text


@dataclass(frozen=True)
class State:
    document: Document
    command: Command
    decl: str
    frames: tuple[Frame, ...]
    """The command's first."""
    goals: tuple[str, ...]
    seconds: float
    """About what Lean needs to come here again."""

    def split(self, goals: Sequence[str]) -> list[State]:
        """A state for each independent run of the goals that are open at this text."""
        *outer, frame = self.frames
        states: list[State] = []
        for run in independent_runs(goals) if goals else ():
            others = ("sorry",) * (len(goals) - len(run))
            turn = (f"rotate_left {run.stop}",) if run.stop < len(goals) else ()
            frames = (*outer, replace(frame, path=(*frame.path, *turn, *others)))
            states.append(replace(self, frames=frames, goals=tuple(goals[run.start : run.stop])))
        return states

    def entered(self, host: str, hole: Found) -> list[list[State]]:
        """The states of a hole in `host`, for each visit."""
        frames = (Frame(host, hole.gap, i, len(hole.visits)) for i in range(len(hole.visits)))
        return [
            replace(self, frames=(*self.frames, frame)).split(goals)
            for frame, goals in zip(frames, hole.visits, strict=True)
        ]


@dataclass
class Step:
    error: str | None = None
    blamed: tuple[int, int] | None = None
    messages: list[str] = field(default_factory=list[str])
    states: list[State] = field(default_factory=list[State])
    holes: list[tuple[Found, list[list[State]]]] = field(
        default_factory=list[tuple[Found, list[list[State]]]]
    )
    recursive: bool = False


def preamble(heartbeats: int | None = None) -> str:
    limit = "" if heartbeats is None else f"set_option maxHeartbeats {heartbeats}\n"
    return f"set_option warningAsError false\n{limit}"


async def run(
    server: Server, state: State, tactic: str, typed: bool, heartbeats: int | None = None
) -> Step:
    if why := forbidden(tactic, typed):
        return Step(why)
    code, own = code_of(tactic), Goal.parse(state.goals[0]).names
    if any(found[1] not in own for found in GIVES_UP.finditer(code)):
        return Step("the tactic gives up on a goal, as `sorry` does")
    recursive = any(
        name.partition(".")[0] not in own and _means(name, state) for name in names(tactic)
    )
    has_sorry = SORRY.search(code) is not None
    if not typed and (recursive or has_sorry):
        return Step("a suggestion may not use `sorry`, or the theorem that it is to prove")
    if has_sorry and state.frames[-1].visits > 1:
        return Step("at a `sorry` that stands for several goals, write `?_` for a new goal")
    reports: list[list[str] | None] = []

    async def elaborate(text: str) -> list[Message]:
        messages, goals = await _tried(server, state, text, _REPORT, heartbeats)
        reports.append(goals)
        return messages

    began = time.monotonic()
    found = await survey(tactic, elaborate)
    if error := next((m for m in found.messages if m.is_error), None):
        text = error.text if typed or "⊢" not in error.text else error.text.partition("\n")[0]
        return Step(text, (error.start, error.stop))
    if (goals := reports[-1]) is None:
        return Step("Lean did not get to the end of the tactic")
    said = [m.text for m in found.messages]
    if "apply?" in code and any(_ADMITTED.search(text) for text in said):
        return Step("the tactic gives up on a goal, as `sorry` does")
    if not typed and any(_NEEDLESS in text for text in said):
        return Step("`simp` closes the goal without this lemma")
    here = replace(state, seconds=state.seconds + time.monotonic() - began)
    *outer, frame = state.frames
    after = replace(here, frames=(*outer, replace(frame, path=(*frame.path, bracketed(tactic)))))
    holes = [(hole, here.entered(tactic, hole)) for hole in found.holes]
    return Step(None, None, said, after.split(goals), holes, recursive)


async def goals_with(server: Server, state: State, options: Sequence[tuple[str, str]]) -> list[str]:
    settings = "".join(f"set_option {name} {value} in " for name, value in options)
    return (await _tried(server, state, "skip", settings + _REPORT, None))[1] or []


async def _tried(
    server: Server, state: State, tactic: str, report: str, heartbeats: int | None
) -> tuple[list[Message], list[str] | None]:
    """
    The tactic's messages, by offsets into it, and the goals that it leaves. They come by `fail`,
    since errors keep their order, and Lean then spends no time on the rest of the block.
    """
    text, *outer = reversed(state.frames)
    whole = text.around([bracketed(_PLACE), "all_goals skip", report])
    for frame in outer:
        whole = frame.around([bracketed(whole)])
    whole = preamble(heartbeats) + whole
    start = whole.index(_PLACE)
    margin = " " * column(whole, start)
    body = tactic.replace("\n", f"\n{margin}")
    whole = whole.replace(_PLACE, body)
    stop = start + len(body)
    end = whole.index(report, stop) + len(report)
    messages = await server.elaborate(whole)
    if text.visits > 1:
        mark = whole.rindex(f'fail "{_VISIT}"', 0, start)
        marks = [i for i, m in enumerate(messages) if m.start == mark] + [len(messages)]
        if len(marks) > text.visit + 1:
            messages = messages[marks[text.visit] + 1 : marks[text.visit + 1]]
        elif len(marks) > 1:
            messages = []

    def inside(at: int) -> int:
        at = min(max(at - start, 0), len(body))
        return max(0, at - body.count("\n", 0, at) * len(margin))

    opening = whole.rindex("(", 0, start)
    goals: list[str] | None = None
    own: list[Message] = []
    for message in messages:
        if stop < message.start < end and message.text.startswith(_GOALS):
            goals = goals_in(message.text.removeprefix(_GOALS))
        elif opening <= message.start < end:
            own.append(replace(message, start=inside(message.start), stop=inside(message.stop)))
    return own, goals


def _means(name: str, state: State) -> bool:
    """The name, or one that it is a field of, is that of the declaration around the hole."""
    parts = name.removeprefix("_root_.").split(".")
    around = state.command.around(state.command.stop)
    is_definition = around is not None and not around.is_theorem
    return not is_definition and any(
        f".{state.decl}".endswith("." + ".".join(parts[:count]))
        and f"{state.command.namespaces[0]}.".startswith(
            state.decl.removesuffix(".".join(parts[:count]))
        )
        for count in range(1, len(parts) + 1)
    )
