"""Finding lemmas, and adding one of the person's own above the theorem."""

import asyncio
import re
from collections.abc import Awaitable, Callable, Sequence
from contextlib import AbstractAsyncContextManager

from textual.content import Content

from ...core import inspector
from ...core.errors import ProofwalkError
from ...core.proof.goal import IDENTIFIER, fresh_name
from ..screens.picker import Option, Picker
from ..text.layout import muted, styled
from ..text.lean import conclusion, lean_line, lean_lines
from .station import Station

_LISTED = 40


class Lemmas:
    def __init__(
        self, station: Station, changing: Callable[[], AbstractAsyncContextManager[None]]
    ) -> None:
        """The file is changed only inside `changing`."""
        self._station, self._changing = station, changing

    def action_lemmas(self) -> None:
        station, session, node = self._station, self._station.session, self._station.node
        statements: dict[str, str] = {}

        async def find(text: str) -> list[Option]:
            await station.attached()
            if text:
                names = await inspector.lemmas_named(session, text, _LISTED)
            else:
                names = await inspector.lemmas_for(session, node, _LISTED)
            said = await asyncio.gather(*(inspector.statement_of(session, name) for name in names))
            statements.update({name: text for name, text in zip(names, said, strict=True) if text})
            return [
                Option(name, _row(name, statements[name])) for name in names if name in statements
            ]

        def describe(name: str) -> Sequence[Content]:
            return lean_lines(statements[name])

        page = station.page
        field = page.field("these suit the goal; type part of a name to search them all")
        page.app.push_screen(
            Picker(page.keymap, "Lemmas", field, find, self._insert, "insert", describe)
        )

    def action_helper(self) -> None:
        self._ask("Helper lemma", f"theorem {self._new_name()} ")

    def action_lift(self) -> None:
        async def lift(header: Awaitable[str]) -> None:
            with station.page.releasing_keys():
                self._ask("Lift this goal", await header)

        station = self._station
        station.page.hold_keys()
        station.jobs.start(
            "lift", lift(inspector.lifted(station.session, station.node, self._new_name()))
        )

    def _insert(self, name: str) -> None:
        """An empty editor gets `apply` first; otherwise the name goes in at the cursor."""
        editor = self._station.board.editor
        if editor.text.strip():
            editor.put(name)
            self._station.type()
        else:
            self._station.type(f"apply {name}")

    def _new_name(self) -> str:
        session = self._station.session
        stem = re.sub(r"\W", "", session.hole.decl.rpartition(".")[2])
        return fresh_name(f"{stem}_aux", set(IDENTIFIER.findall(session.workspace.text)))

    def _ask(self, heading: str, header: str) -> None:
        hint = "It is written above the theorem with sorry, as a hole of its own."
        self._station.page.ask(heading, hint, header, self._add)

    async def _add(self, header: str) -> None:
        if not header:
            raise ProofwalkError("State the lemma, as in `theorem name (n : Nat) : n ≤ n + 1`.")
        station = self._station
        async with self._changing():
            hole = await inspector.add_lemma(station.session, header)
        key = station.key("previous_hole")
        station.say(f"{hole.decl} can be used now. {key} goes to its hole.", "success")


def _row(name: str, statement: str) -> Content:
    """The name and the conclusion: the binders would fill the row."""
    signature = statement.partition("\n\n")[0]
    return styled(name, "hypothesis") + muted(" : ") + lean_line(conclusion(signature))
