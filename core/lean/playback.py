"""Plays a whole script into the tree as a chain of steps, as far as Lean accepts it."""

from ..proof.nodes import Edge, Node
from ..proof.placement import Edit
from ..proof.site import Position, Text
from . import wire
from .runner import TRUSTED, Runner

_PARSE_SECONDS = 5.0


async def play(
    runner: Runner, node: Node, script: str, seconds: float, source: str, by: str
) -> list[Edge]:
    """Returns the steps that ran. A script that will not go step by step is also tried whole."""
    taken: list[Edge] = []

    async def step(at: Node, tactic: str) -> Edge | None:
        edge, _ = await runner.attempt(at, tactic, seconds, source, by)
        taken.extend([edge] if edge.usable else [])
        return edge if edge.usable else None

    async def block(goals: list[Node], script: str) -> list[Node] | None:
        """The goals that are left, or None after a failure."""
        text, start = Text(script), goals[0]
        pieces = await runner.inspect(
            start, "pieces", list[wire.Piece], _PARSE_SECONDS, script=script
        )
        left: list[Node] | None = goals
        for piece in pieces or []:
            if not left or (left := await one(left, piece, text)) is None:
                break
        if left is None and len(goals) == 1 and (edge := await step(start, script)):
            return list(edge.children)
        return left

    async def one(goals: list[Node], piece: wire.Piece, text: Text) -> list[Node] | None:
        inner = [text.block(*span) for span in piece.blocks]
        if piece.kind == "bullet":
            await block(goals[:1], inner[0] if inner else "")
            return goals[1:] if goals[0].proof or source not in TRUSTED else None
        if piece.kind == "all_goals":
            rest = [await block([goal], inner[0]) for goal in goals]
            return None if None in rest else [goal for each in rest for goal in each or []]
        # Only a trusted script may stand with `sorry` for its inner blocks.
        blocks = piece.blocks if source in TRUSTED else ()
        sketch = text.between(Position(1, 0), piece.span[1])
        for start, stop in reversed(blocks):
            sketch = Edit(start, stop, "sorry").applied_to(sketch)
        whole = Text(sketch)
        edge = await step(
            goals[0], whole.block(piece.span[0], Position(len(whole.lines), len(whole.lines[-1])))
        )
        if edge is None:
            return None
        children = list(edge.children)
        for slot, script in zip(edge.run.slots, inner, strict=False):
            for count in slot.visits:
                await block(children[:count], script)
                children = children[count:]
        return children + goals[1:]

    await block([node], script)
    if node.proof is None and script not in node.edges:
        await step(node, script)
    return taken
