"""Answers to questions about a goal, a lemma or a tactic's name."""

import re
from collections.abc import Sequence

from ...proof.goal import Goal
from .. import wire
from ..syntax.lexer import NAME
from . import steps
from .facts import Reading
from .glossary import Glossary
from .questions import asked, printed
from .server import Refused, Server
from .steps import State


async def facts(server: Server, state: State, glossary: Glossary) -> wire.Facts:
    reading = Reading(state.goals[0], glossary)
    await reading.learn(server)
    wants_value = False
    if not reading.is_surely_proposition:
        wants_value = (await steps.run(server, state, "show (_ : Prop)", True)).error is not None
    return reading.facts(state.command.namespaces, wants_value)


async def parsing(server: Server, tactics: Sequence[str]) -> list[str]:
    """Those that Lean can parse here. It runs none of them."""
    questions = [f"example : True := by first | exact True.intro | {each}" for each in tactics]
    # A parse error may be reported at the next token, so each has a command behind it.
    _, answers = await asked(server, steps.preamble(), [f"{q} section" for q in questions])
    return [t for t, a in zip(tactics, answers, strict=True) if not any(m.is_error for m in a)]


async def shown(server: Server, state: State, options: Sequence[tuple[str, str]]) -> list[str]:
    if all(
        NAME.fullmatch(name) and re.fullmatch(r'\w+|"[^"\\]*"', value) for name, value in options
    ):
        goals = await steps.goals_with(server, state, options)
        if goals:
            return goals
    raise Refused("Lean does not take these options")


async def statement(server: Server, name: str) -> str:
    if NAME.fullmatch(name):
        _, [answer] = await asked(server, "", [f"#check {name}"])
        if answer and not any(message.is_error for message in answer):
            return " ".join(printed(answer).split())
    raise Refused(f"unknown name {name}")


def lifted(text: str) -> str:
    """The goal as what follows a theorem's name: its binders, a colon, and its target."""
    goal, binders, lets = Goal.parse(text), "", ""
    for hypothesis in goal.hypotheses:
        for name, type_ in ((name, hypothesis.type) for name in hypothesis.names):
            if " := " in type_:
                lets += f"let {name} : {type_}; "
            elif lets:
                lets += f"∀ {name} : {type_}, "
            elif name.startswith("inst"):
                binders += f" [{type_}]"
            elif type_.startswith(("Type", "Sort")):
                binders += f" {{{name} : {type_}}}"
            else:
                binders += f" ({name} : {type_})"
    return f"{binders} : {lets}{goal.target}"
