"""What a source is given, and what it gives back."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from ..lean import wire
from ..learned.network import bundled, sigmoid
from ..lemmas.shelf import UNFINISHED
from ..lemmas.view import LemmaView, Premise
from ..proof.goal import Goal, fresh_name, split_rename
from .fits import matrix

_RANKED, _PREMISES, _LEAST_CHANCE = 64, 20, 0.005
# The lemmas from which Lean's own tactics build their proofs.
_MACHINERY = re.compile(r"^Lean\.(Grind|Omega|Sym)\.|^(Nat|Int)\.(Internal|Linear|Simproc)\.")

# Unfolding these only turns a goal that the library knows into one that it doesn't.
_LOGIC = frozenset(
    {
        "Not",
        "Ne",
        "ite",
        "dite",
        "cond",
        "id",
        "GE.ge",
        "GT.gt",
        "autoParam",
        "optParam",
        "inferInstance",
    }
)


@dataclass(slots=True)
class Candidate:
    """A tactic that Lean has not run yet."""

    tactic: str
    kind: str
    """The rule that made it. The ranker learns how well each kind does, on what goals."""
    hints: dict[str, float] = field(default_factory=dict[str, float])
    """What else the ranker may want to know of it."""
    source: str = ""


@dataclass(frozen=True)
class Context:
    goal: Goal
    facts: wire.Facts
    lemmas: LemmaView
    available: frozenset[str]
    """The optional tactics that the file's imports have."""
    history: tuple[str, ...] = ()
    """The tactics that led here."""
    closers: tuple[str, ...] = ()
    """The latest tactics that closed other goals of the tree."""
    fits: list[wire.Fit] = field(default_factory=list[wire.Fit])
    """Where the hypotheses and the `ranked` lemmas fit. Filled before `premises` is read."""
    consequences: list[wire.Consequence] = field(default_factory=list[wire.Consequence])
    """What the hypotheses and the best premises give when applied. Lean is asked for it last."""

    @cached_property
    def ranked(self) -> list[Premise]:
        found = self.lemmas.premises(self.facts, _RANKED)
        return [p for p in found if p.in_file or not _MACHINERY.search(p.full_name)]

    @cached_property
    def premises(self) -> list[Premise]:
        """The best lemmas, ranked again by where they fit."""
        if not self.fits or not self.ranked:
            return self.ranked[:_PREMISES]
        chances = sigmoid(bundled("fitting")(matrix(self.ranked, self.fits)))[:, 0]
        order: list[int] = np.argsort(-chances, kind="stable")[:_PREMISES].tolist()
        best = [replace(self.ranked[i], chance=float(chances[i])) for i in order]
        return [p for n, p in enumerate(best) if n < 10 or p.in_file or p.chance > _LEAST_CHANCE]

    @cached_property
    def _fits_by_rule(self) -> dict[str, list[wire.Fit]]:
        by_rule: dict[str, list[wire.Fit]] = {}
        for fit in self.fits:
            by_rule.setdefault(fit.rule, []).append(fit)
        return by_rule

    def fits_of(self, rule: Premise | wire.Formula) -> list[wire.Fit]:
        return self._fits_by_rule.get(
            rule.full_name if isinstance(rule, Premise) else rule.name, []
        )

    @cached_property
    def sound_premises(self) -> list[Premise]:
        """An unfinished lemma gives only a conditional proof, so it goes in no list."""
        return [premise for premise in self.premises if not premise.flags & UNFINISHED]

    @cached_property
    def predicates(self) -> list[str]:
        """Given one of these, `grind` takes its constructors for lemmas."""
        return [self.lemmas.names.within(name) for name in self.facts.predicates[:3]]

    @cached_property
    def proofs(self) -> list[wire.Formula]:
        """The hypotheses that are propositions but not instances, the latest first."""
        latest = reversed(self.facts.hypotheses)
        return [h for h in latest if h.role == "proof" and not h.name.startswith("inst✝")]

    @cached_property
    def definitions(self) -> list[wire.Definition]:
        """The person's own come first, and then those that the goal names itself."""
        wanted = (d for d in self.facts.definitions if d.full_name not in _LOGIC)
        return sorted(wanted, key=lambda d: (d.home == "core", d.depth, not d.in_target))[:12]

    @cached_property
    def own_definitions(self) -> list[str]:
        return [d.name for d in self.definitions if d.home != "core" and d.depth == 0]

    @cached_property
    def usual_definitions(self) -> list[str]:
        """Those that the proofs above unfold, or that have no lemma yet to stand for them."""
        lemmas = " ".join(
            p.full_name.lower() for p in self.ranked[:16] if p.left_matches or p.in_file
        )

        def is_usual(definition: wire.Definition) -> bool:
            word = definition.name.rpartition(".")[2]
            is_bare = definition.home != "core" and word.lower() not in lemmas
            return self.lemmas.habits[word] > 0 or (is_bare and definition.depth == 0)

        return [definition.name for definition in self.definitions if is_usual(definition)]

    @cached_property
    def unusual_definitions(self) -> frozenset[str]:
        return frozenset(self.own_definitions).difference(self.usual_definitions)

    @cached_property
    def plain_history(self) -> frozenset[str]:
        return frozenset(split_rename(tactic)[1] for tactic in self.history)

    def applied(self, premise: Premise) -> str:
        """With the hypotheses by which it fits: `simp` seldom finds them by itself."""
        given = (fit.given for fit in self.fits_of(premise) if fit.part != "right")
        return premise.name + self.goal.aliased(next(given, ""))

    def beside(self, lemmas: Sequence[Premise], tactic: str) -> list[str]:
        """
        The usual definitions, less those that these lemmas are about: `simp` would unfold one
        before its lemma could fit. A recursive one of the goal waits for a constructor, and stays.
        """
        about = " ".join(lemma.full_name.lower() for lemma in lemmas)
        spoken_for = {
            d.name
            for d in self.definitions
            if d.name.rpartition(".")[2].lower() in about
            and (d.depth or not (d.is_recursive or tactic == "grind"))
        }
        return [name for name in self.usual_definitions if name not in spoken_for]

    def name(self, hypothesis: wire.Formula) -> str:
        return self.goal.aliased(hypothesis.name)

    def type_of(self, hypothesis: wire.Formula) -> str:
        found = (h.type for h in self.goal.hypotheses if hypothesis.name in h.names)
        return self.goal.aliased(next(found, ""))

    def named(self, pattern: str, freed: str = "") -> str:
        """With a new name for each `$x`. The hypothesis that it takes apart leaves its own free."""
        taken = self.taken_names() - {freed}
        return re.sub(r"\$([^\s,⟩)]+)", lambda stem: fresh_name(stem[1], taken), pattern)

    def taken_names(self) -> set[str]:
        return {self.goal.aliased(name) for name in self.goal.names}


Source = Callable[[Context], Iterable[Candidate]]
"""It may name an unnamed hypothesis by its alias: the `rename_i` is added for it."""


def listing(tactic: str, arguments: Sequence[str], suffix: str = "") -> str:
    """`simp [a, b] at h`, or `simp at h` where there are no arguments."""
    listed = f" [{', '.join(dict.fromkeys(arguments))}]" if arguments else ""
    return f"{tactic}{listed}{suffix}"
