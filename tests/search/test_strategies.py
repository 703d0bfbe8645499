"""Each rule holds for its own strategy, and for none of the others."""

import asyncio
import itertools

import pytest

from proofwalk.core.proof.nodes import Closure
from proofwalk.core.settings import STRATEGIES

VALUES = {"a": 0.3, "b": 0.9, "c": 0.6}


def endless(goal):
    """Three steps at each goal, and no proof."""
    return [(step, -rank / 10, [goal + step]) for rank, step in enumerate("abc")]


def value(goal):
    return VALUES[goal[-1]]


def expanded(tried):
    return list(dict.fromkeys(goal for goal, _ in tried))


def greedy_rule(world):
    return world.tried[:3] == [("r", "a"), ("ra", "a"), ("raa", "a")]


def dfs_rule(world):
    """The best two children, each with all that is below it before the next."""
    return expanded(world.tried)[:7] == ["r", "rb", "rbb", "rbc", "rc", "rcb", "rcc"]


def beam_rule(world):
    """A whole level, of two states, before the next."""
    goals = expanded(world.tried)[:7]
    return [len(goal) for goal in goals] == [1, 2, 2, 3, 3, 4, 4] and goals[1:3] == ["rb", "rc"]


def best_first_rule(world):
    """A choice scores higher than the one before it only at a goal that that one has just left."""

    def score(turn):
        return sum(part for _, part in turn.why)

    rounding = 0.002

    return all("path" in dict(turn.why) for turn in world.turns) and all(
        score(later) <= score(turn) + rounding
        or later.node in world.tree.edges[turn.edge].run.children
        for turn, later in itertools.pairwise(world.turns)
    )


def mcts_rule(world):
    """Visits go mostly to the best step, and yet exploration reaches the worst."""
    visits = [world.root.edges[step].visits if step in world.root.edges else 0 for step in "bca"]
    returns = [goal[:2] for goal, _ in world.tried if goal != "r"]
    switches = sum(first != second for first, second in itertools.pairwise(returns))
    is_puct = all(set(dict(turn.why)) == {"Q", "U"} for turn in world.turns)
    return is_puct and visits[0] > visits[1] > visits[2] > 0 and switches > 10


RULES = {
    "greedy": greedy_rule,
    "dfs": dfs_rule,
    "beam": beam_rule,
    "best-first": best_first_rule,
    "mcts": mcts_rule,
}


@pytest.mark.parametrize("strategy", STRATEGIES)
async def test_a_strategy_keeps_its_own_rule_and_no_others(world, strategy):
    made = world(endless, value)
    made.turns = []
    made.tree.listeners.append(lambda change: hasattr(change, "why") and made.turns.append(change))
    assert await made.search(strategy=strategy, steps=80, width=2).run() == "steps"
    assert [name for name, rule in RULES.items() if rule(made)] == [strategy]


def solvable(goal):
    return {
        "r": [("fail", 0, None), ("dead end", -1, ["x"]), ("split", -2, ["left", "right"])],
        "left": [("fail", 0, None), ("close", -1, [])],
        "right": [("step", 0, ["last"])],
        "last": [("close", 0, [])],
    }.get(goal, [])


@pytest.mark.parametrize("jobs", [1, 3])
@pytest.mark.parametrize("strategy", STRATEGIES)
async def test_every_strategy_closes_all_the_goals_of_a_step(world, strategy, jobs):
    made = world(solvable)
    assert await made.search(strategy=strategy, jobs=jobs).run() == "closed"
    assert made.root.proof.tactic == "split"


@pytest.mark.parametrize("strategy", STRATEGIES)
async def test_a_search_goes_on_with_the_tree_that_another_left(world, strategy):
    made = world(solvable)
    await made.search(steps=4).run()
    assert await made.search(strategy=strategy).run() == "closed"
    assert len(set(made.tried)) == len(made.tried)


@pytest.mark.parametrize("strategy", STRATEGIES)
async def test_a_search_from_an_inner_node_stays_below_it(world, strategy):
    made = world(solvable)
    await made.search(strategy="beam", steps=3).run()
    left, right = made.root.edges["split"].children
    assert await made.search(right, strategy=strategy).run() == "closed"
    assert (left.closure, right.closure) == (Closure.OPEN, Closure.CLOSED)


@pytest.mark.parametrize("strategy", STRATEGIES)
async def test_the_depth_limit_holds_and_then_moves_run_out(world, strategy):
    made = world(endless, value)
    assert await made.search(strategy=strategy, depth=2).run() == "moves"
    assert max(len(goal) for goal, _ in made.tried) == 2


@pytest.mark.parametrize("strategy", STRATEGIES)
async def test_a_paused_search_takes_one_step_at_a_time(world, strategy):
    made = world(endless, value)
    search = made.search(strategy=strategy, jobs=2)
    search.pause()
    running = asyncio.create_task(search.run())
    for count in (1, 2, 3):
        search.step()
        for _ in range(50):
            await asyncio.sleep(0)
        assert len(made.tried) == count
    search.stop()
    assert await running == "stopped"


async def test_a_larger_alpha_goes_deeper(world):
    depths = []
    for alpha in (0, 1):
        made = world(endless, value)
        await made.search(steps=40, alpha=alpha).run()
        depths.append(max(len(goal) for goal, _ in made.tried))
    assert depths[0] < depths[1]


async def test_a_rollout_follows_a_new_goal_down(world):
    made = world(endless, value)
    await made.search(strategy="mcts", steps=4, rollout=3).run()
    assert [goal for goal, _ in made.tried] == ["r", "ra", "raa", "raaa"]


async def test_dfs_enters_no_state_below_the_threshold(world):
    made = world(endless, value)
    await made.search(strategy="dfs", steps=60, prune_below=0.5).run()
    assert not any("a" in goal for goal, _ in made.tried)


async def test_a_sampled_beam_repeats_with_its_seed_and_differs_with_another(world):
    runs = []
    for seed in (1, 1, 2):
        made = world(endless, value)
        await made.search(strategy="beam", steps=40, width=1, sample=True, seed=seed).run()
        runs.append(made.tried)
    assert runs[0] == runs[1] != runs[2]
