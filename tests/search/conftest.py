"""A made-up world of goals, for the rules of the searches alone."""

import asyncio
import math

import pytest

from proofwalk.core.proof import changes as c
from proofwalk.core.proof.tree import Tree
from proofwalk.core.search.loop import Search
from proofwalk.core.settings import SearchSettings
from proofwalk.core.suggest.agenda import Agenda, Job


class World:
    """`moves(goal)` lists (tactic, promise, subgoals), with None for a tactic that fails."""

    def __init__(self, moves, values):
        self.moves, self.values = moves, values
        self.tree, self.tried, self._agendas = Tree(), [], {}
        self.root = self.tree.node_for(("r",), 0)
        self.tree.apply(c.EdgeAdded(None, "", children=(0,)))

    def agenda(self, node):
        if node not in self._agendas:
            self._agendas[node] = Agenda()
            for tactic, promise, _ in self.moves(node.goals[0]):
                self._agendas[node].push(Job("tactic", promise, tactic))
        return self._agendas[node]

    def promise(self, node):
        return self.agenda(node).promise

    def failures(self, node):
        return sum(not edge.usable for edge in node.edges.values())

    async def do(self, node, agenda, job, by, seconds, retry):
        await asyncio.sleep(0)
        [goals] = [goals for tactic, _, goals in self.moves(node.goals[0]) if tactic == job.tactic]
        self.tried.append((node.goals[0], job.tactic))
        children = tuple(self.tree.node_for((goal,), 0).id for goal in goals or ())
        self.tree.apply(
            c.EdgeAdded(node.id, job.tactic, "error" if goals is None else "ok", children)
        )
        return node.edges[job.tactic]

    def search(self, start=None, jobs=1, **settings):
        async def value(edge):
            return [self.values(child.goals[0]) for child in edge.children]

        async def confirm():
            pass

        chosen = SearchSettings(seconds=math.inf, **settings)
        return Search(self, (start or self.root,), chosen, value, jobs, confirm)


@pytest.fixture
def world():
    return lambda moves, values=lambda goal: 0.5: World(moves, values)
