"""Random changes keep the tree's invariants."""

import random

import pytest

from proofwalk.core.proof import changes as c
from proofwalk.core.proof.line import Line
from proofwalk.core.proof.nodes import Closure
from proofwalk.core.proof.tree import Tree, ancestors


def closure(tree, node):
    """From the definition, with no cache."""
    best = Closure.OPEN
    for edge in (edge for edge in tree.edges if edge.node is node and edge.usable):
        own = Closure.CONDITIONAL if tree.unfinished & set(edge.run.uses) else Closure.CLOSED
        best = max(best, min([own, *(closure(tree, child) for child in edge.children)]))
    return best


def change_at_random(tree, line, chance):
    node, edge = chance.choice(tree.nodes), chance.choice(tree.edges[1:] or [None])
    match chance.choice(["add"] * 5 + ["take", "take", "undo", "redo", "ban", "reject", "taint"]):
        case "add":
            above = ancestors(node)
            goals = [f"⊢ g{chance.randrange(12)}" for _ in range(chance.choice([0, 1, 1, 2]))]
            children = tuple(tree.node_for((goal,), 0, above).id for goal in goals)
            uses = (chance.choice("abc"),)
            tree.apply(c.EdgeAdded(node.id, f"t{len(tree.edges)}", children=children, uses=uses))
        case "take" if edge and edge.usable:
            line.take([edge])
        case "undo":
            line.undo()
        case "redo":
            line.redo()
        case "ban" if edge:
            tree.apply(c.EdgeBanned(edge.id, not edge.banned))
        case "reject" if edge:
            tree.apply(c.EdgeMarked(edge.id, "rejected"))
        case "taint":
            tree.mark_unfinished("a")


def new_tree(history):
    tree = Tree()
    tree.listeners.append(history.append)
    tree.apply(c.EdgeAdded(None, "", children=(tree.node_for(("⊢ root",), 0).id,)))
    return tree


def summary(tree):
    return [
        (n.goals, n.closure, n.chosen and n.chosen.id, n.depth, list(n.edges)) for n in tree.nodes
    ]


@pytest.mark.parametrize("seed", range(40))
def test_random_changes_keep_the_invariants_and_replay_to_the_same_tree(seed):
    chance, history = random.Random(seed), []
    tree = new_tree(history)
    line = Line(tree)
    for _ in range(40):
        change_at_random(tree, line, chance)
        for node in tree.nodes:
            assert not any(node in ancestors(edge.node) for edge in node.parents if edge.node)
            assert node.closure == closure(tree, node)
            assert (node.proof is None) == (node.closure == Closure.OPEN)
            assert node.proof is None or tree.closure(node.proof) == node.closure
            assert node.chosen is None or (node.chosen.usable and node.chosen.node is node)
    assert summary(Tree(history)) == summary(tree)


@pytest.mark.parametrize("seed", range(20))
def test_undo_takes_back_exactly_one_move_and_redo_makes_it_again(seed):
    chance = random.Random(seed)
    tree = new_tree([])
    line = Line(tree)
    for _ in range(30):
        change_at_random(tree, line, chance)
    tree.apply(c.EdgeAdded(chance.choice(tree.nodes).id, "last"))
    before = summary(tree)
    line.take(tree.edges[-1:])
    after = summary(tree)
    assert line.undo()
    assert summary(tree) == before != after
    assert line.redo()
    assert summary(tree) == after
