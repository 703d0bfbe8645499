"""Answers the driver's requests by way of the language server."""

import asyncio
import itertools
import time
from collections.abc import Callable, Sequence
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from pathlib import Path

import msgspec

from ...proof.site import Position, Site
from .. import wire
from ..syntax.document import Command, Document, Lines
from ..wire import LIMIT, Checked
from . import inspection, steps
from .check import Check
from .connection import Message
from .glossary import Glossary
from .goals import shape_of
from .launch import Launch
from .lemmas import lemmas_of
from .pieces import pieces
from .probes import Found, Survey, survey, with_tails
from .reliance import cited_in
from .server import Refused, Server
from .splice import Gap, Patch
from .steps import State

SKELETON_CHARACTERS = 4000
"""With more than this in a file's tactic proofs, steps get a second server that skips them."""
_PATIENCE_WITH_THE_FILE = 5
"""A final check may have to wait for every proof above it, for this many times its own limit."""
_ABOUT_A_STATE = ("run", "facts", "show", "statement", "parses")


class Request(msgspec.Struct):
    """Each op reads the fields that it needs."""

    id: int
    op: str
    limit: float | None = None
    """In seconds."""
    path: str = ""
    text: str = ""
    setup: msgspec.Raw = msgspec.Raw(b"null")
    command: int = 0
    first: int = 0
    hide: int | None = None
    state: int = 0
    tactic: str = ""
    typed: bool = False
    heartbeats: int | None = None
    tactics: tuple[str, ...] = ()
    name: str = ""
    options: tuple[tuple[str, str], ...] = ()
    script: str = ""
    site: Site | None = None
    start: Position = Position(1, 0)
    stop: Position = Position(1, 0)
    states: tuple[int, ...] | bool = ()


@dataclass(frozen=True)
class _Scanned:
    survey: Survey
    seconds: float


class Bridge:
    def __init__(self, lean: str, opened: Request, on_end: Callable[[], None]) -> None:
        self._document = document = Document(opened.text)
        setup = None if bytes(opened.setup) == b"null" else bytes(opened.setup)
        launch = Launch(lean, Path(opened.path), setup)
        self._options = (setup or b"").decode()
        self._real = Server(launch, document.header, on_end)
        self._skeleton = Server(launch, document.header, on_end)
        self._skips = sum(p.stop - p.start for p in document.skippable) > SKELETON_CHARACTERS
        self._states: dict[int, State] = {}
        self._ids = itertools.count()
        self._scans: dict[tuple[int, int | None], _Scanned] = {}
        self._glossaries: dict[tuple[Document, int], Glossary] = {}
        self._parsing: dict[tuple[int, tuple[str, ...]], list[str]] = {}

    async def start(self) -> None:
        async with (self._skeleton if self._skips else self._real).turn(self._document.header):
            pass

    def kill(self) -> None:
        self._real.kill()
        self._skeleton.kill()

    async def answer(self, request: Request) -> object:
        document = self._document
        command = next(iter(document.commands[request.command : request.command + 1]), None)
        match request.op:
            case "edit":
                return self._edit(Document(request.text))
            case "outline":
                return command and document.outline(command)
            case "scan":
                return command and await self._scan(document, command, request.hide)
            case "check" if command:
                return await self._check(document, command, request)
            case "lemmas":
                commands = document.commands[request.first : request.command]
                return [lemma for each in commands for lemma in lemmas_of(document, each)]
            case "modules":
                return ()
            case "drop" if isinstance(request.states, tuple):
                for state in request.states:
                    self._states.pop(state, None)
                return None
            case "pieces":
                return pieces(request.script)
            case "lift":
                return inspection.lifted(self._state(request).goals[0])
            case op if op in _ABOUT_A_STATE:
                state = self._state(request)
                async with self._stepping(state.document, state.command) as server:
                    # The clock is for the request's own work, and not for the way to its state.
                    async with asyncio.timeout(request.limit and request.limit + state.seconds):
                        return await self._about(server, state, request)
            case _:
                raise Refused(f"only the driver can do this (`{request.op}`), not `--engine lsp`")

    def _state(self, request: Request) -> State:
        if request.state not in self._states:
            raise Refused("no such state")
        return self._states[request.state]

    def _stepping(
        self, document: Document, command: Command
    ) -> AbstractAsyncContextManager[Server]:
        server = self._skeleton if self._skips else self._real
        return server.turn(document.prefix(command, self._skips))

    async def _about(self, server: Server, state: State, request: Request) -> object:
        match request.op:
            case "run":
                step = await steps.run(
                    server, state, request.tactic, request.typed, request.heartbeats
                )
                return self._outcome(state, request.tactic, step)
            case "facts":
                key = (state.document, state.command.index)
                if key not in self._glossaries:
                    self._glossaries = {key: Glossary(state.document, state.command)}
                return await inspection.facts(server, state, self._glossaries[key])
            case "show":
                return await inspection.shown(server, state, request.options)
            case "statement":
                return await inspection.statement(server, request.name)
            case _:
                # A command that declares a tactic says so.
                key = (state.document.code.count("tactic", 0, state.command.start), request.tactics)
                if key not in self._parsing:
                    self._parsing[key] = await inspection.parsing(server, request.tactics)
                return self._parsing[key]

    def _edit(self, new: Document) -> int | None:
        old = self._document
        if new.header != old.header:
            return None
        pairs = zip(old.commands, new.commands, strict=False)
        same = itertools.takewhile(
            lambda pair: (
                pair[0] == pair[1]
                and old.text[pair[0].start : pair[0].next] == new.text[pair[1].start : pair[1].next]
            ),
            pairs,
        )
        kept = len(list(same))
        self._document = new
        self._scans = {key: scan for key, scan in self._scans.items() if key[0] < kept}
        return kept

    async def _scanned(self, document: Document, command: Command, hide: int | None) -> _Scanned:
        if document is self._document and (known := self._scans.get((command.index, hide))):
            return known
        text = document.text[command.start : command.next]
        proof = None if hide is None else document.hidden(command, hide)
        hidden = proof and Gap(proof.kind, proof.start - command.start, proof.stop - command.start)
        # A finished command is elaborated as it stands, where the final check can build on it.
        is_probed = command.has_sorry or hidden is not None
        before = steps.preamble() if is_probed else ""
        real = document.prefix(command, False)
        async with (
            self._stepping(document, command) if is_probed else self._real.turn(real) as lean
        ):

            async def elaborate(probed: str) -> list[Message]:
                return [m.moved(-len(before)) for m in await lean.elaborate(before + probed)]

            began = time.monotonic()
            found = await with_tails(text, await survey(text, elaborate, hidden), elaborate)
        scanned = _Scanned(found, time.monotonic() - began)
        if document is self._document:
            self._scans[command.index, hide] = scanned
        return scanned

    async def _scan(self, document: Document, command: Command, hide: int | None) -> wire.Scan:
        scanned = await self._scanned(document, command, hide)
        text = document.text[command.start : command.stop]
        holes: list[wire.FoundHole] = []
        for hole in scanned.survey.holes:
            at = command.start + hole.gap.start
            decl = around.owner_of(at) if (around := command.around(at)) else "example"
            states = State(document, command, decl, (), (), scanned.seconds).entered(text, hole)
            holes.append(self._hole(hole, states, decl, document.lines, command.start))
        errors = (
            wire.Problem(document.lines.position(command.start + max(m.start, 0)), m.text)
            for m in scanned.survey.messages
            if m.is_error
        )
        return wire.Scan(tuple(holes), tuple(errors))

    async def _check(self, document: Document, command: Command, request: Request) -> Checked:
        old, site = (await self._scanned(document, command, request.hide)).survey, request.site
        assert site

        def offset(position: Position) -> int:
            return document.lines.offset(position) - command.start

        gap = Gap(site.kind, offset(site.start), offset(site.stop), site.block)
        script = Patch(offset(request.start), offset(request.stop), request.script)
        check = Check(document, command, old, gap, script, self._options)
        async with (
            asyncio.timeout(request.limit and request.limit * _PATIENCE_WITH_THE_FILE),
            self._real.turn(document.prefix(command, False)) as server,
            asyncio.timeout(request.limit),
        ):
            return await check.run(server)

    def _outcome(self, state: State, tactic: str, step: steps.Step) -> wire.Outcome:
        lines = Lines(tactic)
        if step.error is not None:
            blamed = step.blamed and (
                lines.position(step.blamed[0]),
                lines.position(step.blamed[1]),
            )
            status = "limit" if LIMIT.search(step.error) else "error"
            return wire.Outcome(status, (step.error,), blamed=blamed)
        declared = state.document.declared_before(state.command)
        return wire.Outcome(
            "ok",
            tuple(step.messages),
            groups=self._groups(step.states),
            holes=tuple(self._hole(*each, state.decl, lines, 0) for each in step.holes),
            uses=tuple(cited_in(tactic, declared, state.command.namespaces)),
            recursive=step.recursive,
        )

    def _hole(
        self, hole: Found, visits: list[list[State]], decl: str, lines: Lines, shift: int
    ) -> wire.FoundHole:
        gap = hole.gap
        start, stop = lines.position(shift + gap.start), lines.position(shift + gap.stop)
        groups = tuple(self._groups(states) for states in visits)
        return wire.FoundHole(gap.kind, start, stop, hole.crowded, decl, groups, gap.block)

    def _groups(self, states: Sequence[State]) -> tuple[wire.Group, ...]:
        kept = {next(self._ids): state for state in states}
        self._states |= kept
        return tuple(wire.Group(n, state.goals, shape_of(state.goals)) for n, state in kept.items())
