"""What the rows share: the inputs, each made once, and the means to time a process."""

import contextlib
import os
import shutil
import subprocess
import tempfile
import time
from functools import cached_property
from pathlib import Path

import psutil

from proofwalk.core.lean.project.toolchain import find_toolchain
from proofwalk.core.store.store import Store

from ...tui.terminal import PROOFWALK
from . import files, proofs, sessions


class Lab:
    def __init__(self, folder, small, repl, minutes):
        self.folder, self.repl, self.minutes = folder, repl, minutes
        self.toolchain = find_toolchain(folder)
        self.runs = 1 if small else 3
        self.lines, self.hypotheses = (300, 20) if small else (4000, 100)
        self.holes, self.nodes, self.sessions = (20, 2000, 50) if small else (500, 100_000, 1000)
        self._small = small

    def sized(self, full, small):
        return small if self._small else full

    def new_home(self, config=""):
        home = Path(tempfile.mkdtemp(dir=self.folder))
        (home / "config.toml").write_text(config)
        os.environ["PROOFWALK_HOME"] = str(home)
        return home

    def write(self, name, text):
        (path := self.folder / f"{name}.lean").write_text(text, encoding="utf-8")
        return path

    @cached_property
    def short_file(self):
        return self.write("Short", files.SHORT)

    @cached_property
    def hard_file(self):
        return self.write("Hard", files.HARD)

    @cached_property
    def importing_file(self):
        return self.write("Importing", f"import Lean\n\n{files.SHORT}")

    @cached_property
    def long_file(self):
        return self.write("Long", proofs.long(self.lines))

    @property
    def last_hole(self):
        return f"{self.long_file}:{len(self.long_file.read_text('utf-8').splitlines())}"

    @cached_property
    def wide_file(self):
        return self.write("Wide", files.wide(self.hypotheses))

    @cached_property
    def holey_file(self):
        return self.write("Holey", files.holey(self.holes))

    def large_session(self):
        """Puts it in the store as session 1. It stands at the hole of `hard_file`."""
        shutil.copy(self._large_store, os.environ["PROOFWALK_HOME"])
        return 1

    def many_sessions(self):
        with contextlib.closing(Store()) as store:
            for saved in sessions.many(self.sessions, self.write):
                store.add(saved)

    def plain_lean(self, path):
        return timed(self.toolchain.program("lean"), path)

    @cached_property
    def _large_store(self):
        path = self.folder / "sessions.sqlite"
        with contextlib.closing(Store(path)) as store:
            store.add(sessions.large(self.hard_file, self.nodes))
        return path


def timed(*arguments, statuses=(0,)):
    began = time.perf_counter()
    done = subprocess.run(
        list(map(str, arguments)), stdin=subprocess.DEVNULL, capture_output=True, check=False
    )
    seconds = time.perf_counter() - began
    assert done.returncode in statuses, (done.stdout[-2000:] + done.stderr).decode(errors="replace")
    return seconds


def command(*arguments, statuses=(0,)):
    return timed(PROOFWALK, *arguments, statuses=statuses)


def family_total(pid, measure, but=None):
    """The sum of a measure over a process and all that it has started."""
    total, head = 0, psutil.Process(pid)
    for member in (head, *head.children(recursive=True)):
        with contextlib.suppress(psutil.NoSuchProcess):
            total += measure(member) if member.pid != but else 0
    return total


def cpu_seconds(process):
    """With those of its children that have ended."""
    return sum(process.cpu_times()[:4])
