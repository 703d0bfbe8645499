"""The steps of a hidden theorem's own proof, as goals to start from and as a yardstick."""

from collections.abc import AsyncGenerator, Iterator
from contextlib import asynccontextmanager
from typing import NamedTuple

from ..inspector import own_proof
from ..proof.nodes import Edge, Node
from ..session import Session

_Path = tuple[tuple[str, int], ...]


class AuthorsStep(NamedTuple):
    path: _Path
    """The steps above it: each a tactic, and which of its goals leads here."""
    shape: int
    leaves: tuple[int, ...]
    """The shapes of the goals that it leaves."""

    def is_matched_by(self, edge: Edge) -> bool:
        is_here = edge.usable and edge.node is not None and edge.node.shape == self.shape
        return is_here and tuple(child.shape for child in edge.children) == self.leaves


async def authors_steps(session: Session) -> list[AuthorsStep]:
    """From the top down; none if the proof does not replay. `session` learns nothing of them."""

    def below(node: Node, path: _Path) -> Iterator[AuthorsStep]:
        if edge := node.proof:
            yield AuthorsStep(path, node.shape, tuple(child.shape for child in edge.children))
            for number, child in enumerate(edge.children):
                yield from below(child, (*path, (edge.tactic, number)))

    async with await Session.open(session.workspace, session.hole) as own:
        await own_proof(own)
        return list(below(own.cursor, ()))


@asynccontextmanager
async def at_step(session: Session, step: AuthorsStep) -> AsyncGenerator[Session]:
    """A new session for the same hole, with its cursor on the step's goal."""
    async with await Session.open(session.workspace, session.hole) as there:
        node = there.cursor
        for tactic, number in step.path:
            there.take(edge := await there.attempt(tactic, node))
            node = edge.children[number]
        there.select(node)
        yield there
