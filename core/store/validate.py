"""Checks that changes from outside make a tree that the rest of the program can rely on."""

from collections.abc import Sequence

from ..lean.limits import MAX_FILE_BYTES
from ..proof import changes as c
from ..proof.site import Site
from .records import Place

MAX_TEXT = 1_000_000
MAX_LINE_STEPS = 100_000
"""Shared goals let a small tree stand for a script of any length."""

_MAX_PATH = 4096
_MAX_NUMBER = 1e9


class Invalid(Exception):
    pass


def validate(place: Place, changes: Sequence[c.Change]) -> None:
    _check_place(place)
    tree = _Shape()
    for number, change in enumerate(changes):
        try:
            tree.apply(change)
        except Invalid as error:
            raise Invalid(f"change {number} {error}") from None
    tree.check_whole()


def _need(holds: object, problem: str) -> None:
    if not holds:
        raise Invalid(problem)


def _check_place(place: Place) -> None:
    hole, parts = place.hole, place.file.replace("\\", "/").split("/")
    named = place.file.endswith(".lean") and "\0" not in place.file and len(place.file) < _MAX_PATH
    _need(named and max(map(len, parts)) < 256, "its file is not the path of a Lean file")
    _need(len(place.source.encode()) <= MAX_FILE_BYTES, "its source is too long")
    _need(max(len(hole.decl), len(place.toolchain)) < _MAX_PATH, "a name in its place is too long")
    _need(_lies_in(hole.site, place.source), "its hole lies outside its source")
    _need(all(0 <= n < _MAX_NUMBER for n in (hole.command, hole.hide or 0)), "it has no such hole")


def _lies_in(site: Site, text: str) -> bool:
    lines = text.split("\n")
    return (
        site.start <= site.stop
        and 0 <= (site.block or 0) <= MAX_TEXT
        and all(
            0 < at.line <= len(lines) and 0 <= at.column <= len(lines[at.line - 1])
            for at in (site.start, site.stop)
        )
    )


def _check_text(*texts: str) -> None:
    _need(sum(map(len, texts)) <= MAX_TEXT, f"has over {MAX_TEXT:,} characters")


def _check_numbers(*numbers: float) -> None:
    _need(all(abs(number) < _MAX_NUMBER for number in numbers), "has a number out of range")


class _Shape:
    """As much of a tree as the checks need, in time linear in the changes."""

    def __init__(self) -> None:
        self._below: list[list[int]] = []
        self._edges: list[c.EdgeAdded] = []
        self._failed: set[int] = set()
        self._banned: set[int] = set()
        self._chosen: dict[int | None, int | None] = {}
        self._roots: tuple[int, ...] = ()

    def apply(self, change: c.Change) -> None:
        match change:
            case c.NodeAdded(goals, shape) | c.Restated(_, goals, shape):
                _need(goals and all(goals), "has no goal")
                _need(-(2**63) <= shape < 2**64, "has a shape out of range")
                _check_text(*goals)
                if isinstance(change, c.Restated):
                    self._node(change.node)
                else:
                    self._below.append([])
            case c.EdgeAdded():
                self._add_edge(change)
            case c.Iteration(strategy, node, edge, why, path, values):
                self._node(node)
                for index in path if edge is None else (*path, edge):
                    self._edge(index)
                _check_numbers(*values)
                _check_text(strategy, *(name for name, _ in why))
            case c.EdgeMarked(edge, status, message):
                _check_text(message)
                self._set(self._failed, edge, status != "ok")
            case c.EdgeBanned(edge, banned):
                self._set(self._banned, edge, banned)
            case c.Chosen(node, edge):
                self._node(node)
                if edge is not None:
                    _need(self._edge(edge).node == node, "chooses a step of another node")
                    usable = edge not in self._failed and edge not in self._banned
                    _need(usable, "chooses a step that has failed or is banned")
                    filled = all(all(slot.visits) for slot in self._edges[edge].slots)
                    _need(filled, "chooses a step whose `sorry` has no goal")
                self._chosen[node] = edge
            case c.Noted(node, text) | c.Refuted(node, text):
                self._node(node)
                _check_text(text or "")
            case c.Unfinished(names):
                _check_text(*names)
            case c.Verdict(_, message, axioms, unfinished, proof):
                _check_text(message, proof, *axioms, *unfinished)

    def check_whole(self) -> None:
        _need(self._roots, "it has no root goal")
        parents = [0] * len(self._below)
        for children in self._below:
            for child in children:
                parents[child] += 1
        order = [node for node, count in enumerate(parents) if not count]
        for node in order:
            for child in self._below[node]:
                parents[child] -= 1
                if not parents[child]:
                    order.append(child)
        _need(len(order) == len(parents), "a goal is its own ancestor")
        steps = [1] * len(order)
        for node in reversed(order):
            if (edge := self._chosen.get(node)) is not None:
                below = sum(steps[child] for child in self._edges[edge].children)
                steps[node] = min(1 + below, MAX_LINE_STEPS + 1)
        short = sum(steps[root] for root in self._roots) <= MAX_LINE_STEPS
        _need(short, f"its script would have over {MAX_LINE_STEPS:,} steps")

    def _add_edge(self, edge: c.EdgeAdded) -> None:
        for child in edge.children:
            self._node(child)
        _check_text(edge.tactic, edge.message, edge.source, edge.by, *edge.uses)
        _check_numbers(edge.score, edge.seconds)
        visits = [count for slot in edge.slots for count in slot.visits]
        _need(edge.seconds >= 0 and min(visits, default=0) >= 0, "has a number out of range")
        _check_numbers(*visits)
        if edge.node is None:
            whole = len(edge.slots) == 1 and sum(visits) == len(edge.children) > 0
            fits = whole and all(visits) and edge.status == "ok"
            _need(fits, "does not fit the hole's goals to the hole")
            site = edge.slots[0].site
            _check_numbers(site.start.line, site.start.column, site.stop.line, site.stop.column)
            _check_numbers(site.block or 0)
            self._roots = edge.children
        else:
            _need(self._roots, "adds a step before the hole")
            self._node(edge.node).extend(edge.children)
            inside = all(slot.visits and _lies_in(slot.site, edge.tactic) for slot in edge.slots)
            _need(inside, "has a `sorry` outside its tactic")
            _need(edge.status != "ok" or sum(visits) <= len(edge.children), "has too few subgoals")
        if edge.status != "ok":
            self._failed.add(len(self._edges))
        self._edges.append(edge)

    def _set(self, flagged: set[int], edge: int, on: bool) -> None:
        node = self._edge(edge).node
        _need(node is not None, "marks the hole itself")
        (flagged.add if on else flagged.discard)(edge)
        _need(
            on or self._edges[edge].status == "ok" or flagged is self._banned, "revives a failure"
        )
        if on and self._chosen.get(node) == edge:
            self._chosen[node] = None

    def _node(self, index: int) -> list[int]:
        if not 0 <= index < len(self._below):
            raise Invalid(f"names node {index}, which does not exist")
        return self._below[index]

    def _edge(self, index: int) -> c.EdgeAdded:
        if not 0 <= index < len(self._edges):
            raise Invalid(f"names edge {index}, which does not exist")
        return self._edges[index]
