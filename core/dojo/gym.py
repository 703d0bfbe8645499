"""lean-dojo's `Dojo`, on our engine."""

import asyncio
import os
import re
import textwrap
import time
import warnings
from collections.abc import Sequence
from pathlib import Path
from types import TracebackType

from msgspec.structs import replace

from ..errors import ProofwalkError
from ..lean.holes import first_command
from ..lean.source import with_imports
from ..settings import load_settings
from ..workspace import Workspace
from . import theirs as t
from .background import Background
from .benchmark import bare
from .checkouts import file_in, find_checkout, other_commit, repository_of
from .states import State, States, theorems_in, whole_proof

_TIMED_OUT = "the tactic passed its time limit"
_MODULE = re.compile(r"[\w.«»']+")


class Dojo:
    """`with Dojo(theorem) as (dojo, state)`, and then `dojo.run_tac(state, tactic)`."""

    uses_tactics = True
    uses_commands = False

    def __init__(
        self,
        entry: t.Theorem,
        timeout: float = 600,
        additional_imports: Sequence[str] = (),
        build_deps: bool = True,
        *,
        checkout: str | os.PathLike[str] | None = None,
    ) -> None:
        """`timeout` is for one tactic. `build_deps` has no effect: nothing is traced or built."""
        if isinstance(entry, tuple):
            raise t.DojoInitError("This Dojo takes a Theorem. It runs tactics, and no commands.")
        self.entry, self.timeout = entry, timeout
        self.additional_imports, self.build_deps = list(additional_imports), build_deps
        self.repo, self.file_path = entry.repo, entry.file_path
        self.is_successful = self.is_crashed = self.has_timedout = False
        self._checkout = checkout
        self._background: Background | None = None
        self._workspace: Workspace | None = None
        self._engine: States
        self._states: list[State] = []

    def __enter__(self) -> tuple[Dojo, t.TacticState]:
        if self._background:
            raise RuntimeError("This Dojo is open already.")
        self._background = Background()
        try:
            notices = self._background.wait(self._open())
            for notice in notices:
                warnings.warn(notice, stacklevel=2)
            self.start_time = time.monotonic()
            return self, t.TacticState(self._states[0].text, 0)
        except BaseException as error:
            self.__exit__(None, None, None)
            if isinstance(error, ProofwalkError):
                raise t.DojoInitError(str(error)) from error
            raise

    def __exit__(
        self, kind: type | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        background, self._background = self._background, None
        if background:
            try:
                background.wait(self._close())
            finally:
                background.close()

    def run_tac(self, state: t.TacticState, tactic: str) -> t.TacticResult:
        """Any earlier state may be used again, also after a time-out."""
        if self._background is None:
            raise RuntimeError("This Dojo is not open. Use it in a `with` statement.")
        known = self._known(state)
        try:
            return self._background.wait(self._run(known, tactic))
        except ProofwalkError as error:
            self.is_crashed = True
            raise t.DojoCrashError(str(error)) from error

    def _known(self, state: object) -> State:
        if isinstance(state, t.TacticState) and 0 <= state.id < len(self._states):
            known = self._states[state.id]
            if known.nodes and known.text == state.pp:
                return known
        raise RuntimeError(f"A tactic needs a TacticState that this Dojo gave, not {state!r}.")

    async def _run(self, state: State, tactic: str) -> t.TacticResult:
        result = await self._engine.run(state, tactic, self.timeout)
        after, message = result.state, result.message
        if after is None:
            if message.startswith(_TIMED_OUT):
                self.has_timedout = True
                raise t.DojoTacticTimeoutError(message)
            return t.ProofGivenUp() if result.gave_up else t.LeanError(message)
        # Only the whole declaration can show that a call of the theorem itself ends.
        if result.recursive or not after.nodes:
            verdict = await self._engine.check(after, result.recursive)
            if verdict.status == "conditional" and verdict.unfinished:
                return t.ProofGivenUp()
            if verdict.status != ("open" if after.nodes else "proved"):
                return t.LeanError(verdict.message)
            message = "\n".join(filter(None, (message, verdict.message)))
        self._states.append(after)
        if after.nodes:
            return t.TacticState(after.text, len(self._states) - 1, message)
        self.is_successful = True
        return t.ProofFinished(len(self._states) - 1, message)

    async def _open(self) -> list[str]:
        """Returns what the person should know."""
        root = Path(self._checkout or find_checkout(self.repo.url, self.repo.commit)).absolute()
        named = self.file_path
        path = named if named.is_absolute() else file_in(root, named.as_posix())
        if path is None:
            raise ProofwalkError(f"{root} has no file {named}.")
        own = load_settings()
        # This limit is for running a step again, after Lean has been restarted.
        limits = replace(own.limits, tactic_seconds=max(self.timeout, own.limits.tactic_seconds))
        settings = replace(own, sources=(), limits=limits)
        self._workspace = await Workspace.open(path, settings)
        if self.additional_imports:
            text = await self._with_imports(self._workspace)
            await self._close()
            self._workspace = await Workspace.open(path, settings, text=text)
        engine, wanted = self._workspace.engine, bare(self.entry.full_name)
        async for name, command, hide in theorems_in(engine):
            if name == wanted:
                hole = await whole_proof(engine, name, command, hide)
                self._engine = await States.open(engine, hole)
                self._states = self._engine.roots[:1]
                folder = repository_of(path, root)
                moved = await asyncio.to_thread(other_commit, folder, self.repo.commit)
                return [*self._workspace.notices, *([moved] if moved else [])]
        raise ProofwalkError(f"{path} has no theorem whose full name is {self.entry.full_name}.")

    async def _with_imports(self, workspace: Workspace) -> str:
        if bad := [name for name in self.additional_imports if not _MODULE.fullmatch(name)]:
            raise ProofwalkError(f"{bad[0]!r} is not the name of a module.")
        start = await first_command(workspace.engine)
        return with_imports(workspace.text, start, self.additional_imports)

    async def _close(self) -> None:
        workspace, self._workspace = self._workspace, None
        if workspace:
            await workspace.close()


def check_proof(thm: t.Theorem, proof: str) -> bool:
    """Whether the term, such as `by simp`, passes the final check and rests on no `sorry`."""
    with Dojo(thm) as (dojo, state):
        tactic = f"exact\n{textwrap.indent(proof, '  ')}"
        return isinstance(dojo.run_tac(state, tactic), t.ProofFinished)
