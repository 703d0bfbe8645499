"""`prove`: searches holes, and shows or writes the proofs."""

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING

import click

from ..text.plain import counted
from . import options as o
from .building import ready
from .output import emit, indented, progress

if TYPE_CHECKING:
    from ...core.prover import Result


@click.command()
@o.targets
@click.option("--write", is_flag=True, help="Write the proofs, rather than show a diff.")
@o.together(o.batch, o.search)
def prove(
    targets: Sequence[str],
    write: bool,
    json: bool,
    jobs: int | None,
    ray: str | None,
    yes: bool,
    **flags: object,
) -> None:
    """Search every hole, in file order. An interrupted run resumes when it is started again."""
    from ...core.batch.proving import Proved, Proving
    from ...core.lean.holes import NoHole
    from .batch import Batch
    from .diffs import Diffs
    from .opening import files

    settings, chosen = o.settings(**flags, jobs=jobs), files(targets)
    batch, statuses = Batch("hole", settings, jobs, ray), Counter[str]()
    diffs = Diffs([target.path for target in chosen])

    def show(proved: Proved) -> None:
        result = proved.result
        statuses[result.status] += 1
        if json:
            emit(result)
        else:
            diffs.add(proved, _described(result, with_proof=proved.edit is None))

    with batch:
        run = Proving(chosen, settings, write, batch.meter)
        ready(run.unprepared(), yes)
        try:
            batch.run(len(run.files), run.run, show)
        finally:
            diffs.flush()
    found = statuses["proved"] + statuses["conditional"]
    counts = [f"{count} {status}" for status, count in statuses.items()]
    if run.written_before:
        counts.append(f"{run.written_before} written before the interruption")
    if counts:
        hint = "" if write or not found else ". Nothing was written: add --write for that."
        progress(", ".join(counts) + hint)
    batch.raise_failures()
    if not counts:
        raise NoHole(f"{', '.join(targets)}: no hole.")
    raise SystemExit(0 if found == statuses.total() else 1)


def _described(result: Result, with_proof: bool) -> str:
    head = f"{result.file}:{result.line}  {result.decl}  {result.status}"
    marks = ", kept" * result.kept + ", written" * result.written
    cost = f"({result.seconds:.1f} s, {counted(result.tactics_tried, 'tactic')}{marks})"
    texts = (result.proof if with_proof else "", result.message and f"-- {result.message}")
    details = [indented(text) for text in texts if text]
    return "\n".join([f"{head} {cost}", *details])
