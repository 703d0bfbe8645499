"""`dojo import` and `dojo export`."""

import sys
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

import click

from ...core.errors import ProofwalkError
from ..text.plain import counted
from . import options as o
from .output import emit, progress, say
from .waiting import wait_for

app = click.Group("dojo", help="Read and write LeanDojo Benchmark files.")

_MISSING_SHOWN = 10


@app.command("import")
@click.argument("benchmark", type=o.FILE, help="A Benchmark's JSON file, such as random/test.json.")
@click.argument("checkout", type=o.FILE, help="The folder of the repository that it came from.")
@o.together(o.out, o.json)
def import_(benchmark: Path, checkout: Path, out: Path | None, json: bool) -> None:
    """List a Benchmark's theorems as TARGETs, and remember their checkout. Nothing is run."""
    from ...core.dojo.benchmark import read_benchmark
    from ...core.dojo.importing import import_theorems

    if out and out.suffix in (".json", ".lean"):
        raise ProofwalkError(f"--out {out}: the list is plain text. Name a file like targets.txt.")
    imported = import_theorems(read_benchmark(benchmark), checkout)
    if out:
        out.write_text("".join(f"{target}\n" for target in imported.found), encoding="utf-8")
    for target, theorem in imported.found.items():
        if json:
            row = {"target": str(target), "file": str(target.path), "decl": target.decl}
            emit(row | {"tactics": len(theorem.traced_tactics)})
        elif not out:
            say(str(target))
    missing = imported.missing
    for line in (*imported.notices, *(f"Left out {each}" for each in missing[:_MISSING_SHOWN])):
        progress(line)
    tactics = sum(len(theorem.traced_tactics) for theorem in imported.found.values())
    left = f"; {len(missing):,} left out" if missing else ""
    progress(f"Imported {_count(len(imported.found), tactics)}{left}.")


@app.command()
@click.argument(
    "ids", metavar="[ID]...", type=int, nargs=-1, help="By default, every proved session."
)
@o.together(o.out, o.engine)
def export(ids: Sequence[int], out: Path | None, engine: str | None) -> None:
    """Write proved sessions as a Benchmark file, with the state before and after each tactic."""
    from ...core.dojo.benchmark import encoded
    from ...core.dojo.exporting import exported, proved_sessions
    from ...core.store.store import Store

    if out and out.suffix == ".lean":
        raise ProofwalkError(f"--out {out}: the export is JSON. Name a file like proofs.json.")
    with closing(Store()) as store:
        sessions = proved_sessions(store, [*ids])
    left_out: list[str] = []

    def report(line: str) -> None:
        left_out.append(line)
        progress(line)

    theorems = wait_for(exported(sessions, o.settings(engine=engine), report))
    if not theorems:
        raise ProofwalkError("No session could be exported, so nothing was written.")
    if out:
        out.write_bytes(encoded(theorems))
    else:
        sys.stdout.buffer.write(encoded(theorems))
    progress(f"Exported {_count(len(theorems), sum(len(t.traced_tactics) for t in theorems))}.")
    raise SystemExit(1 if ids and left_out else 0)


def _count(theorems: int, tactics: int) -> str:
    return f"{counted(theorems, 'theorem')} with {counted(tactics, 'traced tactic')}"
