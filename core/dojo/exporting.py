"""Proved sessions as a Benchmark's theorems. Lean runs each step again, for the whole state."""

import contextlib
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from msgspec.structs import replace

from ..errors import ProofwalkError
from ..lean.engine import Engine
from ..lean.project import lake_root
from ..lean.source import read_source
from ..proof.goal import Goal
from ..proof.placement import Edit
from ..proof.plan import Step, chosen, follow
from ..proof.script import Style, with_slots_filled
from ..proof.site import Position, offset, position
from ..proof.tree import Tree
from ..settings import Settings
from ..store.saved import Saved
from ..store.script import Script
from ..store.store import Store
from ..workspace import Workspace
from .benchmark import Pair, TracedTactic, TracedTheorem, pair_of
from .checkouts import git_root, head_of, origin_of, repository_of
from .provenance import annotated
from .states import State, States, bracketed

_Report = Callable[[str], None]


def proved_sessions(store: Store, ids: Sequence[int]) -> dict[int, Saved]:
    """Those named, or else all. Of several at one hole, the latest."""
    listed = ids or [s.id for s in store.sessions() if s.status in ("proved", "unchecked")]
    holes: dict[object, tuple[int, Saved]] = {}
    for id in listed:
        saved = store.read(id)
        if saved.status == "proved" and saved.checked and not saved.imported:
            hole = saved.place.hole
            holes.setdefault((saved.place.file, hole.decl, hole.goals), (id, saved))
        elif ids:
            status = saved.status if saved.checked and not saved.imported else "unchecked"
            raise ProofwalkError(f"Session {id} is {status}. Only a proved one can be exported.")
    if not holes:
        raise ProofwalkError("No session is proved. `proofwalk prove` saves those that it finds.")
    return dict(sorted(holes.values(), key=lambda each: _place(each[1])))


async def exported(
    sessions: dict[int, Saved], settings: Settings, report: _Report
) -> list[TracedTheorem]:
    """The holes of one theorem make one entry. What cannot be exported is reported."""
    theorems: dict[tuple[str, str], TracedTheorem] = {}
    workspace: Workspace | None = None
    try:
        for id, saved in sessions.items():
            try:
                workspace = await _at_source(workspace, saved, replace(settings, sources=()))
                theorem = await _theorem(workspace.engine, saved)
            except ProofwalkError as error:
                report(f"Left out session {id}: {error}")
                continue
            key = saved.place.file, theorem.full_name
            earlier = theorems[key].traced_tactics if key in theorems else []
            theorems[key] = replace(theorem, traced_tactics=earlier + theorem.traced_tactics)
    finally:
        if workspace:
            await workspace.close()
    return list(theorems.values())


async def _at_source(last: Workspace | None, saved: Saved, settings: Settings) -> Workspace:
    """The last one again where it can be, since a file's imports may take long to load."""
    path, text = Path(saved.place.file), saved.place.source
    if last:
        is_there = last.path == path and last.engine.supervisor.running
        if is_there and (last.text == text or await last.edit(text)):
            return last
        await last.close()
    return await Workspace.open(path, settings, text=text)


async def _theorem(engine: Engine, saved: Saved) -> TracedTheorem:
    hole, tree = saved.place.hole, Tree(saved.changes())
    outline = await engine.outline(hole.command)
    if not outline or not any(d.name == hole.decl and d.hide is not None for d in outline.declares):
        raise ProofwalkError(f"{hole.decl} is not a theorem, and a Benchmark lists only those.")
    path = engine.path.resolve()
    root = lake_root(path) or git_root(path.parent) or path.parent
    if not path.is_relative_to(root):
        path = engine.path
    states, tactics = await States.open(engine, hole), list[TracedTactic]()
    try:
        for state, step in zip(states.roots, follow(tree.top.children, chosen), strict=False):
            for tactic, leaves in _flat(step):
                after = await _run(states, state, tactic, leaves)
                names = {n for goal in state.goals + after.goals for n in Goal.parse(goal).names}
                traced = TracedTactic(
                    tactic=after.tactics[-1],
                    annotated_tactic=await annotated(states.runner, root, after.tactics[-1], names),
                    state_before=state.text,
                    state_after=after.text,
                )
                tactics.append(traced)
                state = after
    finally:
        states.runner.release()
    repository = repository_of(path, root)
    return TracedTheorem(
        url=origin_of(repository) or str(repository),
        commit=head_of(repository),
        file_path=path.relative_to(root).as_posix() if root in path.parents else path.name,
        full_name=hole.decl,
        start=pair_of(outline.start),
        end=_end(saved, Script(saved, tree).edit, outline.stop),
        traced_tactics=tactics,
    )


def _flat(root: Step) -> Iterator[tuple[str, int]]:
    """Each tactic, with its own `sorry`s filled in, and how many goals it adds."""
    stack = [root]
    while stack:
        step = stack.pop()
        assert step.edge, "the session is proved"
        tactic, rest = with_slots_filled(step, step.edge.tactic, Style.NEAT)
        yield tactic, sum(len(child.node.goals) for child in rest) - len(step.node.goals)
        stack += reversed(rest)


async def _run(states: States, state: State, tactic: str, leaves: int) -> State:
    """In a session a tactic saw its own goal alone, so `all_goals` has to be kept to it."""
    why, others = "", [goal for node in state.nodes[1:] for goal in node.goals]
    count = len(state.goals) + leaves
    for text in (tactic, f"focus {bracketed(tactic, len('focus '))}") if state.nodes else ():
        result = await states.run(state, text)
        after = result.state
        if after and len(after.goals) == count and after.goals[count - len(others) :] == others:
            return after
        why = why or result.message
    raise ProofwalkError(f"`{tactic}` no longer does what it did. {why}".strip())


def _end(saved: Saved, edit: Edit, stop: Position) -> Pair:
    """With the proof in place if the file has it, and else as the session found the file."""
    source = saved.place.source
    text = source[: offset(source, stop)]
    written = edit.applied_to(source).removesuffix(source[offset(source, max(stop, edit.stop)) :])
    with contextlib.suppress(ProofwalkError):
        if read_source(Path(saved.place.file)).startswith(written):
            text = written
    return pair_of(position(text, len(text)))


def _place(saved: Saved) -> tuple[str, Position]:
    return saved.place.file, saved.place.hole.site.start
