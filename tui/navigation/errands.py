"""What the keys of Home do."""

import contextlib
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from itertools import groupby
from typing import TYPE_CHECKING

from textual.content import Content

from ...core.errors import ProofwalkError
from ...core.lean.holes import NoHole
from ...core.lean.project.lake import Unbuilt
from ...core.lean.target import Target
from ...core.shielding import shielded
from ..desk.listing import Entry, Mark
from ..desk.scratch import fresh_tutorial, statement_file
from ..text.layout import bar, styled
from ..text.plain import counted
from .navigator import Navigator

if TYPE_CHECKING:
    from ...core.session import Session


class Errands:
    def __init__(self, navigator: Navigator) -> None:
        self._navigator, self._home = navigator, navigator.home
        self._desk, self._listing = navigator.desk, navigator.listing

    async def open_tutorial(self) -> None:
        path = fresh_tutorial()
        self._desk.passed_over |= {s.id for s in self._desk.saved() if s.file == str(path)}
        self._listing.forget_marks(path)
        if (workspace := self._desk.workspace) and workspace.path == path:
            await workspace.refresh()
        await self._navigator.open_target(Target(path))

    def review(self, id: int | None, left: Callable[[], object]) -> None:
        """`left` is called unless the person goes on from one of the session's goals."""
        from ..review.screen import ReviewScreen

        def ended(chosen: tuple[int, int | None] | None) -> None:
            navigator = self._navigator
            navigator.go(partial(navigator.open_saved, *chosen)) if chosen else left()

        self._home.app.push_screen(ReviewScreen(self._desk.store, id), ended)

    def action_open(self) -> None:
        home, navigator = self._home, self._navigator
        if home.focused is home.sessions:
            if summary := home.sessions.current:
                navigator.go(partial(navigator.open_saved, summary.id))
        elif path := home.picked_unbuilt:
            navigator.go(partial(navigator.open_target, Target(path)))
        elif entry := home.holes.current:
            navigator.go(partial(navigator.open_entry, entry))

    def action_filter(self) -> None:
        self._home.set_focus(self._home.filter)

    def action_try_all(self) -> None:
        self._navigator.jobs.start("holes", self._try_all())

    def action_write_all(self) -> None:
        self._navigator.jobs.start("holes", self._write_all())

    def action_halt(self) -> None:
        if self._navigator.jobs.running("holes"):
            self._navigator.jobs.cancel("holes")
            self._home.status.say("Stopped.")
        else:
            self._home.action_clear_filter()

    def action_tutorial(self) -> None:
        self._navigator.go(self.open_tutorial)

    def action_statement(self, text: str = "") -> None:
        hint = "A proposition, a theorem or a whole file. \\all gives ∀, and \\to gives →."
        self._home.ask("What is to be proved?", hint, text, self._open_statement)

    def action_review(self) -> None:
        sessions = self._home.sessions
        summary = sessions.current if self._home.focused is sessions else None
        self.review(summary.id if summary else None, self._navigator.action_home)

    async def _open_statement(self, text: str) -> None:
        """The dialog stays open until Lean has found a hole in it."""
        path = statement_file(text)
        try:
            await self._navigator.jobs.stop("holes", "scan")
            workspace = await self._desk.use(path)
            hole = await workspace.first_hole(quickly=True)
            for command in range(hole.command + 1):
                for problem in (await workspace.engine.scan(command))[0].errors:
                    raise NoHole(f"Line {problem.position.line} has an error: {problem.text}")
        except BaseException as error:
            path.unlink()
            await shielded(self._desk.put_away())
            if isinstance(error, NoHole):
                raise ProofwalkError(str(error).replace(str(path), "The text")) from error
            raise
        navigator = self._navigator
        self._home.app.call_later(navigator.go, partial(navigator.open_target, Target(path)))

    async def _try_all(self) -> None:
        from ...core.prover import prove_hole

        async def prove(entry: Entry, session: Session) -> bool:
            result = await prove_hole(session, str(entry.path))
            self._listing.marks[entry] = Mark(result.status, result.proof or result.message, True)
            return result.accepted

        await self._navigator.jobs.finished("scan")
        if needs := list(self._listing.unbuilt.values()):
            with contextlib.suppress(Unbuilt):
                await self._desk.offer(needs)
            await self._listing.scan(self._listing.files)
        entries = [entry for entry in self._home.holes.items if not self._is_found(entry)]
        found = await self._each(entries, "trying", prove)
        key = self._home.keymap.first("write_all")
        words = f"Found proofs for {found} of {counted(len(entries), 'hole')}."
        self._home.status.say(words + (f" {key} writes them." if found else ""))

    async def _write_all(self) -> None:
        async def write(entry: Entry, session: Session) -> bool:
            del self._listing.marks[entry]
            if is_finished := not session.tree.open_nodes():
                await session.write()
            return is_finished

        await self._navigator.jobs.finished("scan")
        entries = [entry for entry in self._home.holes.items if self._is_found(entry)]
        try:
            written = await self._each(entries, "writing", write)
        finally:
            self._navigator.rescan()
        self._home.status.say(f"Wrote {counted(written, 'proof')}.")

    def _is_found(self, entry: Entry) -> bool:
        return (mark := self._listing.marks.get(entry)) is not None and mark.has_proof

    async def _each(
        self, entries: Sequence[Entry], doing: str, do: Callable[[Entry, Session], Awaitable[bool]]
    ) -> int:
        """In file order, each in a session of its own. Returns how many went well."""
        home, done, good = self._home, 0, 0
        ordered = sorted(entries, key=lambda entry: (entry.path, entry.hole.site.start))
        try:
            for path, own in groupby(ordered, lambda entry: entry.path):
                # Writing into one file leaves those that import it stale.
                async with self._desk.visiting(path, offering=True) as workspace:
                    for entry in own:
                        count = styled(f"{doing} {done + 1} of {len(entries)} ", "accent")
                        home.activity = count + bar(done / len(entries), 12)
                        home.holes.searching = entry
                        home.draw()
                        try:
                            session, _ = await self._desk.open(workspace, entry.hole, entry.source)
                            async with session:
                                good += await do(entry, session)
                        except ProofwalkError as error:
                            self._listing.marks[entry] = Mark("error", str(error))
                        done += 1
                        home.saved = self._desk.saved()
        finally:
            home.activity, home.holes.searching = Content(), None
            home.draw()
        return good
