"""Reads the keyboard on POSIX, and rests meanwhile. Textual polls ten times a second."""

import os
import select
import time
from codecs import getincrementaldecoder
from functools import cached_property
from typing import override

from textual._xterm_parser import XTermParser
from textual.constants import ESCAPE_DELAY
from textual.drivers.linux_driver import LinuxDriver

_TICK_SECONDS = 0.02


class RestingDriver(LinuxDriver):
    @cached_property
    def _bell(self) -> tuple[int, int]:
        """A pipe: a byte in it ends the thread that reads the keys."""
        return os.pipe()

    @override
    def start_application_mode(self) -> None:
        while select.select([self._bell[0]], [], [], 0)[0]:
            os.read(self._bell[0], 64)
        super().start_application_mode()

    @override
    def disable_input(self) -> None:
        os.write(self._bell[1], b".")
        super().disable_input()

    @override
    def run_input_thread(self) -> None:
        parser, decode = XTermParser(), getincrementaldecoder("utf-8")("replace").decode
        # Only time tells Escape from the start of a sequence, so the parser is ticked for a while.
        tick_until = 0.0
        while True:
            wait = _TICK_SECONDS if time.monotonic() < tick_until else None
            ready, _, _ = select.select([self.fileno, self._bell[0]], [], [], wait)
            if self._bell[0] in ready:
                return
            if ready:
                if not (data := os.read(self.fileno, 4096)):
                    return
                # To the parser an empty text is the end, and half a character decodes to that.
                for event in parser.feed(text) if (text := decode(data)) else ():
                    self.process_message(event)
                tick_until = time.monotonic() + ESCAPE_DELAY + 1
            for event in parser.tick():
                self.process_message(event)
