"""A language server that elaborates texts after a prefix, for one caller at a time."""

import asyncio
import contextlib
import time
from collections.abc import AsyncGenerator, Callable

from ...shielding import shielded
from .connection import Connection, Ended, Message
from .launch import WAYS, Launch

_LEAST_GRACE_SECONDS = 1.0


class Refused(Exception):
    """A request that gets an error for its answer."""


class Server:
    """It starts when first needed, and again after a tactic that would not stop."""

    def __init__(self, launch: Launch, header: str, on_end: Callable[[], None]) -> None:
        self._launch, self._header, self._on_end = launch, header, on_end
        self._connection: Connection | None = None
        self._lock = asyncio.Lock()
        self._stopping: asyncio.Task[None] | None = None
        self._prefix = self._done = ""
        """What this turn's texts start with, and what Lean is known to have elaborated."""
        self._restart_seconds = 0.0

    @contextlib.asynccontextmanager
    async def turn(self, prefix: str) -> AsyncGenerator[Server]:
        """Alone with Lean, once it has elaborated `prefix`. So a clock may start here."""
        async with self._lock:
            if self._stopping:
                await shielded(self._stopping)
            began = time.monotonic()
            self._connection = self._connection or await self._start()
            self._prefix = prefix
            if not self._done.startswith(prefix):
                self._done = ""
                await self._messages(self._connection.show(prefix), prefix)
            self._restart_seconds = min(30, self._restart_seconds + time.monotonic() - began)
            yield self

    async def elaborate(self, text: str) -> list[Message]:
        """The messages of `text` after the turn's prefix, with offsets into `text`."""
        assert self._connection
        whole, shift = self._prefix + text, len(self._prefix)
        self._done = self._prefix
        done = self._connection.show(whole)
        try:
            found = await self._messages(done, whole)
        except asyncio.CancelledError:
            self._stopping = asyncio.create_task(self._stop(self._connection, done))
            raise
        return [message.moved(-shift) for message in found if message.start >= shift]

    async def above(self) -> list[Message]:
        """The messages of the turn's prefix."""
        assert self._connection
        return await self._messages(self._connection.show(self._prefix), self._prefix)

    def kill(self) -> None:
        if self._connection:
            self._connection.kill()
        self._connection, self._done, self._restart_seconds = None, "", 0.0

    async def _messages(self, done: asyncio.Future[bool], text: str) -> list[Message]:
        assert self._connection
        try:
            found = await self._connection.messages(done, text)
        except Ended:
            self._on_end()
            raise
        self._done = text
        return found

    async def _stop(self, connection: Connection, done: asyncio.Future[bool]) -> None:
        """A new version asks the old one's tactic to stop, and the tactic need not listen."""
        grace = max(_LEAST_GRACE_SECONDS, self._restart_seconds)
        replaced = connection.show(self._prefix)
        await asyncio.wait([done, replaced], timeout=grace)
        if not (done.done() and replaced.done() and replaced.result()):
            self.kill()

    async def _start(self) -> Connection:
        with self._launch.lake() as lake:
            for way in WAYS:
                process = await self._launch.start(way, lake)
                with contextlib.suppress(Ended):
                    return await self._imported(process, waits=way[0] == "--server")
        self._on_end()
        raise Ended

    async def _imported(self, process: asyncio.subprocess.Process, waits: bool) -> Connection:
        connection = Connection(process, self._launch.path.as_uri())
        try:
            await connection.greet(waits)
            for message in await connection.messages(connection.show(self._header), self._header):
                if message.is_error:
                    raise Refused(message.text)
        except BaseException:
            connection.kill()
            raise
        self._done = self._header
        return connection
