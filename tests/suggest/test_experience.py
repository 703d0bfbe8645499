from proofwalk.core.proof import changes as c
from proofwalk.core.proof.tree import Tree
from proofwalk.core.suggest.experience import Experience


def goals(*targets):
    """The first is the hole's, and one step of it leaves the others."""
    tree = Tree()
    root, *rest = (tree.node_for((f"⊢ {target}",), 0) for target in targets)
    tree.apply(c.EdgeAdded(None, "", children=(root.id,)))
    tree.apply(c.EdgeAdded(root.id, "cases n", "ok", tuple(node.id for node in rest)))
    return root, *rest


def test_a_failure_above_speaks_against_shorter_lists_of_the_same_closer():
    root, below = goals("f n = g n", "f 0 = g 0")
    experience = Experience()
    experience.note(root, "grind [f, g]", "error", False)
    features = experience.of_tactics(below)
    assert features("grind [f]")["covered_above"] == 1
    assert "covered_above" not in features("grind [f, h]")
    assert "covered_above" not in features("simp [f]")


def test_a_goal_is_likened_to_those_that_closed_and_those_that_resisted():
    _, easy, hard, like_easy, like_hard = goals(
        "p", "f a b = f b a", "g x < h y + 1", "f a b = f b c", "g x < h y + 2"
    )
    experience = Experience()
    experience.note(easy, "simp", "ok", True)
    for tactic in ("simp", "grind", "omega", "rfl"):
        experience.note(hard, tactic, "error", False)
    first, second = experience.of_goal(like_easy), experience.of_goal(like_hard)
    assert first["like_a_closed_goal"] > first["like_a_hard_goal"]
    assert second["like_a_closed_goal"] < second["like_a_hard_goal"]
