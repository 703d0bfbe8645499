"""The installed command on a real terminal."""

import fcntl
import os
import pty
import select
import struct
import subprocess
import sys
import termios
import time
from pathlib import Path

import pyte
import pytest

BOUND = "theorem t (a b c : Nat) : a + b = c → a ≤ c := by\n  sorry\n"


class Terminal:
    def __init__(self, *arguments):
        self.screen = pyte.Screen(80, 24)
        self._stream = pyte.ByteStream(self.screen)
        self._fd, other = pty.openpty()
        fcntl.ioctl(other, termios.TIOCSWINSZ, struct.pack("HHHH", 24, 80, 0, 0))
        self.output = b""
        self.process = subprocess.Popen(
            [Path(sys.executable).with_name("proofwalk"), *arguments],
            env=os.environ | {"TERM": "xterm-256color", "COLUMNS": "80", "LINES": "24"},
            stdin=other,
            stdout=other,
            stderr=other,
            start_new_session=True,
        )
        os.close(other)

    def send(self, text):
        os.write(self._fd, text.encode())

    def sees(self, text):
        deadline = time.monotonic() + 90
        while text not in (shown := "\n".join(self.screen.display)):
            assert self._read(deadline), f"Waited in vain for {text!r}:\n{shown}"

    def ends(self):
        deadline = time.monotonic() + 90
        while self._read(deadline):
            pass
        assert b"Traceback" not in self.output
        return self.process.wait(10)

    def close(self):
        self.process.kill()
        self.process.wait()
        os.close(self._fd)

    def _read(self, deadline):
        if not select.select([self._fd], [], [], max(0, deadline - time.monotonic()))[0]:
            return False
        try:
            data = os.read(self._fd, 65536)
        except OSError:
            return False
        self.output += data
        self._stream.feed(data)
        return bool(data)


@pytest.fixture
def terminal(toolchain):
    started = []

    def start(*arguments):
        started.append(Terminal(*arguments))
        return started[-1]

    yield start
    for each in started:
        each.close()


def test_a_proof_is_typed_in_one_burst_written_and_resumed(terminal, lean_file, plain_lean):
    path = lean_file(BOUND)
    first = terminal(path, "--sources", "automation")
    first.sees("⊢ a + b = c → a ≤ c")
    first.send("iintro h\rq?a")
    assert first.ends() == 0
    assert b"proofwalk resume 1" in first.output

    second = terminal("resume", "--sources", "automation")
    second.sees("h : a + b = c")
    second.send("irw [\\l h]\riomega\r")
    second.sees("✓ Proved.")
    second.send("wq")
    assert second.ends() == 0
    assert path.read_text().endswith("intro h\n  rw [← h]\n  omega\n")
    assert plain_lean(path) == []


def test_a_broken_model_is_a_notice_and_the_other_sources_go_on(terminal, lean_file, tmp_path):
    (model := tmp_path / "broken.gguf").write_bytes(b"not a model")
    app = terminal(lean_file(BOUND), "--model", model)
    app.sees("closes")
    app.sees("broken.gguf")
    app.sees("model broken ✗")
    app.send("\x03")
    assert app.ends() == 0


@pytest.mark.parametrize(
    ("source", "message"),
    [("def one := 1\n", b"has no hole."), (f"import Nowhere\n{BOUND}", b"has a bad import")],
)
def test_a_file_that_cannot_be_opened_gets_one_message(terminal, lean_file, source, message):
    app = terminal(lean_file(source))
    assert app.ends() == 2
    assert app.output.count(message) == 1


def test_a_wrong_call_is_refused_before_the_app_starts(proofwalk, lean_file):
    for arguments, message in (
        (["Missing.lean"], "Missing.lean: no such file."),
        ([lean_file(BOUND)], "The app needs a terminal."),
        (["resume"], "There is no session to resume."),
    ):
        done = proofwalk(*arguments)
        assert done.returncode == 2
        assert message in done.stderr
