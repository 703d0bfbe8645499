"""The model's process. It answers one request at a time, in the order of their coming."""

import os
import queue
import sys
import threading
import traceback

import msgspec

from ..errors import ProofwalkError
from . import wire
from .backend import Backend
from .complete import complete
from .judge import rate, vote
from .locate import is_url, locate
from .settings import ModelSettings


class Worker:
    _settings: ModelSettings
    _backend: Backend

    def __init__(self, mark: str) -> None:
        self._mark = mark.encode()
        self._queue: queue.SimpleQueue[tuple[int, bytes]] = queue.SimpleQueue()
        self._wanted: set[int] = set()
        self._lemmas: dict[int, list[str]] = {}

    def listen(self) -> None:
        """On a thread of its own, so that a cancel or the end of input is seen in mid-decode."""
        try:
            for line in sys.stdin.buffer:
                header = msgspec.json.decode(line, type=wire.Header)
                if header.op == "cancel":
                    self._wanted.discard(header.id)
                else:
                    self._wanted.add(header.id)
                    self._queue.put((header.id, line))
        finally:
            os._exit(0)

    def serve(self) -> None:
        while True:
            number, line = self._queue.get()
            try:
                request: wire.Request = msgspec.json.decode(line, type=wire.Request)
                verdict, body = b"ok", self._answer(request)
            except (ProofwalkError, msgspec.ValidationError) as error:
                verdict, body = b"error", str(error)
            self._wanted.discard(number)
            reply = b"%b %d %b %b\n" % (self._mark, number, verdict, msgspec.json.encode(body))
            sys.stdout.buffer.write(reply)
            sys.stdout.buffer.flush()

    def _answer(self, request: wire.Request) -> object:
        def check() -> None:
            if request.id not in self._wanted:
                raise ProofwalkError("The request was cancelled.")

        check()
        match request:
            case wire.Load(settings=settings):
                self._settings, self._backend = settings, _open(settings)
                form = self._backend.form
                has_beam = settings.sampling == "beam" and not is_url(settings.name)
                steerable = has_beam and form.compact and not form.whole_proofs
                return wire.Loaded(form.whole_proofs, self._backend.chats, steerable)
            case wire.Keep(slot=slot, names=names):
                self._lemmas[slot] = sorted(names)
                return None
            case wire.Complete(query=query, k=k, seed=seed, scope=scope, slots=slots):
                if scope:
                    scope = msgspec.structs.replace(scope, lemmas=[self._lemmas[s] for s in slots])
                return complete(self._backend, self._settings, query, k, seed, check, scope)
            case wire.Rate(goal=goal):
                return rate(self._backend, goal, check)
            case wire.Vote(goals=goals):
                return vote(self._backend, goals, check)


def _open(settings: ModelSettings) -> Backend:
    """Each backend is imported only when it is used, as a quick start is mostly imports."""
    if is_url(settings.name):
        from .server import ServerBackend

        return ServerBackend(settings)
    path = locate(settings.name)
    from .local import LocalBackend

    return LocalBackend(path, settings)


if __name__ == "__main__":
    worker = Worker(sys.argv[-1])
    threading.Thread(target=worker.listen, daemon=True).start()
    try:
        worker.serve()
    except BaseException:
        # An orderly exit would abort on the lock that the listening thread holds on stdin.
        traceback.print_exc()
        os._exit(1)
