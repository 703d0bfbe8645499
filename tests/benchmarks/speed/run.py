"""The rows, in the order of the table, and the command line."""

import argparse
import asyncio
import compileall
import inspect
import os
import sys
import tempfile
import time
import traceback
from pathlib import Path

from proofwalk import core, themes, tui

from . import commands, screen, search, store, suggestions, tactics
from .lab import Lab, command
from .table import Figure, machine, markdown

ROWS = {
    "tactics": tactics.tactics,
    "suggestions": suggestions.suggestions,
    "keys": screen.keys,
    "launch": screen.launch,
    "long": screen.long,
    "share": search.share,
    "list": commands.listing,
    "idle": screen.idle,
    "memory": search.memory,
    "imports": screen.imports,
    "hypotheses": screen.hypotheses,
    "holes": screen.holes,
    "commands": commands.on_files,
    "export": commands.export,
    "review": screen.review,
    "resume": screen.resume,
    "saving": store.saving,
    "kills": store.kills,
}


def main(about):
    given = _arguments(about)
    for package in (core, themes, tui):
        compileall.compile_dir(package.__path__[0], quiet=1)
    heading, figures, failed = machine(), [], False
    with tempfile.TemporaryDirectory() as folder:
        lab = Lab(Path(folder), given.small, given.repl, given.minutes)
        os.environ["PROOFWALK_HOME"] = folder
        command("setup")
        for name in given.only:
            # No row gains by the sessions or the remembered tactics of another.
            lab.new_home()
            began = time.perf_counter()
            try:
                found = ROWS[name](lab)
                figures += asyncio.run(found) if inspect.iscoroutine(found) else found
            except Exception:
                traceback.print_exc()
                figures.append(Figure(f"The row `{name}`", "failed"))
                failed = True
            print(f"{name}: {time.perf_counter() - began:.0f} s", file=sys.stderr)
    warning = " With `--small`, the figures only show that each row runs." * given.small
    print(f"{heading}{warning}\n\n{markdown(figures)}")
    return failed


def _arguments(about):
    parser = argparse.ArgumentParser("speed", description=about.strip().partition("\n")[0])
    add = parser.add_argument
    add("--repl", type=Path, metavar="PATH", help="leanprover-community/repl, built with this Lean")
    add("--only", default=",".join(ROWS), metavar="ROW,...", help=f"from {', '.join(ROWS)}")
    add("--minutes", type=float, metavar="M", help="of the memory row (10); 0 leaves it out")
    add("--small", action="store_true", help="tiny inputs, to see that each row runs")
    given = parser.parse_args()
    given.only = given.only.split(",")
    if unknown := [name for name in given.only if name not in ROWS]:
        parser.error(f"there is no row {unknown[0]}; choose from {', '.join(ROWS)}")
    if given.minutes is None:
        given.minutes = 0.05 if given.small else 10
    if given.repl:
        program = given.repl / ".lake/build/bin/repl" if given.repl.is_dir() else given.repl
        if not program.is_file():
            parser.error(f"there is no {program}; run `lake build` in repl's folder")
        given.repl = program.absolute()
    return given
