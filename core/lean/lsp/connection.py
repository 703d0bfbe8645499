"""The protocol, for one document: give Lean a text, and get the messages of that very text."""

import asyncio
import contextlib
import itertools
import os
import time
from dataclasses import dataclass

import msgspec

from ...child import kill_family
from ...shielding import shielded

_LATE_SECONDS = 10.0
_ERROR = 1


class Ended(Exception):
    """Lean ended, or stopped answering as a language server does."""


@dataclass(frozen=True)
class Message:
    start: int
    stop: int
    is_error: bool
    text: str

    def moved(self, by: int) -> Message:
        return Message(self.start + by, self.stop + by, self.is_error, self.text)


class _Place(msgspec.Struct):
    line: int
    character: int


class _Range(msgspec.Struct):
    start: _Place
    end: _Place


class _Diagnostic(msgspec.Struct, rename="camel"):
    range: _Range
    message: str
    full_range: _Range | None = None
    severity: int | None = None


class _Version(msgspec.Struct):
    version: int | None = None


class _Published(msgspec.Struct):
    diagnostics: list[_Diagnostic]


class _Incoming(msgspec.Struct):
    id: int | str | None = None
    method: str | None = None
    params: msgspec.Raw = msgspec.Raw(b"{}")
    error: object = None


class Connection:
    def __init__(self, process: asyncio.subprocess.Process, uri: str) -> None:
        self._process, self._uri = process, uri
        self._ids, self._version = itertools.count(1), 0
        self._waiting: dict[int | str | None, asyncio.Future[bool]] = {}
        self._published: bytes | None = None
        """The latest diagnostics of the current version, and never those of another."""
        self._reader = asyncio.create_task(self._read())

    async def greet(self, waits: bool) -> None:
        """A worker neither answers `initialize` nor expects `initialized`."""
        answer = self._request("initialize", processId=os.getpid(), rootUri=None, capabilities={})
        if waits:
            await answer
            self._send(method="initialized", params={})

    def show(self, text: str) -> asyncio.Future[bool]:
        """The future ends when Lean is done with this version, even if another has replaced it."""
        self._version, self._published = self._version + 1, None
        document = {"uri": self._uri, "version": self._version}
        if self._version == 1:
            opened = document | {"languageId": "lean4", "text": text}
            params = {"textDocument": opened, "dependencyBuildMode": "never"}
            self._send(method="textDocument/didOpen", params=params)
        else:
            params = {"textDocument": document, "contentChanges": [{"text": text}]}
            self._send(method="textDocument/didChange", params=params)
        return self._request("textDocument/waitForDiagnostics", **document)

    async def messages(self, done: asyncio.Future[bool], text: str) -> list[Message]:
        """Of the version shown last, whose future and text these are."""
        if not await shielded(done):
            raise Ended
        deadline = time.monotonic() + _LATE_SECONDS
        while self._published is None:
            if self._reader.done() or time.monotonic() > deadline:
                raise Ended
            await asyncio.sleep(0.005)
        lines = text.split("\n")
        starts = [0, *itertools.accumulate(len(line) + 1 for line in lines)]

        def offset(place: _Place) -> int:
            if place.line >= len(lines):
                return len(text)
            units = lines[place.line].encode("utf-16-le")[: 2 * place.character]
            return starts[place.line] + len(units.decode("utf-16-le", "ignore"))

        return [
            Message(offset(span.start), offset(span.end), d.severity in (_ERROR, None), d.message)
            for d in msgspec.json.decode(self._published, type=_Published).diagnostics
            for span in [d.full_range or d.range]
        ]

    def kill(self) -> None:
        if self._process.returncode is None:
            kill_family(self._process.pid)

    def _request(self, method: str, **params: object) -> asyncio.Future[bool]:
        request = next(self._ids)
        answer = self._waiting[request] = asyncio.get_running_loop().create_future()
        self._send(id=request, method=method, params=params)
        if self._reader.done():
            answer.set_result(False)
        return answer

    def _send(self, **message: object) -> None:
        assert self._process.stdin
        body = msgspec.json.encode({"jsonrpc": "2.0", **message})
        if not self._process.stdin.is_closing():
            self._process.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))

    async def _read(self) -> None:
        stream, decoder = self._process.stdout, msgspec.json.Decoder(_Incoming)
        assert stream
        # Lean's own requests go unanswered: it waits for none of them.
        with contextlib.suppress(EOFError, ValueError, IndexError, asyncio.LimitOverrunError):
            while True:
                head = (await stream.readuntil(b"\r\n\r\n")).lower()
                size = int(head.rpartition(b"content-length:")[2].split()[0])
                message = decoder.decode(await stream.readexactly(size))
                if message.method == "textDocument/publishDiagnostics":
                    if msgspec.json.decode(message.params, type=_Version).version == self._version:
                        self._published = bytes(message.params)
                elif message.method is None:
                    answer = self._waiting.pop(message.id, None)
                    if answer and not answer.done():
                        answer.set_result(message.error is None)
        for answer in self._waiting.values():
            if not answer.done():
                answer.set_result(False)
