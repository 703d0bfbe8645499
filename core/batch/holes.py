"""A worker's part of `prove`: a file's holes in order, each proof there for the holes below it."""

import asyncio
import itertools
from collections import defaultdict
from collections.abc import AsyncGenerator, Awaitable, Callable
from pathlib import Path

from msgspec.structs import replace

from ..errors import ProofwalkError
from ..events import Event as SessionEvent
from ..events import Notice
from ..lean.holes import holes_in, no_hole
from ..lean.target import Target
from ..proof import changes as c
from ..proof.site import Hole
from ..prover import Way, fill_hole, retrace
from ..session import Session
from ..store.records import Place
from ..store.store import Store
from ..workspace import Workspace
from .setups import imports_stamp
from .wire import Listed, Outcome, ProveJob, digest

Feed = Callable[[int], Awaitable[Outcome | None]]
"""What a cluster found at the hole of that number, once it is known."""


class HoleWalk:
    def __init__(
        self,
        workspace: Workspace,
        job: ProveJob,
        store: Store | None,
        warn: Callable[[str], None],
        feed: Feed | None = None,
    ) -> None:
        self._workspace, self._job, self._store = workspace, job, store
        self._warn, self._feed = warn, feed
        self._text = workspace.text
        self._imports = ""
        self._misplaced: list[tuple[int, Hole, c.Verdict]] = []
        """Saved sessions whose verdict stands below a proof that the file on disk lacks."""

    async def events(self) -> AsyncGenerator[Listed | Outcome]:
        workspace, job = self._workspace, self._job
        is_whole = job.left is None
        workspace.resources.refuted.update(job.refuted)
        self._imports = await asyncio.to_thread(imports_stamp, workspace.engine.project)
        everything = await self._selected() if is_whole else await self._all_with(job.left or {})
        holes = dict(enumerate(everything)) if is_whole else self._again(everything)
        yield Listed(holes)
        from_end = await self._ranks(holes)
        for number, listed in holes.items():
            hole = await self._now(listed, from_end[number])
            if hole is None:
                self._gone(listed)
                continue
            outcome = await self._settle(number, listed, hole)
            text = outcome.edit.applied_to(workspace.text) if outcome.edit else None
            yield replace(outcome, after=digest(text) if text else "")
            if text:
                await self._go_on_with(text)
        if is_whole and not job.write:
            await self._move_sessions()

    async def _selected(self) -> list[Hole]:
        job, found = self._job, dict[Hole, None]()
        for selector in job.selectors:
            target = Target(Path(job.name), *selector)
            async for hole in self._workspace.holes(target):
                if job.write and hole.hide is not None:
                    raise ProofwalkError(
                        f"{target} is already proved, and --write does not replace a finished "
                        "proof."
                    )
                found[hole] = None
        if job.alone and not found:
            raise await no_hole(self._workspace.engine)
        return sorted(found, key=lambda hole: hole.site.start)

    async def _all_with(self, left: dict[int, Hole]) -> list[Hole]:
        """The file's holes, and the finished proofs among `left`."""
        holes = [hole async for hole in self._workspace.holes()]
        hidden = (await self._hidden(hole) for hole in left.values() if hole.hide is not None)
        return holes + [hole async for hole in hidden if hole]

    def _again(self, holes: list[Hole]) -> dict[int, Hole]:
        """Of holes that look alike, the earlier are the ones that have been dealt with."""
        alike: defaultdict[str, list[Hole]] = defaultdict(list)
        for hole in holes:
            alike[_goals(hole)].append(hole)
        by_line = any(line for line, _, _ in self._job.selectors)
        left, found = sorted((self._job.left or {}).items(), reverse=True), dict[int, Hole]()
        for number, old in left:
            if choices := alike[_goals(old)]:
                found[number] = choices.pop(_nearest(choices, old) if by_line else -1)
        # A theorem whose statement was edited is still known by its name.
        spare = {h.decl: h for rest in alike.values() for h in rest if h.decl != "example"}
        for number, old in left:
            if number not in found and old.decl in spare:
                found[number] = spare.pop(old.decl)
            elif number not in found:
                self._gone(old)
        return dict(sorted(found.items()))

    async def _ranks(self, holes: dict[int, Hole]) -> dict[int, int]:
        """How far each is from its declaration's last hole, which filling one above leaves be."""
        if len(holes) == 1:
            return dict.fromkeys(holes, 1)
        ranks: dict[int, int] = {}
        for command, numbers in itertools.groupby(holes, lambda number: holes[number].command):
            found = await holes_in(self._workspace.engine, command)
            for number in numbers:
                own = [hole.site for hole in found if hole.decl == holes[number].decl]
                site = holes[number].site
                ranks[number] = len(own) - own.index(site) if site in own else 1
        return ranks

    async def _now(self, listed: Hole, from_end: int) -> Hole | None:
        """Our own edits leave each command its number."""
        if self._workspace.text == self._text:
            return listed
        if listed.hide is not None:
            return await self._hidden(listed)
        found = await holes_in(self._workspace.engine, listed.command)
        own = [hole for hole in found if hole.decl == listed.decl]
        return own[-from_end] if from_end <= len(own) else None

    async def _hidden(self, old: Hole) -> Hole | None:
        engine = self._workspace.engine
        outline = await engine.outline(old.command)
        for declared in outline.declares if outline else ():
            if declared.hide is not None and f"{old.decl}.".startswith(f"{declared.name}."):
                found = await holes_in(engine, old.command, declared.hide)
                return next((hole for hole in found if hole.decl == old.decl), None)
        return None

    async def _settle(self, number: int, listed: Hole, hole: Hole) -> Outcome:
        workspace, job = self._workspace, self._job
        known = await self._feed(number) if self._feed else job.kept.get(number)
        if known and known.goals == _goals(listed):
            if known.way:
                if outcome := await self._in_session(number, listed, hole, known):
                    return outcome
            elif self._feed or known.imports == self._imports:
                if known.result.status == "refuted":
                    workspace.resources.refuted.add(hole.decl)
                return known
        if self._feed or (known and known.way):
            whose = "the cluster's result" if self._feed else "the kept proof"
            self._warn(
                f"{job.name}:{listed.line}: {whose} does not hold here, so it is searched again."
            )
        if self._feed:
            await workspace.warm_up()
        outcome = await self._in_session(number, listed, hole, None)
        assert outcome
        return outcome

    async def _in_session(
        self, number: int, listed: Hole, hole: Hole, known: Outcome | None
    ) -> Outcome | None:
        """Searches, or else puts `known` through the final check. None if that refuses it."""
        # The run that was interrupted has saved a session for each proof that it kept.
        store = None if known and known.result.kept else self._store
        recorder = store.recorder(headless=True, warn=self._warn) if store else None
        async with await Session.open(self._workspace, hole, recorder) as session:
            session.listeners.append(self._hear)
            if known and known.way:
                if (edit := await retrace(session, known.way)) is None:
                    return None
                verdict = session.tree.verdict
                result = replace(
                    known.result,
                    status=verdict.status,
                    proof=verdict.proof,
                    message=verdict.message,
                    axioms=verdict.axioms,
                )
            else:
                result, edit = await fill_hole(session, self._job.name)
            way = Way.of(session.tree) if edit else None
        claims = result.accepted or result.status == "refuted"
        if recorder and recorder.id and claims and self._workspace.text != self._text:
            self._misplaced.append((recorder.id, listed, session.tree.verdict))
        edit = edit if hole.hide is None else None
        return Outcome(number, _goals(listed), self._imports, result, way, edit)

    async def _go_on_with(self, text: str) -> None:
        is_edited = await self._workspace.edit(text)
        assert is_edited, "a proof changes no import"

    async def _move_sessions(self) -> None:
        """Without --write, a saved session is to speak of the file as it is on disk."""
        store, workspace = self._store, self._workspace
        if not store or not self._misplaced:
            return
        await self._go_on_with(self._text)
        for id, hole, verdict in self._misplaced:
            try:
                was, history = store.load(id)
                place = Place(was.file, self._text, hole, was.toolchain)
                recorder = store.recorder(id, headless=True, warn=self._warn)
                async with Session.resume(workspace, place, history, recorder) as session:
                    await session.settle()
                    if verdict.status == "refuted":
                        session.tree.apply(verdict)
            except ProofwalkError:
                # It stays as it was saved, and is listed as unchecked.
                continue

    def _gone(self, hole: Hole) -> None:
        self._warn(f"{self._job.name}: the hole of {hole.decl} is no longer there as it was.")

    def _hear(self, event: SessionEvent) -> None:
        if isinstance(event, Notice):
            self._warn(event.text)


def _goals(hole: Hole) -> str:
    return digest("\n".join([hole.decl, *hole.goals]))


def _nearest(holes: list[Hole], old: Hole) -> int:
    distances = [(abs(hole.line - old.line), abs(hole.column - old.column)) for hole in holes]
    return distances.index(min(distances))
