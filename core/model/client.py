"""The model as the rest of proofwalk sees it. llama.cpp itself runs in a child process."""

import asyncio
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from ..child import Child, ChildDied, ChildRefused
from ..errors import ProofwalkError
from .query import Completion, Query, Scope
from .settings import ModelSettings
from .wire import Loaded

_SLOTS = 6


class Model:
    """Every method that asks the model raises ProofwalkError where it cannot answer."""

    def __init__(self, settings: ModelSettings) -> None:
        self._settings = settings
        self._child: Child | None = None
        self._loading: asyncio.Task[Child] | None = None
        self._kept: dict[int, Sequence[str]] = {}
        """The lists of lemmas in the worker's slots, the longest unused first."""
        self.name = Path(settings.name).stem if settings.name.endswith(".gguf") else settings.name
        self.whole_proofs = False
        """Whether a completion is a whole proof. Known once the model has started."""
        self.chats = False
        """Whether it can `rate` and `vote`. Known once the model has started."""
        self.steerable = False
        """Whether it keeps to a scope and to a query's openings. Known once it has started."""

    @property
    def pid(self) -> int | None:
        return self._child.pid if self._child and self._child.alive else None

    async def start(self) -> None:
        await self._ready()

    async def complete(
        self, query: Query, k: int = 16, seed: int = 0, scope: Scope | None = None
    ) -> list[Completion]:
        """At most `k` distinct tactics, the most probable first.

        A model of the bundled format names no lemma that is outside the `scope`.
        """
        if k < 1:
            return []
        return await self._ask("complete", list[Completion], scope, query=query, k=k, seed=seed)

    async def rate(self, goal: str) -> float:
        """A chat model's belief, from 0 to 1, that the goal can be proved."""
        return await self._ask("rate", float, goal=goal)

    async def vote(self, goals: Sequence[str]) -> list[float]:
        """Each goal's share of a chat model's vote for the easiest to prove. They sum to 1."""
        return await self._ask("vote", list[float], goals=list(goals))

    async def close(self) -> None:
        loading, self._loading = self._loading, None
        if loading:
            loading.cancel()
            await asyncio.wait([loading])
        if self._child:
            await self._child.close()

    async def _ask[T](
        self,
        op: str,
        answer: type[T],
        scope: Scope | None = None,
        retry: bool = True,
        **fields: object,
    ) -> T:
        child = await self._ready()
        scoped: dict[str, object] = {}
        # Nothing is awaited from here to the request, so no other takes these slots before it.
        if scope and self.steerable:
            slots = [self._slot(child, names) for names in scope.lemmas]
            scoped = {"scope": replace(scope, lemmas=()), "slots": slots}
        try:
            return await child.ask(op, answer, **fields, **scoped)
        except ChildRefused as error:
            raise ProofwalkError(str(error)) from None
        except ChildDied as error:
            # After `close`, a new worker would be left running.
            if retry and self._loading:
                return await self._ask(op, answer, scope, retry=False, **fields)
            raise self._stopped(error) from None

    def _slot(self, child: Child, names: Sequence[str]) -> int:
        """A list is sent only once: Mathlib's has hundreds of thousands of names."""
        kept = self._kept
        slot = next((slot for slot in kept if kept[slot] is names), None)
        if slot is None:
            slot = len(kept) if len(kept) < _SLOTS else next(iter(kept))
            child.send("keep", slot=slot, names=names)
        kept.pop(slot, None)
        kept[slot] = names
        return slot

    async def _ready(self) -> Child:
        if self._loading is None or (self._loading.done() and self.pid is None):
            self._loading = asyncio.create_task(self._load())
            self._loading.add_done_callback(lambda done: done.cancelled() or done.exception())
        loading = self._loading
        # Unlike a plain await, this leaves a slow load running when one caller is cancelled.
        await asyncio.wait([loading])
        if loading.cancelled():
            raise ProofwalkError(f"The model {self.name} was closed.")
        return loading.result()

    async def _load(self) -> Child:
        # numpy's BLAS would start a spinning thread a core, and nothing here uses it.
        env = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
        argv = [sys.executable, "-P", "-m", f"{__package__}.worker"]
        self._child = child = await Child.start(argv, env)
        try:
            loaded = await child.ask("load", Loaded, settings=self._settings)
        except ChildDied as error:
            raise self._stopped(error) from None
        except ChildRefused as error:
            await child.close()
            raise ProofwalkError(str(error)) from None
        self.whole_proofs, self.chats = loaded.whole_proofs, loaded.chats
        self.steerable, self._kept = loaded.steerable, {}
        return child

    def _stopped(self, error: ChildDied) -> ProofwalkError:
        cause = str(error).rpartition("\n")[2] or "its process was ended"
        return ProofwalkError(f"The model {self.name} stopped: {cause}")
