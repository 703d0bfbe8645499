"""Moving among the open goals, and how Lean prints them."""

from typing import NamedTuple

from ...core import inspector
from ...core.errors import ProofwalkError
from ...core.proof.nodes import Node
from ..screens.dialogs import Form, Setting
from ..text.goals import goals_lines
from ..text.plain import counted
from ..text.source import source_lines
from ..widgets.pane import Pane
from .station import Station

_OPTIONS = {
    "pp.explicit": "implicit arguments",
    "pp.notation": "operators, not their names",
    "pp.fieldNotation": "xs.length",
    "pp.fullNames": "namespaces in full",
    "pp.coercions": "↑ and the like",
    "pp.numericTypes": "the types of numerals",
    "pp.funBinderTypes": "the types in fun",
    "pp.proofs": "proof terms",
    "pp.universes": "universe levels",
    "pp.all": "everything",
}
_SWITCH = {"default": None, "on": "true", "off": "false"}
_HEARTBEATS = {"the file's": None} | {f"{n:,}": n for n in (400_000, 1_000_000, 20_000)}


class Printed(NamedTuple):
    node: Node
    goals: tuple[str, ...]
    hidden: frozenset[str]


class Goals:
    def __init__(self, station: Station) -> None:
        self._station = station
        self._printed: Printed | None = None

    def printed(self, node: Node) -> Printed:
        """As the tree has it, until Lean has printed it the person's way."""
        known = self._printed
        return known if known and known.node is node else Printed(node, node.goals, frozenset())

    def reprint(self) -> None:
        self._printed = None
        self._station.jobs.cancel("print")
        if self._station.habits.options or self._station.habits.hidden_roles:
            self._station.jobs.start("print", self._print(self._station.session.cursor))
        self._station.redraw()

    def action_next_goal(self, by: int = 1) -> None:
        session = self._station.session
        line, cursor = list(session.tree.line())[::by], session.cursor
        at = line.index(cursor) + 1 if cursor in line else 0
        node = next((node for node in line[at:] + line[:at] if node.chosen is None), None)
        if node is cursor:
            self._station.say("This is the only open goal.", "muted")
        else:
            session.select(node or cursor)

    def action_previous_goal(self) -> None:
        self.action_next_goal(-1)

    def action_all_goals(self) -> None:
        goals = self._station.session.goals
        self._station.page.open_reader(counted(len(goals), "open goal"), goals_lines(goals))

    def action_source(self) -> None:
        session = self._station.session
        lines, at = source_lines(session.source, session.hole, 200, 100)
        self._station.page.open_reader(session.workspace.path.name, lines, at)

    def action_instances(self) -> None:
        self._toggle("instance", "Instances")

    def action_types(self) -> None:
        self._toggle("type", "Types")

    def action_options(self) -> None:
        station, habits = self._station, self._station.habits
        switches = [
            Setting(name, _SWITCH, habits.options.get(name), about)
            for name, about in _OPTIONS.items()
        ]
        limits = _HEARTBEATS | {"no limit": 0}
        heartbeats = Setting("maxHeartbeats", limits, habits.heartbeats, "for each tactic")

        def use() -> None:
            habits.options = {each.label: str(each.value) for each in switches if each.value}
            habits.heartbeats = limits[heartbeats.word]
            station.session.workspace.engine.heartbeats = habits.heartbeats
            self.reprint()

        page = station.page
        page.app.push_screen(
            Form(page.keymap, "Lean's options", [*switches, heartbeats], "use", use)
        )

    def action_zoom(self) -> None:
        pane = self._station.page.focused
        if isinstance(pane, Pane):
            self._station.board.zoom(None if pane.has_class("-zoomed") else pane)

    def _toggle(self, role: str, words: str) -> None:
        hidden = self._station.habits.hidden_roles
        hidden ^= {role}
        self._station.say(f"{words} are {'hidden' if role in hidden else 'shown'}.")
        self.reprint()

    async def _print(self, node: Node) -> None:
        session, habits = self._station.session, self._station.habits
        await self._station.attached()
        goals, roles = node.goals, dict[str, str]()
        try:
            if habits.options:
                goals = await inspector.goals_with(session, node, habits.options)
            if habits.hidden_roles:
                roles = await inspector.hypothesis_roles(session, node)
        except ProofwalkError as error:
            self._station.say(str(error), "warning")
        hidden = frozenset(name for name, role in roles.items() if role in habits.hidden_roles)
        self._printed = Printed(node, goals, hidden)
        self._station.redraw()
