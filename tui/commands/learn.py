"""`learn`: fills the notebook of the `memory` source."""

from collections.abc import Sequence

import click

from ...core.errors import ProofwalkError
from . import options as o
from .building import ready
from .corpus import parted, traced_files
from .output import progress, say
from .waiting import wait_for


@click.command()
@o.together(o.targets, o.jobs, o.yes)
def learn(targets: Sequence[str], jobs: int | None, yes: bool) -> None:
    """Index a project's own proofs, or a LeanDojo Benchmark's .json, for the `memory` source."""
    from ...core.corpus.steps import entries_of
    from ...core.dojo.memory import located, traced_entries
    from ...core.lean.target import Target
    from ...core.workspace import own_notebook

    theorems, others = parted(targets)
    files = located(theorems) if theorems else {}
    ready([*map(Target, files), *map(Target.parse, others)], yes)
    entries = list(entries_of(traced_files(others, jobs, False))) if others else []
    if files:
        entries += wait_for(traced_entries(files, o.settings(jobs=jobs), progress))
        if not entries:
            raise ProofwalkError("None of the traced tactics could be learned.")
    own_notebook().add(entries)
    say(f"Learned {len(entries):,} steps.")
