"""`check` and `suggest`: try tactics at one hole, and never write."""

from collections.abc import Sequence
from time import monotonic
from typing import TYPE_CHECKING

import click

from ...core.errors import ProofwalkError
from ..text.plain import counted
from . import options as o
from .building import ready
from .output import emit, indented, progress, say
from .waiting import wait_for

if TYPE_CHECKING:
    from ...core.proof.changes import Verdict
    from ...core.session import Session


_INDEX_SECONDS = 3


@click.command()
@o.target
@click.argument("tactics", metavar="TACTIC...", nargs=-1, required=True)
@o.together(o.json, o.yes, o.tactic_time, o.engine, o.jobs)
def check(target: str, tactics: Sequence[str], json: bool, yes: bool, **flags: object) -> None:
    """Apply each tactic to the first open goal. With no goal left, run the final check."""
    from .opening import files, first_session

    settings = o.settings(**flags, sources="automation")
    ready(files([target]), yes)

    async def run() -> tuple[Verdict, list[str]]:
        async with first_session(target, settings) as session:
            verdict = await _apply_all(session, tactics)
            return verdict, session.goals

    verdict, goals = wait_for(run())
    if json:
        fields = {
            "status": verdict.status,
            "goals": goals,
            "message": verdict.message,
            "axioms": verdict.axioms,
        }
        emit(fields | {"unfinished": verdict.unfinished, "proof": verdict.proof or None})
    else:
        say("\n\n".join([f"{verdict.status}: {verdict.message}".removesuffix(": "), *goals]))
    raise SystemExit(0 if verdict.accepted else 1)


@click.command()
@o.target
@click.option("--after", metavar="TACTIC", multiple=True, help="Apply this first. May be repeated.")
@click.option("--prefix", metavar="TEXT", default="", help="Only tactics that start with this.")
@click.option(
    "-n",
    "count",
    type=click.IntRange(1),
    default=10,
    metavar="N",
    help="How many to print. Default: 10.",
)
@o.together(
    o.json, o.yes, o.time, o.steps, o.tactic_time, o.sources, o.model, o.engine, o.jobs, o.seed
)
def suggest(
    target: str,
    after: Sequence[str],
    prefix: str,
    count: int,
    json: bool,
    yes: bool,
    **flags: object,
) -> None:
    """Print the best tactics for the first open goal. Lean has run each one."""
    import asyncio

    from ...core.events import Event
    from ...core.proof.changes import EdgeAdded
    from .opening import files, first_session

    settings = o.settings(**flags)
    ready(files([target]), yes)

    async def run() -> bool:
        async with first_session(target, settings, warm=True) as session:
            verdict = await _apply_all(session, after)
            if verdict.status != "open":
                raise ProofwalkError(
                    f"--after leaves no goal to work on. {verdict.message}".strip()
                )
            await asyncio.wait(
                [session.workspace.resources.library.imported], timeout=_INDEX_SECONDS
            )
            began, checked = monotonic(), dict[str, float]()

            def stamp(event: Event) -> None:
                if isinstance(event, EdgeAdded):
                    checked[event.tactic] = round(1000 * (monotonic() - began), 1)

            session.listeners.append(stamp)
            found = (await session.suggest(session.tree.open_nodes()[0], prefix))[:count]
        for rank, (edge, score) in enumerate(found, 1):
            if json:
                fields = {"tactic": edge.tactic, "source": edge.run.source, "score": score}
                emit(fields | {"goals": edge.goals, "ms": checked.get(edge.tactic, 0)})
            else:
                outcome = counted(len(edge.goals), "goal") if edge.goals else "closes"
                tactic = indented(edge.tactic, 33).lstrip()
                say(f"{rank:2}  {outcome:8} {score:.2f}  {edge.run.source:12}  {tactic}")
        return bool(found)

    if not wait_for(run()):
        progress("No suggestion worked on this goal.")


async def _apply_all(session: Session, tactics: Sequence[str]) -> Verdict:
    from ...core.proof.changes import Verdict

    for tactic in tactics:
        if not (nodes := session.tree.open_nodes()):
            return Verdict("error", f"no goal is left for `{tactic}`")
        edge = await session.apply(tactic, nodes[0])
        if session.tree.verdict.status in ("error", "limit"):
            return session.tree.verdict
        if not edge.usable:
            return Verdict("limit" if edge.status == "limit" else "error", edge.message)
    return session.tree.verdict
