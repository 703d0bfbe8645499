import pytest

from proofwalk.core.proof.changes import EdgeAdded, EdgeMarked
from proofwalk.core.search.tidy import Tidier
from proofwalk.core.settings import STRATEGIES

TREES = """
    inductive Shrub | bare | fork (left right : Shrub)
    def Shrub.flip : Shrub → Shrub | bare => bare | fork l r => fork r.flip l.flip
    theorem Shrub.flip_flip (s : Shrub) : s.flip.flip = s := by sorry
"""


@pytest.mark.parametrize("strategy", STRATEGIES)
async def test_each_strategy_finds_an_induction(session_at, strategy):
    session = await session_at(TREES, search={"strategy": strategy, "seconds": 120})
    await session.prove()
    assert session.tree.verdict.status == "proved"
    assert "induction" in session.tree.verdict.proof


async def test_a_search_from_an_inner_node_leaves_the_other_goals_open(session_at):
    session = await session_at(TREES, search={"seconds": 120, "value": "logprob"})
    await session.apply("induction s")
    bare, fork = session.tree.open_nodes()
    assert (await session.prove(fork)).proof
    assert (session.tree.open_nodes(), session.tree.verdict.status) == ([bare], "open")
    assert session.undo()
    assert session.tree.open_nodes() == [bare, fork]


async def test_an_accumulator_is_generalised(session_at):
    session = await session_at(
        """
        def total : List Nat → Nat | [] => 0 | x :: xs => x + total xs
        def tally : List Nat → Nat → Nat | [], acc => acc | x :: xs, acc => tally xs (acc + x)
        theorem tally_total (xs : List Nat) : tally xs 0 = total xs := by sorry
    """,
        search={"seconds": 120},
    )
    await session.suggest(prefix="suffices", seconds=60)
    general = "suffices ∀ acc, tally xs acc = total xs + acc by simp [this]"
    session.take(session.cursor.edges[general])
    await session.prove()
    assert session.tree.verdict.status == "proved"


async def test_tidying_drops_needless_steps_and_lemmas(session_at):
    session = await session_at(TREES)
    runner = (await session.attached()).runner

    async def run(node, tactic):
        return (await runner.attempt(node, tactic, 60, "premises", "best-first"))[0].children

    [root] = session.tree.top.children
    bare, fork = await run(root, "induction s")
    await run((await run(bare, "symm"))[0], "rfl")
    await run(fork, "grind [Nat.add_comm, flip, List.append_nil]")
    tidier = Tidier(runner, 120, patience=100)
    await tidier.tidy([root])
    assert tidier.step(root).tactic == "induction s <;> grind [flip]"


def test_a_search_with_a_step_budget_repeats_exactly(proofwalk, lean_file):
    path = lean_file(TREES)
    flags = ("--steps", 200, "--seed", 3, "--jobs", 1, "--time", 300, "--tactic-time", 60, "--json")
    first, second = (proofwalk("prove", path, *flags).rows[0] for _ in range(2))
    assert first["status"] == "proved"
    assert (first["proof"], first["tactics_tried"]) == (second["proof"], second["tactics_tried"])


async def test_a_killed_model_or_lean_does_not_stop_a_search(session_at):
    session = await session_at(
        TREES, sources=["model", "structure", "automation"], search={"seconds": 120}
    )
    await session.workspace.warm_up()
    workspace, seen = session.workspace, []

    def sabotage(change):
        seen.append(change)
        if isinstance(change, EdgeAdded) and len(session.tree.edges) == 2:
            workspace.engine.supervisor.running.kill()
            workspace.resources.model._child.kill()

    session.listeners.append(sabotage)
    await session.prove()
    assert session.tree.verdict.status == "proved"
    assert workspace.engine.supervisor.starts == 2
    assert not any(isinstance(change, EdgeMarked) for change in seen)


async def test_a_search_goes_on_at_goals_whose_candidates_it_has_dropped(session_at, monkeypatch):
    monkeypatch.setattr("proofwalk.core.suggest.advisor._SURVEYS_KEPT", 1)
    session = await session_at(TREES, sources=("structure",), search={"steps": 3})
    await session.suggest()
    advisor, root = await session.attached(), session.cursor
    promise = advisor.promise(root)
    await session.suggest((await session.attempt("cases s")).children[1])
    assert not advisor.agenda(root).waiting and advisor.promise(root) == promise
    tried = len(root.edges)
    await session.suggest(root)
    assert len(root.edges) > tried
