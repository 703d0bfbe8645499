"""
Times the app through a real terminal: `python tests/benchmarks/screen.py [--runs N]`.

A time ends when the text that answers the key has been written to the terminal.
"""

import argparse
import contextlib
import fcntl
import os
import pty
import select
import statistics
import struct
import subprocess
import sys
import tempfile
import termios
import time
from pathlib import Path

import psutil

SOURCE = """\
opaque f : Nat → Nat
theorem hard (xs : List Nat) (n : Nat) : f n = xs.length → f (n + 1) < (xs ++ xs).length := by
  sorry
"""
BACKSPACE = "\x7f"


class App:
    def __init__(self, folder: Path, columns: int, rows: int) -> None:
        (folder / "Hard.lean").write_text(SOURCE, encoding="utf-8")
        (folder / "config.toml").write_text("[ui]\nbackground_seconds = 2\n")
        self._fd, other = pty.openpty()
        fcntl.ioctl(other, termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, 0, 0))
        self.began = time.perf_counter()
        self.process = psutil.Popen(
            [Path(sys.executable).with_name("proofwalk"), "Hard.lean"],
            cwd=folder,
            env=os.environ | {"TERM": "xterm-256color", "PROOFWALK_HOME": str(folder)},
            stdin=other,
            stdout=other,
            stderr=other,
        )
        os.close(other)

    def wait_for(self, text: str) -> float:
        seen = b""
        while text.encode() not in seen:
            if not select.select([self._fd], [], [], 120)[0]:
                raise TimeoutError(f"The app never showed {text!r}.")
            seen = seen[-100:] + os.read(self._fd, 65536)
        return time.perf_counter()

    def answer(self, keys: str, text: str) -> float:
        began = time.perf_counter()
        os.write(self._fd, keys.encode())
        return self.wait_for(text) - began

    def rest(self, seconds: float, keys: str = "") -> None:
        os.write(self._fd, keys.encode())
        end = time.perf_counter() + seconds
        while (left := end - time.perf_counter()) > 0:
            if select.select([self._fd], [], [], left)[0]:
                os.read(self._fd, 65536)

    def cpu_seconds(self) -> float:
        family = [self.process, *self.process.children(recursive=True)]
        return sum(sum(member.cpu_times()[:2]) for member in family)

    def close(self) -> None:
        with contextlib.suppress(OSError):
            self.rest(10, "\x03")
        self.process.kill()
        self.process.wait()
        os.close(self._fd)


def measure(app: App) -> dict[str, list[float]]:
    frame = app.wait_for("proofwalk") - app.began
    goal = app.wait_for("Goal 1 of 1") - app.began
    app.wait_for("no proof found")
    app.rest(1)
    spent = app.cpu_seconds()
    app.rest(5)
    idle = (app.cpu_seconds() - spent) / 5
    accepts = []
    for _ in range(10):
        accepts.append(app.answer("\r", "~"))
        app.rest(0.5, "u")
        app.rest(0.2)
    app.answer("b", "searching")
    app.rest(0.3, "i")
    keys = []
    for _ in range(40):
        keys.append(app.answer("§", "§"))
        app.rest(0.1, BACKSPACE)
    return {"frame": [frame], "goal": [goal], "accept": accepts, "key": keys, "idle": [idle]}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--size", default="120x40", help="COLUMNSxROWS")
    arguments = parser.parse_args()
    subprocess.run([Path(sys.executable).with_name("proofwalk"), "setup"], check=True)
    load = os.getloadavg()[0]
    found: dict[str, list[float]] = {}
    for _ in range(arguments.runs):
        with tempfile.TemporaryDirectory() as folder:
            app = App(Path(folder), *map(int, arguments.size.split("x")))
            with contextlib.closing(app):
                for name, figures in measure(app).items():
                    found.setdefault(name, []).extend(figures)
    median = {name: statistics.median(figures) for name, figures in found.items()}
    slow_key = statistics.quantiles(found["key"], n=20)[-1]
    print(f"{arguments.size}, {os.cpu_count()} cores, load {load:.1f} at the start")
    print(f"launch to the first frame, median   {median['frame']:6.2f} s")
    print(f"launch to the first goal, median    {median['goal']:6.2f} s")
    print(f"accept to its goal, median          {median['accept'] * 1000:6.0f} ms")
    print(f"key during a search, median         {median['key'] * 1000:6.0f} ms")
    print(f"key during a search, 95th centile   {slow_key * 1000:6.0f} ms")
    print(f"idle, with Lean and the model       {median['idle'] * 100:6.1f} % of a core")


if __name__ == "__main__":
    main()
