"""The finished proofs that `learn` and `train` are given: Lean files and Benchmarks."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from ...core.errors import ProofwalkError
from . import options as o
from .output import progress
from .waiting import wait_for

if TYPE_CHECKING:
    from ...core.corpus.files import TracedFile
    from ...core.dojo.benchmark import TracedTheorem


def parted(targets: Sequence[str]) -> tuple[list[TracedTheorem], list[str]]:
    """The theorems of the Benchmark files among the targets, and the other targets."""
    from ...core.dojo.benchmark import is_benchmark, read_benchmark

    benchmarks = dict.fromkeys(filter(is_benchmark, targets))
    theorems = [theorem for target in benchmarks for theorem in read_benchmark(Path(target))]
    return theorems, [target for target in targets if target not in benchmarks]


def traced_files(targets: Sequence[str], jobs: int | None, library: bool) -> list[TracedFile]:
    from ...core.corpus.files import toolchain_files, trace_files
    from ...core.dojo.benchmark import is_benchmark
    from ...core.lean.project.toolchain import find_toolchain
    from .opening import files

    if benchmark := next(filter(is_benchmark, targets), None):
        raise ProofwalkError(f"{benchmark}: this command needs Lean files, not a Benchmark.")
    paths = [target.path.absolute() for target in files(targets)]
    toolchain = find_toolchain(paths[0].parent if paths else Path.cwd())
    traced = wait_for(
        trace_files(
            [*(toolchain_files(toolchain) if library else ()), *paths],
            toolchain,
            o.settings(jobs=jobs).jobs,
            progress,
        )
    )
    if not any(file.trace.proofs for file in traced):
        raise ProofwalkError("There is no finished proof there to learn from.")
    return traced
