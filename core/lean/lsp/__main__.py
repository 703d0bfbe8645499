"""
The request loop: `python -m ... LEAN MARK`, where `LEAN` is the path of `lean`.

`core/child.py` states the protocol, and `core/lean/wire.py` the replies. If Lean ends by itself,
so does this process, and the supervisor sees what it would see of the driver.
"""

import asyncio
import os
import sys
import threading

import msgspec

from ..wire import TIMEOUT
from .bridge import Bridge, Request
from .server import Refused


class Loop:
    def __init__(self, lean: str, mark: str) -> None:
        self._lean, self._mark = lean, mark
        self._bridge: Bridge | None = None
        self._running: dict[int, asyncio.Task[object]] = {}

    async def run(self) -> None:
        loop = asyncio.get_running_loop()

        def read() -> None:
            for line in sys.stdin.buffer:
                loop.call_soon_threadsafe(self._receive, line)
            loop.call_soon_threadsafe(self._end)

        threading.Thread(target=read, daemon=True).start()
        await asyncio.Event().wait()

    def _receive(self, line: bytes) -> None:
        try:
            request = msgspec.json.decode(line, type=Request)
        except msgspec.ValidationError as error:
            self._reply(msgspec.json.decode(line)["id"], "error", str(error))
            return
        if request.op != "cancel":
            task = self._running[request.id] = asyncio.create_task(self._answer(request))
            task.add_done_callback(lambda _: self._answered(request.id))
        elif task := self._running.get(request.id):
            task.cancel()

    async def _answer(self, request: Request) -> object:
        if request.op == "open":
            self._bridge = Bridge(self._lean, request, self._end)
            return await self._bridge.start()
        if self._bridge is None:
            raise Refused("no file is open")
        return await self._bridge.answer(request)

    def _answered(self, request: int) -> None:
        task = self._running.pop(request)
        if task.cancelled():
            self._reply(request, "error", "cancelled")
        elif (error := task.exception()) is None:
            self._reply(request, "ok", task.result())
        elif isinstance(error, TimeoutError):
            self._reply(request, "error", TIMEOUT)
        else:
            self._reply(request, "error", str(error) if isinstance(error, Refused) else repr(error))

    def _reply(self, request: int, verdict: str, body: object) -> None:
        head = f"{self._mark} {request} {verdict} ".encode()
        try:
            sys.stdout.buffer.write(head + msgspec.json.encode(body) + b"\n")
            sys.stdout.buffer.flush()
        except OSError:
            self._end()

    def _end(self) -> None:
        if self._bridge:
            self._bridge.kill()
        os._exit(0)


if __name__ == "__main__":
    asyncio.run(Loop(*sys.argv[1:]).run())
