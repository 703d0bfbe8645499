"""The installed command on a pseudo-terminal, for the tests and for the speed benchmark."""

import fcntl
import os
import pty
import re
import select
import struct
import subprocess
import sys
import termios
import time
from collections import deque
from pathlib import Path

import pyte

PROOFWALK = Path(sys.executable).with_name("proofwalk")
PATIENCE = 120

_ESCAPE = re.compile(rb"\x1b\[[\d;?]*[a-zA-Z]")


class Terminal:
    """Output is stamped as it arrives and emulated later, so the emulator's time is in no time."""

    def __init__(self, *arguments, size=(80, 24)):
        columns, rows = size
        self._screen = pyte.Screen(columns, rows)
        self._stream = pyte.ByteStream(self._screen)
        self._unseen = deque()
        self._fd, other = pty.openpty()
        fcntl.ioctl(other, termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, 0, 0))
        self.output = bytearray()
        self._has_ended = False
        self.began = self._drawn = time.perf_counter()
        self.process = subprocess.Popen(
            [PROOFWALK, *map(str, arguments)],
            env=os.environ
            | {"TERM": "xterm-256color", "COLUMNS": str(columns), "LINES": str(rows)},
            stdin=other,
            stdout=other,
            stderr=other,
            start_new_session=True,
        )
        os.close(other)

    def send(self, keys):
        os.write(self._fd, keys.encode())

    def shown(self):
        while self._unseen:
            self._emulate()
        return self._text()

    def sees(self, text, above="\0"):
        """Waits for the text, before the first `above`. Returns the seconds from launch to it."""
        deadline = time.perf_counter() + PATIENCE
        while text not in self._text().partition(above)[0]:
            if not self._unseen:
                in_time = time.perf_counter() < deadline and not self._has_ended
                assert in_time, f"Waited in vain for {text!r}:\n{self._text()}"
                self._read(0.5, text)
            if self._unseen:
                self._emulate()
        return self._drawn - self.began

    def answers(self, keys, text, above="\0"):
        """The seconds from the keys to a text that was not there before them."""
        self._read(0)
        assert text not in self.shown().partition(above)[0], f"{text!r} is there:\n{self._text()}"
        sent = time.perf_counter() - self.began
        self.send(keys)
        return self.sees(text, above) - sent

    def loses(self, keys, text, above="\0"):
        """Types, and waits for the text to go."""
        self.send(keys)
        deadline = time.perf_counter() + PATIENCE
        while text in self.shown().partition(above)[0]:
            assert time.perf_counter() < deadline, f"{text!r} stays:\n{self._text()}"
            self._read(0.05)

    def rest(self, seconds):
        self._read(seconds)

    def ends(self):
        self._read(PATIENCE)
        assert b"Traceback" not in self.output
        return self.process.wait(10)

    def close(self):
        self.process.kill()
        self.process.wait()
        os.close(self._fd)

    def _text(self):
        rows, columns = range(self._screen.lines), range(self._screen.columns)
        lines = (self._screen.buffer[row] for row in rows)
        return "\n".join("".join([line[column].data for column in columns]) for line in lines)

    def _emulate(self):
        self._drawn, data = self._unseen.popleft()
        self._stream.feed(data)

    def _read(self, seconds, wanted=None):
        """For so long, or until the text has gone by."""
        deadline = time.perf_counter() + seconds
        while not self._has_ended:
            if not select.select([self._fd], [], [], max(0, deadline - time.perf_counter()))[0]:
                return
            try:
                data = os.read(self._fd, 65536)
            except OSError:
                data = b""
            self._unseen.append((time.perf_counter(), data))
            self._has_ended = not data
            self.output += data
            if wanted and wanted.encode() in _ESCAPE.sub(b"", self.output[-len(data) - 1000 :]):
                return
