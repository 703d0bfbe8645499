"""A worker behind two requests, for another process to drive. Run as a module, it is a `Child`."""

import asyncio
import gc
import os
import sys
import threading
import traceback
from collections.abc import AsyncGenerator

import msgspec

from . import wire
from .worker import Worker


class Server:
    def __init__(self, is_node: bool) -> None:
        # A search makes objects by the million and few cycles.
        gc.set_threshold(50_000, 20, 20)
        self._worker = Worker(is_node)
        self._events: AsyncGenerator[wire.Event] | None = None
        self._turn = asyncio.Lock()

    async def start(self, job: bytes) -> bytes:
        """In the place of the job before. Answers as `next` does."""
        async with self._turn:
            if self._events:
                await self._events.aclose()
            self._events = self._worker.run(msgspec.json.Decoder(wire.Job).decode(job))
        return await self.next()

    async def next(self) -> bytes:
        """An event's JSON, or `null` once the job is done."""
        async with self._turn:
            assert self._events
            return msgspec.json.encode(await anext(self._events, None))


class _Request(msgspec.Struct):
    id: int
    op: str
    job: msgspec.Raw = msgspec.Raw()


async def _serve(mark: bytes) -> None:
    server, requests = Server(is_node=False), asyncio.Queue[bytes]()
    loop = asyncio.get_running_loop()

    def listen() -> None:
        for line in sys.stdin.buffer:
            loop.call_soon_threadsafe(requests.put_nowait, line)
        # Lean and the model end by themselves, as their own input closes.
        os._exit(0)

    threading.Thread(target=listen, daemon=True).start()
    while True:
        request = msgspec.json.decode(await requests.get(), type=_Request)
        if request.op != "cancel":
            starts = request.op == "start"
            reply = await (server.start(bytes(request.job)) if starts else server.next())
            sys.stdout.buffer.write(b"%b %d ok %b\n" % (mark, request.id, reply))
            sys.stdout.buffer.flush()


if __name__ == "__main__":
    try:
        asyncio.run(_serve(sys.argv[-1].encode()))
    except BaseException:
        # An orderly exit would abort on the lock that the listening thread holds on stdin.
        traceback.print_exc()
        os._exit(1)
