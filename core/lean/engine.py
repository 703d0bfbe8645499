"""Lean, for one file: its commands, its proof states, and the final check."""

import asyncio
import os
import sys
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

import msgspec

from ..child import Child, ChildDied, ChildRefused
from ..errors import ProofwalkError
from ..proof.site import Hole, Position
from . import wire
from .build import EngineName, choose_engine, driver_path, fallback_notice
from .limits import MAX_GOAL_CHARACTERS, MAX_TACTIC_CHARACTERS, Limits
from .project import Project
from .supervisor import Restarted, Supervisor

_DROPS_AT_ONCE = 32
# conda-forge's Lean has no allocator of its own, and spends a quarter of its time in glibc's.
_MALLOC = "glibc.malloc.tcache_count=4000:glibc.malloc.mxfast=0:glibc.malloc.hugetlb=1"
_OUTCOME = msgspec.json.Decoder(wire.Outcome)


class Handle(NamedTuple):
    """A proof state. It dies with the process that holds it."""

    child: Child
    state: int


class Engine:
    def __init__(
        self,
        path: Path,
        text: str,
        project: Project,
        limits: Limits,
        wanted: EngineName | None = None,
    ) -> None:
        self.path = path
        self.text = text
        self.project = project
        self.limits = limits
        self.supervisor = Supervisor(self._start, self._catch_up, int(limits.memory_gb * 1e9))
        self.heartbeats: int | None = None
        """For the tactics that are tried, in thousands. The final check keeps the file's own."""
        self.name: EngineName = wanted or "driver"
        """Certain only once Lean has started."""
        self.notices = list(project.notices)
        self._wanted: EngineName | None = wanted
        self._dropped: list[Handle] = []

    async def choose(self) -> None:
        """Settle `name` and `notices`. This builds the driver if it is needed."""
        toolchain = self.project.toolchain
        self.name = await asyncio.to_thread(choose_engine, toolchain, self._wanted)
        if self._wanted is None and self.name == "lsp":
            self.notices.append(fallback_notice(toolchain))
        self._wanted = self.name

    async def close(self) -> None:
        await self.supervisor.close()

    async def edit(self, text: str) -> int | None:
        """Go on with a new text. Returns how many commands stay, or None if the imports changed."""
        await self.supervisor.child()
        # A process that starts meanwhile is to read the new text.
        old, self.text, kept = self.text, text, None
        try:
            reply, _ = await self._retried("edit", text=text)
            kept = msgspec.json.decode(reply, type=int | None)
        finally:
            self.text = old if kept is None else text
        return kept

    async def outline(self, command: int) -> wire.Outline | None:
        """None past the last command."""
        began = time.monotonic()
        reply, _ = await self._retried("outline", command=command)
        self.supervisor.restart_seconds = min(
            30, self.supervisor.restart_seconds + time.monotonic() - began
        )
        return msgspec.json.decode(reply, type=wire.Outline | None)

    async def scan(self, command: int, hide: int | None = None) -> tuple[wire.Scan, Child]:
        """Elaborate a command in full. The caller drops the states of its holes."""
        reply, child = await self._retried("scan", command=command, hide=hide)
        return msgspec.json.decode(reply, type=wire.Scan | None) or wire.Scan((), ()), child

    async def steps(
        self, command: int, states: bool = False
    ) -> tuple[list[wire.AuthorStep], Child]:
        reply, child = await self._retried("steps", command=command, states=states)
        return msgspec.json.decode(reply, type=list[wire.AuthorStep]), child

    async def lemmas(self, first: int, limit: int) -> list[wire.Lemma]:
        return await self._ask("lemmas", list[wire.Lemma], first=first, command=limit)

    async def modules(self) -> list[wire.Module]:
        found = await self._ask("modules", list[wire.Module])
        oleans = self.project.oleans
        return [msgspec.structs.replace(m, path=oleans.get(m.name, m.path)) for m in found]

    async def module(self, index: int) -> list[wire.Lemma]:
        return await self._ask("module", list[wire.Lemma], index=index)

    async def run(self, at: Handle, tactic: str, typed: bool, seconds: float) -> wire.Outcome:
        """Raises `Restarted` if the state is gone, or goes. The caller drops the new states."""
        if len(tactic) > MAX_TACTIC_CHARACTERS:
            return wire.Outcome(
                "limit", (f"a tactic may have {MAX_TACTIC_CHARACTERS:,} characters",)
            )

        def discard(outcome: wire.Outcome) -> None:
            self.drop(Handle(at.child, group.state) for group in outcome.subgoals)

        try:
            reply = await self._timed(
                at.child,
                "run",
                seconds,
                lambda late: discard(_OUTCOME.decode(late)),
                state=at.state,
                tactic=tactic,
                typed=typed,
                heartbeats=self.heartbeats,
            )
        except TimeoutError:
            return wire.Outcome("limit", (f"the tactic passed its time limit of {seconds:g} s",))
        except ChildRefused as refusal:
            return wire.Outcome("error", (str(refusal),))
        outcome = _OUTCOME.decode(reply)
        if any(len(goal) > MAX_GOAL_CHARACTERS for g in outcome.subgoals for goal in g.goals):
            discard(outcome)
            return wire.Outcome("limit", (f"a goal may have {MAX_GOAL_CHARACTERS:,} characters",))
        return outcome

    async def inspect[T](
        self, at: Handle, op: str, answer: type[T], seconds: float, **fields: object
    ) -> T | None:
        """Ask about a proof state. None if Lean cannot say within the time."""
        try:
            reply = await self._timed(at.child, op, seconds, None, state=at.state, **fields)
        except TimeoutError, ChildRefused:
            return None
        return msgspec.json.decode(reply, type=answer)

    async def check(
        self, hole: Hole, start: Position, stop: Position, script: str, seconds: float
    ) -> wire.Checked:
        """The final check of `script`, in the place of the text from `start` to `stop`."""
        reply = await self._timed(
            await self.supervisor.child(),
            "check",
            seconds,
            None,
            site=hole.site,
            command=hole.command,
            hide=hole.hide,
            start=start,
            stop=stop,
            script=script,
        )
        return msgspec.json.decode(reply, type=wire.Checked)

    def drop(self, handles: Iterable[Handle]) -> None:
        self._dropped.extend(handles)
        if len(self._dropped) >= _DROPS_AT_ONCE and (child := self.supervisor.running):
            child.send("drop", states=[h.state for h in self._dropped if h.child is child])
            self._dropped.clear()

    async def _timed(
        self,
        child: Child,
        op: str,
        seconds: float,
        late: Callable[[bytes], None] | None,
        **fields: object,
    ) -> bytes:
        """The bridge serves one request at a time, so it keeps the clock itself."""
        if self.name == "driver":
            return await self.supervisor.ask(child, op, seconds, late, **fields)
        try:
            return await self.supervisor.ask(child, op, None, late, **fields, limit=seconds)
        except ChildRefused as refusal:
            if str(refusal) == wire.TIMEOUT:
                raise TimeoutError from refusal
            raise

    async def _ask[T](self, op: str, answer: type[T], **fields: object) -> T:
        return msgspec.json.decode((await self._retried(op, **fields))[0], type=answer)

    async def _retried(self, op: str, **fields: object) -> tuple[bytes, Child]:
        """For requests that need no proof state. A crash may be another request's doing."""
        cause = ""
        for _ in range(4):
            child = await self.supervisor.child()
            try:
                return await self.supervisor.ask(child, op, None, None, **fields), child
            except Restarted as restart:
                cause = str(restart)
            except ChildRefused as refusal:
                raise ProofwalkError(f"{self.path}: {refusal}") from refusal
        raise ProofwalkError(f"{cause} while reading {self.path}.")

    async def _catch_up(self, spare: Child) -> None:
        await spare.ask("edit", object, text=self.text)

    def _program(self) -> tuple[list[str], dict[str, str]]:
        toolchain = self.project.toolchain
        # Spare threads, so that neither an overrun nor a tactic's own tasks hold up a request.
        environment = toolchain.environment() | {"LEAN_NUM_THREADS": str((os.cpu_count() or 1) + 8)}
        environment.setdefault("GLIBC_TUNABLES", _MALLOC)
        if self.name == "driver":
            return [str(driver_path(toolchain)), str(toolchain.root)], environment
        bridge = [sys.executable, "-P", "-m", f"{__package__}.lsp"]
        return [*bridge, toolchain.program("lean")], environment

    async def _start(self) -> Child:
        await self.choose()
        self.supervisor.keeps_spare = self.name == "driver"
        last_words = ""
        for _ in range(3):
            child = await Child.start(*self._program(), self.project.root)
            child.delegates = self.name == "lsp"
            try:
                await child.ask(
                    "open",
                    type(None),
                    path=str(self.path),
                    text=self.text,
                    setup=self.project.setup,
                )
            except BaseException as error:
                await child.close()
                if isinstance(error, ChildRefused):
                    cause = str(error).strip().split("\n\n")[0]
                    raise ProofwalkError(f"{self.path} has a bad import: {cause}") from error
                if not isinstance(error, ChildDied):
                    raise
                last_words = str(error)
            else:
                return child
        raise ProofwalkError(f"Lean crashed while importing for {self.path}. {last_words}")
