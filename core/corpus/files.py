"""Lean files with their proofs traced, and each proof with the lemmas that it could see."""

import asyncio
import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from ..errors import ProofwalkError
from ..lean.build import choose_engine
from ..lean.engine import Engine
from ..lean.limits import Limits
from ..lean.project import find_project
from ..lean.project.toolchain import Toolchain
from ..lean.source import read_source
from ..lemmas.index import Index
from ..lemmas.library import proof_tactics
from ..lemmas.names import Names
from ..lemmas.shelf import Shelf, imported_shelves
from ..lemmas.view import EarlierProof, LemmaView
from ..proof.site import Position, Text
from .trace import Trace, TracedProof, toolchain_project, trace

_THEOREM = re.compile(r"^(@\[.*\] *)?(public |protected |private )*(theorem|lemma) ", re.MULTILINE)
# Nearly every proof there is one call of a macro that exists nowhere else.
_CONTAINERS = re.compile(r"Std/Data/(Ext|D?Tree|D?Hash)")


@dataclass(frozen=True)
class TracedFile:
    name: str
    text: Text
    trace: Trace
    shelves: list[Shelf]

    @property
    def is_core(self) -> bool:
        return self.name.startswith(("Init/", "Std/"))

    def is_term(self, start: Position) -> bool:
        above = self.text.between(Position(max(1, start.line - 3), 0), start)
        return above.rstrip().endswith(":=")

    def tactics(self, proof: TracedProof) -> str:
        start, stop = min(s.start for s in proof.steps), max(s.stop for s in proof.steps)
        return proof_tactics(self.text, start, stop, not self.is_term(start))

    @cached_property
    def citations(self) -> Counter[str]:
        """In how many of the file's proofs each lemma is named."""
        flags = {
            name: flag for s in self.shelves for name, flag in zip(s.names, s.flags, strict=True)
        }
        flags |= {lemma.name: lemma.flags for lemma in self.trace.lemmas}
        return Counter(
            name
            for proof in self.trace.proofs
            if proof.steps
            for name in Names(proof.steps[0].facts.namespaces, flags.get).cited(self.tactics(proof))
        )

    def views(
        self, citations: Mapping[str, int], every: int = 1
    ) -> Iterator[tuple[TracedProof, LemmaView]]:
        """The file's own citations are taken out: in use, a file has had no part in the counts."""
        popularity = Counter(citations) - self.citations if self.is_core else citations
        imported = Index(self.shelves)
        lemmas = sorted(self.trace.lemmas, key=lambda lemma: (lemma.command, lemma.name))
        earlier: list[EarlierProof] = []
        for number, proof in enumerate(proof for proof in self.trace.proofs if proof.steps):
            if number % every == 0:
                own = [lemma for lemma in lemmas if lemma.command < proof.command]
                root = proof.steps[0].facts
                yield (
                    proof,
                    LemmaView(imported, own, earlier, proof.decl, proof.command, root, popularity),
                )
            earlier.append(EarlierProof(proof.decl, proof.command, self.tactics(proof)))


def toolchain_files(toolchain: Toolchain) -> list[Path]:
    found = (
        path
        for part in ("Init", "Std")
        for path in sorted((toolchain.sources / part).rglob("*.lean"))
    )
    return [
        path
        for path in found
        if not _CONTAINERS.search(path.as_posix()) and _THEOREM.search(read_source(path))
    ]


async def trace_files(
    paths: Sequence[Path], toolchain: Toolchain, jobs: int, report: Callable[[str], None]
) -> list[TracedFile]:
    """A file that Lean cannot open is reported and left out."""
    if await asyncio.to_thread(choose_engine, toolchain, None) != "driver":
        raise ProofwalkError(
            f"Reading proofs needs the driver, which does not build on Lean {toolchain.version}. "
            "`proofwalk setup --engine driver` shows why."
        )
    shared: dict[tuple[str, int], Shelf] = {}
    done: dict[Path, TracedFile] = {}
    waiting = iter(paths)

    async def one(path: Path) -> TracedFile:
        core = path.is_relative_to(toolchain.sources)
        project = (
            toolchain_project(toolchain, path)
            if core
            else await asyncio.to_thread(find_project, path)
        )
        engine = Engine(path, read_source(path), project, Limits())
        try:
            traced, shelves = await trace(engine), await imported_shelves(engine)
        finally:
            await engine.close()
        root, real = (toolchain.sources, path) if core else (project.root, path.resolve())
        name = real.relative_to(root).as_posix() if real.is_relative_to(root) else path.name
        shelves = [shared.setdefault((s.module, len(s.names)), s) for s in shelves]
        return TracedFile(name, Text(engine.text), traced, shelves)

    async def work() -> None:
        for path in waiting:
            try:
                done[path] = file = await one(path)
                report(f"{len(done)}/{len(paths)}  {file.name}: {len(file.trace.proofs)} proofs")
            except ProofwalkError as error:
                report(f"Left out: {error}")

    await asyncio.gather(*(work() for _ in range(jobs)))
    return [done[path] for path in paths if path in done]


def total_citations(files: Sequence[TracedFile]) -> Counter[str]:
    total = Counter[str]()
    for file in files:
        total.update(file.citations)
    return total
