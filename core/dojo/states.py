"""
Proof states as LeanDojo has them: every open goal at once, after a flat list of tactics.

The engine keeps independent goals apart. So a tactic that may look past the first goal is run
from the last state that was in one piece, behind the tactics that have been run since.
"""

import re
import textwrap
from collections.abc import AsyncGenerator, Sequence
from dataclasses import dataclass

from ..errors import ProofwalkError
from ..lean.engine import Engine
from ..lean.holes import commands, first_error, holes_in
from ..lean.runner import Runner
from ..lean.verifier import verify
from ..proof import changes as c
from ..proof.nodes import Edge, Node
from ..proof.site import Hole
from ..proof.tree import Tree
from .benchmark import NO_GOALS, bare

# One line, with no `;` but that of `<;>`, and no `?name`, which may be another goal's.
_FIRST_GOAL_ONLY = re.compile(
    r"(exact|apply|refine|intro|intros|constructor|cases|rcases|obtain|induction|have|unfold|split"
    r"|subst|rw|simp|simp_all|simpa|rfl|omega|decide|grind|assumption|contradiction|norm_num|ring"
    r"|linarith|nlinarith|aesop)\??( (<;>|\?_|\?(?!\w)|[^;?\n])*)?"
)
_GIVES_UP = "the tactic gives up on a goal"


@dataclass(frozen=True)
class State:
    nodes: tuple[Node, ...]
    tactics: tuple[str, ...]
    anchor: Node
    """The last node on the way here that held every open goal."""
    since: int = 0
    """How many of the tactics came before the anchor."""
    messages: int = 0
    """How many the others gave. They give them again each time that they are run."""

    @classmethod
    def at(cls, node: Node, tactics: tuple[str, ...] = ()) -> State:
        return cls((node,), tactics, node, len(tactics))

    @property
    def goals(self) -> list[str]:
        return [goal for node in self.nodes for goal in node.goals]

    @property
    def text(self) -> str:
        return "\n\n".join(self.goals) or NO_GOALS


@dataclass(frozen=True)
class Result:
    state: State | None
    """None if the tactic failed or gave up."""
    message: str
    gave_up: bool = False
    recursive: bool = False


class _PlainTree(Tree):
    """Equal goals get a node each: they may differ in their case tags, and `case` needs those."""

    def node_for(self, goals: tuple[str, ...], shape: int, above: Sequence[Node] = ()) -> Node:
        self.apply(c.NodeAdded(goals, shape))
        return self.nodes[-1]


class States:
    def __init__(self, runner: Runner) -> None:
        """Use `open`."""
        self.runner = runner

    @classmethod
    async def open(cls, engine: Engine, hole: Hole) -> States:
        runner = Runner(engine, hole, _PlainTree())
        await runner.start()
        return cls(runner)

    @property
    def roots(self) -> list[State]:
        """A whole proof has one."""
        return [State.at(node) for node in self.runner.tree.top.children]

    async def run(self, state: State, tactic: str, seconds: float | None = None) -> Result:
        """A state with no goal is not yet a proof: that is for `check` to say."""
        tactic = textwrap.dedent(tactic.replace("\r\n", "\n")).strip()
        direct = len(state.nodes) == 1 or not tactic or _FIRST_GOAL_ONLY.fullmatch(tactic)
        node = state.nodes[0] if direct else state.anchor
        text = tactic if direct else _script((*state.tactics[state.since :], tactic))
        seconds = seconds or self.runner.engine.limits.tactic_seconds
        edge, outcome = await self.runner.attempt(node, text, seconds, "person", "person")
        if not edge.usable or outcome.holes:
            return Result(None, edge.message, bool(outcome.holes) or _GIVES_UP in edge.message)
        nodes = (*edge.children, *(state.nodes[1:] if direct else ()))
        tactics = (*state.tactics, edge.tactic if direct else tactic)
        messages = outcome.messages[0 if direct else state.messages :]
        after = (
            State.at(nodes[0], tactics)
            if len(nodes) == 1
            else State(nodes, tactics, state.anchor, state.since, state.messages + len(messages))
        )
        return Result(after, "\n".join(messages).strip(), recursive=outcome.recursive)

    async def check(self, state: State, recursive: bool) -> c.Verdict:
        """The final check of the flat list, with `sorry` at the goals that are left."""
        [root] = self.runner.tree.top.children
        run = c.EdgeAdded(root.id, _script(state.tactics), recursive=recursive)
        whole = Edge(-1, root, run, state.nodes, "ok", "")
        return (await verify(self.runner, {root: whole}.get, set())).verdict


async def theorems_in(engine: Engine) -> AsyncGenerator[tuple[str, int, int]]:
    """Each theorem's bare name, its command's index, and what hides its proof."""
    async for index, outline in commands(engine):
        for declared in outline.declares:
            if declared.hide is not None:
                yield bare(declared.name), index, declared.hide


async def whole_proof(engine: Engine, name: str, command: int, hide: int) -> Hole:
    """The theorem's statement as a hole, whatever proof or part of one the file has."""
    for hole in await holes_in(engine, command, hide):
        if bare(hole.decl) == name:
            return hole
    cause = await first_error(engine, command, hide)
    raise ProofwalkError(f"Lean does not reach the proof of {name} in {engine.path}.{cause}")


def bracketed(tactic: str, column: int = 0) -> str:
    """So that it takes in nothing of the tactics around it. The bracket stands at `column`."""
    margin = " " * column
    inside = textwrap.indent(tactic, f"{margin} ").lstrip()
    return f"({inside}\n{margin})" if "--" in tactic else f"({inside})"


def _script(tactics: Sequence[str]) -> str:
    return "\n".join(map(bracketed, tactics))
