"""What the text of a goal, and the step that left it, say of how hard it is."""

import itertools
import math
import re
from functools import lru_cache

from ..lemmas.names import DOTTED
from ..proof.goal import split_rename
from ..proof.nodes import Edge, Node
from .model import head_of

_CLAIM = re.compile(r"[=≠<≤>≥∈∉∧∨¬↔∀∃∣~]")


def subgoal_features(edge: Edge, child: Node) -> dict[str, float]:
    """From text alone: most goals are never worked on, so Lean is not asked about them."""
    assert edge.node
    before, after = edge.node.goal, child.goal
    left, equals, right = after.target.partition(" = ")
    ours, theirs = set(left.split()), set(right.split())
    old = {hypothesis.type for hypothesis in before.hypotheses}
    score = min(max(edge.run.score, 0.005), 0.95)
    known, words = _words(edge.node.goals[0]), _words(after.target)
    pairs = word_pairs(after.target)
    claims = [h.type for h in after.hypotheses if _CLAIM.search(h.type)]
    overlaps = [
        len(pairs & word_pairs(claim)) / (len(word_pairs(claim)) + 1) for claim in claims[-6:]
    ]
    *_, last = parts = split_rename(edge.tactic)[1].split(" <;> ")
    return {
        f"then {head_of(last)}": len(parts) > 1,
        "generalizing": "generalizing" in edge.tactic,
        "using": " using " in edge.tactic,
        "names_a_case": bool(re.match(r"cases \w+ :", parts[0])),
        "backwards": "←" in edge.tactic,
        "new_words": math.log1p(len(words - known)),
        "lost_words": math.log1p(len(_words(before.target) - words)),
        "words": math.log1p(len(words)) - 1.5,
        "new_helper": any(word.endswith((".go", ".loop", "Aux")) for word in words - known),
        "new_functions": max(-2, min(after.target.count("fun ") - before.target.count("fun "), 2)),
        "claims": math.log1p(len(claims)),
        "like_a_claim": max(overlaps, default=0),
        "like_the_last_claim": overlaps[-1] if overlaps else 0,
        "side_in_a_claim": bool(equals) and any(left in c or right in c for c in claims),
        "pairs_alike": _share(word_pairs(left), word_pairs(right)) if equals else 0,
        "words_alike": _share(_words(left), _words(right)) if equals else 0,
        "largest_sibling": len(after.target) >= max(len(n.goal.target) for n in edge.children),
        "base_case": after.case.endswith(("nil", "zero")),
        "step_case": after.case.endswith(("cons", "succ")),
        "induced_before": "ih" in " ".join(before.names) and "induction" in edge.tactic,
        f"after {head_of(split_rename(edge.tactic)[1])}": 1,
        f"from {edge.run.source}": 1,
        "score": math.log(score / (1 - score)) / 2,
        "siblings": math.log(len(edge.children)),
        "first": len(edge.children) > 1 and child is edge.children[0],
        "goals": math.log(len(child.goals)),
        "depth": math.log1p(edge.node.depth),
        "size": math.log1p(len(after.target)) / 2 - 2,
        "growth": math.log((len(after.target) + 5) / (len(before.target) + 5)),
        "whole_growth": math.log((len(child.goals[0]) + 5) / (len(edge.node.goals[0]) + 5)),
        "same_target": after.target == before.target,
        "new_hypotheses": math.log1p(sum(h.type not in old for h in after.hypotheses)),
        "fewer_hypotheses": len(after.names) < len(before.names),
        "has_ih": any("ih" in name for name in after.names),
        "equation": bool(equals),
        "sides_alike": len(ours & theirs) / len(ours | theirs) if equals else 0,
        "has_match": "match " in after.target,
        "has_if": "if " in after.target,
        "has_mvar": "?" in after.target.replace("? ", "").replace("?)", ""),
        "keeps_target": after.target != before.target and before.target in after.target,
        "has_empty": "[]" in after.target,
        "is_false": after.target == "False",
        "binder": after.target.startswith(("∀", "∃")),
    }


@lru_cache(maxsize=1024)
def _words(text: str) -> frozenset[str]:
    """The names of constants, as far as length can tell them from variables."""
    return frozenset(word for word in DOTTED.findall(text) if len(word) > 3 and "✝" not in word)


@lru_cache(maxsize=1024)
def word_pairs(text: str) -> frozenset[tuple[str, str]]:
    return frozenset(itertools.pairwise(re.findall(r"[^\s().]+", text)))


def _share(ours: frozenset[object], theirs: frozenset[object]) -> float:
    return len(ours & theirs) / (len(ours | theirs) or 1)
