import random

import pytest

from proofwalk.core.proof import changes as c
from proofwalk.core.proof.tree import Tree
from proofwalk.core.store.batch import Batch
from proofwalk.core.store.history import History
from proofwalk.core.store.moment import Moment

from .growing import OPENING, grown, saved


def assert_same(moment, tree):
    assert moment.roots == [node.id for node in tree.top.children]
    assert [node for node, _ in moment.line()] == [node.id for node in tree.line()]
    for node in tree.nodes:
        id = node.id
        assert (moment.goals(id), moment.note(id)) == (node.goals, node.note)
        assert moment.counterexample(id) == node.counterexample
        assert moment.closed(id) == bool(node.closure)
        assert moment.chosen(id) == (node.chosen and node.chosen.id)
        assert moment.edges(id) == [edge.id for edge in node.edges.values()]
        assert moment.node_visits(id) == pytest.approx((node.visits, node.value_sum), abs=1e-3)
    for edge in tree.edges:
        assert moment.outcome(edge.id) == (edge.status, edge.message)
        assert (moment.usable(edge.id), moment.banned(edge.id)) == (edge.usable, edge.banned)
        assert moment.edge_visits(edge.id) == pytest.approx((edge.visits, edge.value_sum), abs=1e-3)


@pytest.mark.parametrize("seed", range(12))
def test_any_moment_in_any_order_agrees_with_a_replay_up_to_it(seed):
    changes = grown(seed, 600, moves=0.6)
    moment = Moment(History(saved(changes)))
    assert_same(moment, Tree(changes))
    for at in random.Random(seed).sample(moment.history.stops.tolist(), 5):
        moment.go(at)
        assert_same(moment, Tree(changes[:at]))


def test_a_step_that_was_banned_and_allowed_again_is_no_longer_the_one_taken():
    changes = [*OPENING, c.EdgeAdded(0, "rfl"), c.Chosen(0, 1)]
    changes += [c.EdgeBanned(1, True), c.EdgeBanned(1, False), c.Chosen(0, 1)]
    moment = Moment(History(saved(changes)))
    for at in range(2, len(changes) + 1):
        moment.go(at)
        assert_same(moment, Tree(changes[:at]))


def test_opening_decodes_no_text(monkeypatch):
    session = saved(grown(0, 3000, moves=0))
    monkeypatch.setattr(Batch, "changes", lambda batch: pytest.fail("a batch was decoded"))
    assert Moment(History(session)).node_visits(0).times > 1000


def test_finding_goes_once_around_in_either_direction():
    changes = grown(5, 900, moves=0)
    history = History(saved(changes))
    wanted = [i for i, x in enumerate(changes) if "Nat.add_comm" in getattr(x, "tactic", "")]
    start = wanted[30]
    assert list(history.find("nat.ADD_comm", start)) == wanted[31:] + wanted[:31]
    assert list(history.find("Nat.add_comm", start, True)) == (wanted[30:] + wanted[:30])[::-1]
    assert list(history.find("made no progress", 0)) == []
