"""Fills each node's agenda from the sources, and has Lean check it one job at a time."""

from collections import OrderedDict
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial

from ..errors import ProofwalkError
from ..lean.runner import Runner, Unreachable
from ..learned.network import Features
from ..proof import changes as c
from ..proof.goal import IDENTIFIER
from ..proof.nodes import Closure, Edge, Node
from . import automation, consultation, memory, premises, ranker, structure
from .agenda import Agenda, Job
from .context import Candidate, Context, Source
from .contexts import Contexts
from .experience import Experience
from .lists import RefusedEntries
from .patience import Slowness, first_seconds, retry_penalty
from .prospects import Prospects, refuting
from .resources import Resources

_RETRY_PATIENCE, _MOST_PATIENCE = 4.0, 64.0
_REFUTE_SECONDS = 0.15
_FORGOTTEN: Features = {}
_SURVEYS_KEPT = 400


class Advisor:
    def __init__(self, runner: Runner, resources: Resources, warn: Callable[[str], None]) -> None:
        self.runner, self.resources, self.tree = runner, resources, runner.tree
        self.contexts = Contexts(runner, resources.library)
        self.fresh_from = 0
        """An edge with a lower number came from another source text, and is tried again."""
        self.noise: Callable[[Features], float] | None = None
        self.traces: list[tuple[Features, Edge]] | None = None
        self._warn = warn
        self._lists, self._slowness = RefusedEntries(), Slowness()
        self._prospects, self._experience = Prospects(), Experience()
        self._agendas: dict[Node, Agenda] = {}
        self._surveyed: OrderedDict[Node, Agenda] = OrderedDict()
        """The longest unused first."""
        quick: dict[str, Source] = {
            "automation": automation.propose,
            "structure": structure.propose,
            "premises": premises.propose,
            "memory": partial(memory.propose, notebook=resources.notebook),
        }
        chosen = {name: source for name, source in quick.items() if name in resources.sources}
        self._sources = chosen | dict(resources.extra_sources)

    def agenda(self, node: Node, prefix: str = "") -> Agenda:
        """The node's own, or for a prefix a new one."""
        agenda = None if prefix else self._agendas.get(node)
        if agenda is None:
            agenda = Agenda(prefix)
            agenda.push(Job("survey", self._prospects.survey))
            if not prefix:
                self._agendas[node] = agenda
        return agenda

    def promise(self, node: Node) -> float:
        agenda = self._agendas.get(node)
        return agenda.promise if agenda else self._prospects.survey

    def failures(self, node: Node) -> int:
        agenda = self._agendas.get(node)
        return agenda.failures if agenda else 0

    async def do(
        self, node: Node, agenda: Agenda, job: Job, by: str, seconds: float, retry: bool
    ) -> Edge | None:
        """`retry` puts a tactic that runs out of time back, for later and with more."""
        if not agenda.prefix:
            self._keep(node, agenda)
        try:
            match job.what:
                case "survey":
                    await self._survey(node, agenda)
                case "model":
                    await self._consult(node, agenda, job.turn)
                case "refute":
                    await self._refute(node)
                case "tactic" if job.patience > 1 or not self._lists.loops(job.tactic):
                    return await self._try(node, agenda, job, by, seconds, retry)
                case _:
                    pass
        except Unreachable:
            pass
        except BaseException:
            agenda.push(job)
            raise
        return None

    async def context(self, node: Node) -> Context | None:
        """None where Lean cannot describe the goal in time."""
        if (agenda := self._agendas.get(node)) and agenda.context:
            return agenda.context
        return await self.contexts.of(node)

    def _keep(self, node: Node, agenda: Agenda) -> None:
        self._surveyed[node] = agenda
        self._surveyed.move_to_end(node)
        if len(self._surveyed) > _SURVEYS_KEPT:
            self._surveyed.popitem(last=False)[1].shelve()

    async def _survey(self, node: Node, agenda: Agenda) -> None:
        for edge in [e for e in node.steps() if e.id < self.fresh_from and e is not node.chosen]:
            await self.runner.replay(edge)
        if (context := await self.context(node)) is None:
            return
        if {"structure", "premises"} & self._sources.keys():
            await self.contexts.add_consequences(node, context)
        agenda.context = context
        agenda.shared = ranker.goal_features(context) | self._experience.of_goal(node)
        found: list[Candidate] = []
        for name, source in self._sources.items():
            for candidate in source(context):
                candidate.source = name
                found.append(candidate)
        self._offer(node, agenda, found)
        if agenda.waiting and not agenda.prefix:
            self._prospects.note(agenda.promise, len(self.tree.nodes))
        self._plan_model(node, agenda, 0)
        if not agenda.prefix and (promise := refuting(node)) is not None:
            agenda.push(Job("refute", promise))

    async def _consult(self, node: Node, agenda: Agenda, turn: int) -> None:
        model, context = self.resources.model, agenda.context
        if model is None or context is None:
            return
        try:
            found = await consultation.ask(model, self.runner, node, context, agenda.prefix, turn)
        except ProofwalkError as error:
            self._warn(str(error))
            return
        if agenda.context is context:
            self._offer(node, agenda, found)
            agenda.offered = dict.fromkeys(agenda.offered, _FORGOTTEN)
            self._plan_model(node, agenda, turn + 1)

    def _plan_model(self, node: Node, agenda: Agenda, turn: int) -> None:
        model, covered = self.resources.model, bool(self._sources)
        if model and (promise := consultation.promise(model, node, turn, covered)) is not None:
            agenda.push(Job("model", promise, turn=turn))

    def _offer(self, node: Node, agenda: Agenda, found: Iterable[Candidate]) -> None:
        """Where a second source offers a waiting tactic, the ranker gets the word of both."""
        assert agenda.context
        rows: dict[str, tuple[str, Features]] = {}
        false = {name.rpartition(".")[2] for name in self.resources.refuted}
        experience = self._experience.of_tactics(node)
        for candidate in found:
            if not candidate.tactic.startswith(agenda.prefix):
                continue
            if "grind" in candidate.tactic and "grind" not in agenda.context.available:
                continue
            if false and not false.isdisjoint(IDENTIFIER.findall(candidate.tactic)):
                continue
            tactic = node.goal.naming(self._lists.mended(candidate.tactic))
            features = ranker.candidate_features(agenda.context, candidate)
            features |= experience(candidate.tactic)
            features["slow_before"] = self._slowness.of(tactic)
            if tactic in rows:
                if rows[tactic][0] != candidate.source:
                    rows[tactic] = (rows[tactic][0], {**features, **rows[tactic][1]})
            elif waiting := agenda.waiting.get(tactic):
                if waiting.patience == 1 and (known := agenda.offered.get(tactic)):
                    rows[tactic] = (waiting.source, features | dict(known))
            elif tactic not in agenda.offered and not self._settled(node, tactic):
                rows[tactic] = (candidate.source, features)
        ratings = ranker.rate(agenda.shared, [features for _, features in rows.values()])
        # A run that is to repeat exactly may not go by the clock.
        penalty = 0 if self.contexts.patient else self.resources.paces.grind_penalty
        for (tactic, (source, features)), rating in zip(rows.items(), ratings, strict=True):
            agenda.offered[tactic] = features if self.resources.model else _FORGOTTEN
            promise = rating.promise + (self.noise(features) if self.noise else 0)
            promise -= penalty * ("grind" in tactic)
            job = Job("tactic", promise, tactic, source, rating.score, ranker.family(tactic))
            job.wear, job.pace, job.seconds = rating.wear, rating.pace, rating.seconds
            job.features = None if self.traces is None else {**agenda.shared, **features}
            agenda.push(job)

    def _settled(self, node: Node, tactic: str) -> bool:
        edge = node.edges.get(tactic)
        return edge is not None and (edge.status == "ok" or edge.id >= self.fresh_from)

    async def _try(
        self, node: Node, agenda: Agenda, job: Job, by: str, seconds: float, retry: bool
    ) -> Edge | None:
        tactic = self._lists.mended(job.tactic)
        if job.patience == 1 and self._settled(node, tactic) and not node.edges[tactic].usable:
            return None
        if retry:
            seconds = first_seconds(tactic, seconds, self.contexts.seconds.get(node, 0))
        edge, outcome = await self.runner.attempt(
            node, tactic, seconds * job.patience, job.source, by, job.score
        )
        timed_out = edge.status == "limit" and edge.run.seconds >= seconds * job.patience * 0.9
        agenda.note(job, timed_out)
        self._slowness.note(tactic, timed_out)
        self._experience.note(node, tactic, edge.status, edge.usable and not edge.children)
        if job.patience == 1:
            self.resources.paces.note(tactic, edge.run.seconds, job.seconds)
        if edge.usable and not edge.children and edge.tactic not in self.contexts.closers:
            self.contexts.closers.append(edge.tactic)
        if timed_out and retry and job.patience < _MOST_PATIENCE:
            promise = job.promise - retry_penalty(tactic)
            patience = job.patience * _RETRY_PATIENCE
            agenda.push(replace(job, promise=promise, patience=patience, features=None))
        if false := self.resources.refuted.intersection(edge.run.uses):
            self.tree.apply(
                c.EdgeMarked(edge.id, "rejected", f"it cites {min(false)}, which is false")
            )
        if (mended := self._lists.learn(tactic, outcome)) and not self._settled(node, mended):
            agenda.push(replace(job, tactic=mended))
            return edge
        agenda.failures += not edge.usable
        if self.traces is not None and job.features:
            self.traces.append((job.features, edge))
        return edge

    async def _refute(self, node: Node) -> None:
        if len(node.goals) > 1 or node.closure == Closure.CLOSED:
            return
        found = await self.runner.inspect(
            node, "refute", list[str], _REFUTE_SECONDS * (1 if node.depth else 4)
        )
        if found:
            self.tree.apply(c.Refuted(node.id, found[0]))
