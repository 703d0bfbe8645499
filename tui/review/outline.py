"""Which rows of a saved tree are in view. Only what is unfolded is ever visited."""

from typing import Literal, NamedTuple

from ...core.store.moment import Moment


class Part(NamedTuple):
    kind: Literal["goal", "step", "failures"]
    id: int
    """Of the edge for a step, and else of the node."""


class Row(NamedTuple):
    part: Part
    depth: int
    on_line: bool
    """The person's line goes through it."""
    unfolded: bool | None = None
    """None where there is nothing under it."""
    repeated: bool = False
    """A shared goal, which is unfolded only where it first appears."""


class Outline:
    def __init__(self, moment: Moment) -> None:
        self._moment = moment
        self._own: dict[Part, bool] = {}
        self._revealed: set[Part] = set()
        """Kept apart from the person's own folds, so that a long walk in time leaves no litter."""

    def fold(self, part: Part, unfolded: bool) -> None:
        self._own[part] = unfolded
        self._revealed.discard(part)

    def reveal(self, part: Part) -> bool:
        """Unfold the way to it. False if no step leads there."""
        moment = self._moment
        node = self.node_of(part)
        if (path := moment.path_to(node)) is None:
            return False
        self._revealed = {Part("step", edge) for edge in path}
        for edge in (*path, part.id) if part.kind == "step" else path:
            above = self.node_of(Part("step", edge))
            self._revealed.add(Part("goal", above))
            if not moment.usable(edge):
                self._revealed.add(Part("failures", above))
        return True

    def node_of(self, part: Part) -> int:
        return int(self._moment.history.edge_nodes[part.id]) if part.kind == "step" else part.id

    def failures(self, node: int) -> list[int]:
        return [edge for edge in self._moment.edges(node) if not self._moment.usable(edge)]

    def rows(self) -> list[Row]:
        moment, rows, seen = self._moment, list[Row](), set[Part]()
        stack = [Row(Part("goal", root), 0, True) for root in reversed(moment.roots)]
        while stack:
            part, depth, on_line, *_ = row = stack.pop()
            if part in seen:
                rows.append(row._replace(repeated=True))
            elif not self._has_rows(part):
                rows.append(row)
            else:
                seen.add(part)
                unfolded = part in self._revealed or self._own.get(part, on_line)
                rows.append(row._replace(unfolded=unfolded))
                if unfolded:
                    inner = reversed(self._inside(part, on_line))
                    stack += [Row(each, depth + 1, taken) for each, taken in inner]
        return rows

    def _has_rows(self, part: Part) -> bool:
        if part.kind == "step":
            return bool(self._moment.history.fanouts[part.id])
        return part.kind == "failures" or bool(self._moment.edges(part.id))

    def _inside(self, part: Part, on_line: bool) -> list[tuple[Part, bool]]:
        """Under a goal: the step taken, those that close it, the others, and the failures."""
        moment = self._moment
        if part.kind == "step":
            return [(Part("goal", node), on_line) for node in moment.history.children(part.id)]
        if part.kind == "failures":
            return [(Part("step", edge), False) for edge in self.failures(part.id)]
        edges, chosen = moment.edges(part.id), moment.chosen(part.id)
        steps = sorted(
            filter(moment.usable, edges), key=lambda e: (e != chosen, not moment.closes(e))
        )
        inside = [(Part("step", edge), on_line and edge == chosen) for edge in steps]
        return inside + [(Part("failures", part.id), False)] * (len(steps) < len(edges))
