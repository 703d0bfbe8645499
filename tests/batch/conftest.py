"""Holds a run at a known hole, so that a test can interrupt it there at any speed."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import msgspec
import psutil
import pytest

FLAGS = ("--sources", "automation", "--steps", "12", "--time", "100", "--tactic-time", "30")


def wait_for(holds, process=None):
    deadline = time.monotonic() + 120
    while not (found := holds()):
        assert time.monotonic() < deadline
        assert process is None or process.poll() is None, process.communicate()
        time.sleep(0.02)
    return found


class Gate:
    """
    A command that lets through the first Lean that meets it, as long as the text above stays as it
    was. Once a proof has moved it, Lean waits there until it is opened.
    """

    def __init__(self, folder):
        self._seen, self._shut, self._waiter = (folder / n for n in ("seen", "shut", "waiter"))
        seen, shut, waiter = (f'"{p.as_posix()}"' for p in (self._seen, self._shut, self._waiter))
        self._seen.mkdir()
        self.command = f"""\
macro "here%" : term => return Lean.quote ((← Lean.MonadRef.getRef).getPos?.getD 0).byteIdx
#eval show IO Unit from do
  if (← IO.getEnv "PASS_THE_GATE").isSome then return
  let pid := toString (← IO.Process.getPID)
  IO.FS.writeFile ({seen} ++ "/" ++ pid ++ "-" ++ toString here%) ""
  if (← System.FilePath.readDir {seen}).size > 1 then
    IO.FS.writeFile {waiter} pid
    while ← System.FilePath.pathExists {shut} do IO.sleep 20
"""

    def shut(self):
        self._waiter.write_text("")
        self._shut.touch()

    def reached(self, process=None):
        """The Lean that waits."""
        return psutil.Process(int(wait_for(self._waiter.read_text, process)))

    def open(self):
        self._shut.unlink()


@pytest.fixture
def flags():
    return FLAGS


@pytest.fixture(scope="session", name="wait_for")
def _wait_for():
    return wait_for


@pytest.fixture
def gate(tmp_path_factory):
    return Gate(tmp_path_factory.mktemp("gate"))


@pytest.fixture
def started(toolchain, tmp_path):
    """Starts the command with --json. `cores` is how many it takes the machine to have."""
    processes = []

    def start(*arguments, cores=None, env=None):
        program = [Path(sys.executable).with_name("proofwalk")]
        if cores:
            code = (
                "from proofwalk.core.batch import lanes\n"
                "from proofwalk.tui.commands.main import main\n"
                f"lanes.usable_cores = lambda: {cores}\nlanes.lanes_in = lambda *_: 100\nmain()"
            )
            program = [sys.executable, "-c", code]
        process = subprocess.Popen(
            [*program, *map(str, arguments), *FLAGS, "--json"],
            cwd=tmp_path,
            env=os.environ | (env or {}),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            # A shell's background job, as this run may be, hands down SIGINT ignored.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )

        def finish():
            out, process.said = process.communicate(timeout=120)
            assert "Traceback" not in process.said, process.said
            return [msgspec.json.decode(line) for line in out.splitlines()]

        process.finish = finish
        processes.append(process)
        return process

    yield start
    for process in processes:
        process.kill()
        process.wait()
