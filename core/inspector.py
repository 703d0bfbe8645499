"""What a person may ask beside steps: other views of a goal, lemmas, a theorem's own proof."""

import asyncio
import re
import textwrap

from msgspec.structs import replace

from .binding import HoleGone
from .errors import ProofwalkError
from .lean.holes import holes_in
from .lean.playback import play
from .lean.source import replace_source
from .lemmas.view import LemmaView
from .proof.nodes import Edge, Node
from .proof.placement import Edit
from .proof.site import Hole, Position, Text
from .session import Session
from .suggest.context import Context
from .suggest.notebook import Notebook
from .workspace import Workspace

_SECONDS = 10.0


async def goals_with(session: Session, node: Node, options: dict[str, str]) -> tuple[str, ...]:
    """The node's goals under Lean's options, such as `{"pp.explicit": "true"}`."""
    runner = (await session.attached()).runner
    goals = await runner.inspect(
        node, "show", tuple[str, ...], _SECONDS, options=list(options.items())
    )
    if goals is None:
        raise ProofwalkError(
            f"Lean cannot print the goal with {', '.join(map(' '.join, options.items()))}."
        )
    return goals


async def hypothesis_roles(session: Session, node: Node) -> dict[str, str]:
    """`proof`, `data`, `instance` or `type`, by the name that the goal shows."""
    return {h.name: h.role for h in (await _context(session, node)).facts.hypotheses}


async def lemmas_named(session: Session, text: str, limit: int) -> list[str]:
    root = session.tree.top.children[0]
    return (await _all_lemmas(session, root, wait=True)).search(text, limit)


async def lemmas_for(session: Session, node: Node, limit: int) -> list[str]:
    context = await _context(session, node)
    view = await _all_lemmas(session, node, wait=False)
    return [premise.name for premise in view.premises(context.facts, limit)]


async def statement_of(session: Session, name: str) -> str | None:
    """Its signature, then its documentation. None if the hole cannot see such a name."""
    runner = (await session.attached()).runner
    return await runner.inspect(session.tree.top.children[0], "statement", str, _SECONDS, name=name)


async def lifted(session: Session, node: Node, name: str) -> str:
    """The goal as the header of a theorem."""
    text = await (await session.attached()).runner.inspect(node, "lift", str, _SECONDS)
    if text is None:
        raise ProofwalkError("Lean cannot state this goal as a lemma.")
    return f"theorem {name}{node.goal.aliased(text)}"


async def add_lemma(session: Session, header: str) -> Hole:
    """Write `header := by sorry` above the hole's declaration, if Lean takes it there."""
    workspace = session.workspace
    await workspace.refresh()
    await session.attached()
    if session.source != workspace.text:
        raise HoleGone(workspace.path)
    header = re.sub(r"\s*:=(\s*by)?(\s*sorry)?\s*$", "", header.strip())
    if not re.match(r"(@\[|private |protected |theorem |lemma )", header):
        header = f"theorem {header}"
    command, old = session.hole.command, workspace.text
    outline = await workspace.engine.outline(command)
    assert outline
    lines, line = Text(old).lines, outline.start.line
    # A comment that touches the declaration stays with it.
    while line > 1 and not outline.start.column and lines[line - 2].startswith("--"):
        line -= 1
    at = Position(line, outline.start.column)
    new = Edit(at, at, f"{header} := by\n  sorry\n\n{' ' * at.column}").applied_to(old)
    settings = replace(workspace.settings, sources=("automation",))
    async with await Workspace.open(
        workspace.path, settings, text=new, notebook=Notebook(None)
    ) as trial:
        errors = (await trial.engine.scan(command))[0].errors
        if errors or not await holes_in(trial.engine, command):
            raise ProofwalkError(
                f"Lean refuses the lemma: {errors[0].text if errors else 'it is no theorem'}"
            )
    replace_source(workspace.path, old, new)
    await workspace.refresh()
    return (await holes_in(workspace.engine, command))[-1]


async def own_proof(session: Session) -> list[Edge]:
    """For a finished theorem: put its author's steps into the tree, to be taken one by one."""
    runner, site = (await session.attached()).runner, session.hole.site
    if session.hole.hide is None:
        raise ProofwalkError("This hole has no proof of its own.")
    text = Text(session.source)
    script = text.block(site.start, site.stop)
    if site.kind != "tactic":
        opening = "exact" if site.kind == "term" else "exact fun"
        script = (
            f"{opening}\n{textwrap.indent(script, '  ')}"
            if "\n" in script
            else f"{opening} {script}"
        )
    seconds = runner.engine.limits.tactic_seconds
    return await play(runner, session.tree.top.children[0], script, seconds, "author", "person")


async def _all_lemmas(session: Session, node: Node, wait: bool) -> LemmaView:
    """A node's context may date from before the imports were indexed."""
    facts, advisor = (await _context(session, node)).facts, await session.attached()
    if wait:
        await asyncio.wait([advisor.resources.library.imported])
    return await advisor.contexts.lemmas(node, facts)


async def _context(session: Session, node: Node) -> Context:
    if context := await (await session.attached()).context(node):
        return context
    raise ProofwalkError("Lean cannot describe this goal in time.")
