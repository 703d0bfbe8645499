"""A child process that answers JSON requests, a line each, in any order.

Lean's driver, the bridge to Lean's language server and the model worker speak this protocol:

- A request is `{"id": N, "op": NAME, ...}`. `{"op": "cancel", "id": N}` asks that N end early.
- Each request gets one reply: `MARK N ok JSON`, or `MARK N error JSON-STRING`. The mark is the
  child's last argument. It is random, so nothing else that the child prints passes for a reply.
- The child exits as soon as its standard input closes, so it cannot outlive us.
"""

import asyncio
import contextlib
import itertools
import secrets
from collections.abc import Mapping, Sequence
from pathlib import Path

import msgspec
import psutil

_LAST_WORDS, _LAST_WORDS_SECONDS = 2000, 0.1


class ChildDied(Exception):
    """The child ended before it answered. The text is the end of its standard error."""


class ChildRefused(Exception):
    """The child answered a request with an error."""


def kill_family(pid: int) -> None:
    """End a process, and whatever it started, at once."""
    for process in _family(pid):
        with contextlib.suppress(psutil.Error):
            process.kill()


def private_bytes(process: psutil.Process) -> int:
    """Linux counts mapped files as `shared`, and Windows the rest as `private`."""
    info = process.memory_info()._asdict()
    if "shared" in info:
        return info["rss"] - info["shared"]
    return info.get("private") or process.memory_full_info().uss


def _family(pid: int, descendants: bool = True) -> list[psutil.Process]:
    try:
        process = psutil.Process(pid)
        return [process, *(process.children(recursive=True) if descendants else ())]
    except psutil.Error:
        return []


class Child(asyncio.SubprocessProtocol):
    def __init__(self) -> None:
        self._mark = secrets.token_hex(4).encode()
        self._ids = itertools.count(1)
        self._waiting: dict[int, asyncio.Future[bytes]] = {}
        self._partial = bytearray()
        self._stderr, self._stderr_is_open = b"", True
        self._transport: asyncio.SubprocessTransport
        self._ended = asyncio.Event()
        self.delegates = False
        """Its work is done by processes that it starts, so their memory counts as its own."""

    @classmethod
    async def start(
        cls, argv: Sequence[str], env: Mapping[str, str] | None = None, cwd: Path | None = None
    ) -> Child:
        child = cls()
        # In a session of its own, so that Ctrl+C reaches only us and we choose how the child ends.
        child._transport, _ = await asyncio.get_running_loop().subprocess_exec(
            lambda: child, *argv, child._mark.decode(), env=env, cwd=cwd, start_new_session=True
        )
        return child

    @property
    def pid(self) -> int:
        return self._transport.get_pid()

    @property
    def alive(self) -> bool:
        return self._transport.get_returncode() is None

    @property
    def busy(self) -> bool:
        return bool(self._waiting)

    def send(self, op: str, **fields: object) -> tuple[int, asyncio.Future[bytes]]:
        """Start a request. The future holds the reply's JSON, even after `cancel`."""
        request = next(self._ids)
        reply = asyncio.get_running_loop().create_future()
        # A reply that nobody waits for any more may fail unseen.
        reply.add_done_callback(lambda done: done.cancelled() or done.exception())
        if self.alive:
            self._waiting[request] = reply
            self._write({"id": request, "op": op, **fields})
        else:
            reply.set_exception(ChildDied(self._last_words()))
        return request, reply

    def cancel(self, request: int) -> None:
        if request in self._waiting and self.alive:
            self._write({"id": request, "op": "cancel"})

    async def ask[T](self, op: str, answer: type[T], **fields: object) -> T:
        """Send a request and decode its reply. Cancelling the caller cancels the request."""
        request, reply = self.send(op, **fields)
        try:
            return msgspec.json.decode(await reply, type=answer)
        except asyncio.CancelledError:
            self.cancel(request)
            raise

    def private_bytes(self) -> int:
        """Memory that is the child's own: mapped `.olean` and model files do not count."""
        total = 0
        for process in _family(self.pid, self.delegates):
            with contextlib.suppress(psutil.Error):
                total += private_bytes(process)
        return total

    def kill(self) -> None:
        """End the child, and whatever it started, at once."""
        if self.alive:
            kill_family(self.pid)

    async def close(self) -> None:
        self.kill()
        await self._ended.wait()

    def pipe_data_received(self, fd: int, data: bytes | str) -> None:
        assert isinstance(data, bytes)
        if fd == 2:
            self._stderr = (self._stderr + data)[-_LAST_WORDS:]
            return
        self._partial += data
        if b"\n" in data:
            *lines, self._partial = self._partial.split(b"\n")
            for line in lines:
                self._receive(bytes(line))

    def pipe_connection_lost(self, fd: int, exc: Exception | None) -> None:
        if fd == 2:
            self._stderr_is_open = False
            if not self.alive:
                self._end()

    def process_exited(self) -> None:
        """Its last words may still be in the pipe, which its own children can hold open."""
        if self._stderr_is_open:
            asyncio.get_running_loop().call_later(_LAST_WORDS_SECONDS, self._end)
        else:
            self._end()

    def _end(self) -> None:
        self._transport.close()
        waiting, self._waiting = self._waiting, {}
        for reply in waiting.values():
            if not reply.done():
                reply.set_exception(ChildDied(self._last_words()))
        self._ended.set()

    def _receive(self, line: bytes) -> None:
        _, marked, rest = line.partition(self._mark)
        if not marked:
            return
        request, verdict, body = rest.split(maxsplit=2)
        reply = self._waiting.pop(int(request), None)
        if reply is None or reply.done():
            return
        if verdict == b"ok":
            reply.set_result(body)
        else:
            reply.set_exception(ChildRefused(msgspec.json.decode(body, type=str)))

    def _write(self, message: object) -> None:
        stdin = self._transport.get_pipe_transport(0)
        assert isinstance(stdin, asyncio.WriteTransport)
        if not stdin.is_closing():
            stdin.write(msgspec.json.encode(message) + b"\n")

    def _last_words(self) -> str:
        return self._stderr.decode(errors="replace").strip()
