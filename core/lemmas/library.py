"""Gathers a file's lemmas: the imported ones in the background, its own as they are needed."""

import asyncio

from ..lean import wire
from ..lean.engine import Engine
from ..lean.holes import commands
from ..proof.site import Hole, Position, Text
from .index import Index
from .shelf import imported_shelves
from .view import EarlierProof, LemmaView


def proof_tactics(text: Text, start: Position, stop: Position, by_tactics: bool) -> str:
    """A proof as tactics that start in the first column."""
    return text.block(start, stop) if by_tactics else f"exact {text.between(start, stop)}"


class Library:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._imported: asyncio.Task[Index] | None = None
        self._own: list[wire.Lemma] = []
        self._proofs: list[EarlierProof] = []
        self._read = 0
        self._lock = asyncio.Lock()

    @property
    def imported(self) -> asyncio.Task[Index]:
        if self._imported is None:
            self._imported = asyncio.create_task(self._index_imports())
        return self._imported

    async def view(self, hole: Hole, root: wire.Facts) -> LemmaView:
        """Over the file's own lemmas alone, while the imports are still being indexed."""
        await self._read_to(hole.command)
        imported = self.imported.result() if self.imported.done() else Index([])
        own = [lemma for lemma in self._own if lemma.command < hole.command]
        proofs = [proof for proof in self._proofs if proof.command < hole.command]
        outline = await self._engine.outline(hole.command)
        stated = Text(self._engine.text).between(outline.start, hole.site.start) if outline else ""
        return LemmaView(imported, own, proofs, hole.decl, hole.command, root, statement=stated)

    def forget_from(self, command: int) -> None:
        self._read = min(self._read, command)
        self._own = [lemma for lemma in self._own if lemma.command < command]
        self._proofs = [proof for proof in self._proofs if proof.command < command]

    async def close(self) -> None:
        if self._imported:
            self._imported.cancel()
            await asyncio.gather(self._imported, return_exceptions=True)

    async def _index_imports(self) -> Index:
        def build() -> Index:
            index = Index(shelves)
            _ = index.positions
            return index

        shelves = await imported_shelves(self._engine)
        return await asyncio.to_thread(build)

    async def _read_to(self, limit: int) -> None:
        async with self._lock:
            while self._read < limit:
                first, text = self._read, self._engine.text
                proofs = await self._proofs_between(first, limit)
                lemmas = await self._engine.lemmas(first, limit)
                # The file may have been edited meanwhile.
                if (first, text) == (self._read, self._engine.text):
                    self._own += sorted(lemmas, key=lambda lemma: (lemma.command, lemma.name))
                    self._proofs += proofs
                    self._read = limit

    async def _proofs_between(self, first: int, limit: int) -> list[EarlierProof]:
        text = Text(source := self._engine.text)
        proofs: list[EarlierProof] = []
        async for index, outline in commands(self._engine, first):
            if index >= limit or self._engine.text != source:
                break
            proofs += [
                EarlierProof(
                    d.name,
                    index,
                    proof_tactics(text, *d.proof, d.by_tactics),
                    text.between(outline.start, d.proof[0]),
                )
                for d in outline.declares
                if d.proof and not outline.has_sorry
            ]
        return proofs
