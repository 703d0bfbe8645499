"""The lemmas and the earlier proofs that one hole can see, ranked for each of its goals."""

import math
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache

import msgspec
import numpy as np

from ..lean import wire
from ..learned.network import FOLDER, Floats, bundled, sigmoid
from . import shelf
from .index import Hashes, Index
from .names import DOTTED, Names, words

Features = frozenset[int]

_FROM_IMPORTS, _FROM_FILE = 120, 60
_RANKINGS_KEPT = 128
SIMILAR, _PRECEDENTS = 3, 7
_TAKES_APART = re.compile(r"\b(?:induction|r?cases) ([\w']+)")
_DECIDED = re.compile(
    r"((Nat|Int|Std|Eq|Iff|Or|And|Ne)\.)?((l[et]|g[et]|eq|ne|of|add|sub|succ|pred|zero|one|two|pos"
    r"|trans|symm|refl|rfl|comm|assoc|left|right|cancel|antisymm|irrefl|self|inj|iff|not|or|and"
    r"|intro|in[lr]|elim|true|false)(_|'?$))+"
)

MATCH_INPUTS = (
    *("left_in_target", "left_in_goal", "left_whole", "left_whole_in_target", "left_constants"),
    *("right_in_goal", "right_whole", "given_in_goal", "given_size", "right_size"),
    *("matched", "missed", "explains_goal", "first_pass", "behind_best"),
    *("equation", "simp", "rule"),
)
OWN_INPUTS = (
    *("in_file", "distance", "in_project", "popular", "in_scope"),
    *("name_shared", "name_inside", "name_same", "cited_by_similar", "cited_lately", "cited"),
)


@dataclass(frozen=True)
class EarlierProof:
    name: str
    command: int
    tactics: str
    statement: str = ""


@dataclass(slots=True, eq=False)
class Premise:
    name: str
    """As short as the hole's namespaces allow."""
    full_name: str
    chance: float
    """That a person's proof of the goal names it."""
    flags: int
    in_file: bool
    left_matches: bool
    """Every feature of its left side, or of its conclusion, is in the target."""
    right_matches: bool
    has_hypotheses: bool
    inputs: Floats = field(repr=False)
    """What the ranker knew of it."""

    @property
    def suits_simp(self) -> bool:
        """It would add to what `simp` knows, and not send it in circles."""
        return not self.flags & (shelf.SIMP | shelf.RULE | shelf.LOOPS)

    @property
    def suits_grind(self) -> bool:
        """`grind` has solvers for logic and arithmetic, and their lemmas only swamp it."""
        return self.in_file or not _DECIDED.fullmatch(self.full_name)


@cache
def bundled_popularity() -> dict[str, int]:
    """In how many of the toolchain's proofs each lemma is named."""
    return msgspec.json.decode((FOLDER / "citations.json").read_bytes(), type=dict[str, int])


class LemmaView:
    def __init__(
        self,
        imported: Index,
        own: Sequence[wire.Lemma],
        proofs: Sequence[EarlierProof],
        decl: str,
        command: int,
        root: wire.Facts,
        popularity: Mapping[str, int] | None = None,
        statement: str = "",
    ) -> None:
        """`own` and `proofs` are those of the file above the hole; `root` is the hole's goal."""
        self._indexes = (imported, Index([shelf.Shelf.of("", own)], imported))
        self.lists = [index.names for index in self._indexes]
        """The full names of the imported lemmas, and of the file's own."""
        self._own, self._command = own, command
        self._popularity = bundled_popularity() if popularity is None else popularity
        self.decl, self._words = decl, frozenset(words(decl))
        self.unfinished = [lemma.name for lemma in own if lemma.flags & shelf.UNFINISHED]
        self.names = Names(root.namespaces, self.flags)
        self.proofs, self.statement = proofs, statement
        self.precedents = self._similar(proofs, root)
        """The earlier proofs whose statements are most like the hole's, with how alike."""
        self.similar = self.precedents[:SIMILAR]
        self._ranked = lru_cache(_RANKINGS_KEPT)(self._rank)
        """Many goals of one search differ only in their variables."""
        self._shortest = cache(self.names.shortest)
        self._by_similar = Counter[str]()
        for rank, (proof, _) in enumerate(self.similar):
            self._by_similar.update(dict.fromkeys(self.names.cited(proof.tactics), 3 - rank))
        nearest = (*(proof for proof, _ in self.similar), *proofs[-5:])
        self.taken_apart = Counter(n for p in nearest for n in {*_TAKES_APART.findall(p.tactics)})
        self.habits = Counter(
            word
            for proof in nearest
            for word in {name.rpartition(".")[2] for name in DOTTED.findall(proof.tactics)}
        )
        """Of the similar and the latest proofs, eight in all, how many use each word."""
        self._lately = {name for p in proofs[-4:] for name in self.names.cited(p.tactics)}
        self._cited = Counter(name for p in proofs[-40:] for name in self.names.cited(p.tactics))
        wanted = [*self._by_similar, *self._lately, *(n for n, _ in self._cited.most_common(20))]
        self._pinned = [
            np.array([index.positions[n] for n in wanted if n in index.positions], np.intp)
            for index in self._indexes
        ]
        self._described: dict[str, tuple[float, ...]] = {}

    def flags(self, name: str) -> int | None:
        for index in self._indexes:
            if (position := index.positions.get(name)) is not None:
                return int(index.flags[position])
        return None

    def eliminators(self, type_name: str) -> list[tuple[str, int]]:
        """The type's, each with how often the file has named it so far. The most used are first."""
        uses = {
            name: self._cited[name] + (index is self._indexes[1])
            for index in self._indexes
            for name in index.eliminators.get(type_name, ())
        }
        best = sorted(uses, key=lambda name: (-uses[name], -self._popularity.get(name, 0)))
        return [(self._shortest(name), uses[name]) for name in best]

    def search(self, text: str, limit: int) -> list[str]:
        """Names that hold every word of `text`: the file's own first, then the well known."""
        wanted = text.lower().split()
        names = (name for index in self._indexes for name in index.names)
        found = [name for name in names if all(word in name.lower() for word in wanted)]
        own = self._indexes[1].positions
        found.sort(key=lambda name: (name not in own, -self._popularity.get(name, 0), len(name)))
        return [self.names.shortest(name) for name in found[:limit]]

    def premises(self, facts: wire.Facts, count: int) -> list[Premise]:
        return self._ranked(*_features(facts), count)

    def _rank(self, target: Features, given: Features, count: int) -> list[Premise]:
        names, x = self._shortlist(*_hashes(target, given))
        chances = sigmoid(bundled("premises")(x))[:, 0]
        marks = ("left_whole_in_target", "right_whole", "given_size")
        whole: list[list[bool]] = (x[:, [MATCH_INPUTS.index(n) for n in marks]] > 0).tolist()
        best: list[int] = np.argsort(-chances, kind="stable")[:count].tolist()
        return [
            Premise(
                self._shortest(names[i]),
                names[i],
                float(chances[i]),
                self.flags(names[i]) or 0,
                names[i] in self._indexes[1].positions,
                *whole[i],
                inputs=x[i],
            )
            for i in best
        ]

    def shortlist(self, facts: wire.Facts) -> tuple[list[str], Floats]:
        """The lemmas worth a closer look, and for each a row of `MATCH_INPUTS` and `OWN_INPUTS`."""
        return self._shortlist(*_hashes(*_features(facts)))

    def _shortlist(self, target: Hashes, goal: Hashes) -> tuple[list[str], Floats]:
        size = self._indexes[1].rarity(goal).sum() + 1
        names: list[str] = []
        blocks: list[Floats] = []
        for index, pinned, count in zip(
            self._indexes, self._pinned, (_FROM_IMPORTS, _FROM_FILE), strict=True
        ):
            in_goal = index.shared(goal)
            left = in_goal[:, 0]
            first = (left + 0.5 * (in_goal[:, 1] + in_goal[:, 2])) * left / (index.totals[:, 0] + 1)
            first -= 0.3 * (index.totals[:, 2] - in_goal[:, 2])
            first = np.maximum(first, 0.8 * in_goal[:, 1] ** 2 / (index.totals[:, 1] + 1) - 4)
            top = (
                np.argpartition(-first, count)[:count]
                if len(first) > count
                else np.arange(len(first))
            )
            rows = np.union1d(top, pinned)
            totals, shared = index.totals[rows], in_goal[rows]
            in_target = index.shared(target)[rows, 0]
            constants = index.shared(goal[goal % 2 == 0])[rows, 0]
            flags = index.flags[rows]
            columns = (
                in_target / (totals[:, 0] + 0.1),
                shared[:, 0] / (totals[:, 0] + 0.1),
                totals[:, 0] - shared[:, 0] < 0.01,
                totals[:, 0] - in_target < 0.01,
                (constants + 0.1) / (index.constant_totals[rows, 0] + 0.1),
                (shared[:, 1] + 0.1) / (totals[:, 1] + 0.1),
                (totals[:, 1] - shared[:, 1] < 0.01) & (totals[:, 1] > 0),
                (shared[:, 2] + 0.1) / (totals[:, 2] + 0.1),
                np.log1p(totals[:, 2]) / 3,
                np.log1p(totals[:, 1]) / 3,
                np.log1p(shared[:, 0]) / 2,
                np.log1p(np.abs(totals - shared).sum(axis=1)) / 3,
                shared.sum(axis=1) / size,
                np.log1p(np.maximum(first[rows], 0)) / 2,
                first[rows] / (first.max(initial=0) + 1),
                *((flags & bit) > 0 for bit in (shelf.EQUATION, shelf.SIMP, shelf.RULE)),
            )
            positions: list[int] = rows.tolist()
            own = np.array([self._describe(index, row) for row in positions], np.float32)
            blocks.append(
                np.column_stack([*columns, own.reshape(-1, len(OWN_INPUTS))]).astype(np.float32)
            )
            names += [index.names[row] for row in positions]
        return names, np.concatenate(blocks)

    def _describe(self, index: Index, row: int) -> tuple[float, ...]:
        """What does not depend on the goal."""
        name = index.names[row]
        if name not in self._described:
            in_file = index is self._indexes[1]
            home = index.modules[int(index.module_of[row])].partition(".")[0]
            own = frozenset(words(name))
            shared = len(own & self._words)
            self._described[name] = (
                in_file,
                1 / math.sqrt(max(1, self._command - self._own[row].command)) if in_file else 0,
                not in_file and home not in ("Init", "Std", "Lean"),
                0 if in_file else math.log1p(self._popularity.get(name, 0)) / 3,
                name.startswith((*self.names.enclosing, *self.names.opened)),
                shared / (len(own | self._words) or 1),
                shared / (len(own) or 1),
                name.rpartition(".")[2] == self.decl.rpartition(".")[2],
                self._by_similar[name] / 3,
                name in self._lately,
                math.log1p(self._cited[name]),
            )
        return self._described[name]

    def _similar(
        self, proofs: Sequence[EarlierProof], root: wire.Facts
    ) -> list[tuple[EarlierProof, float]]:
        index, goal = self._indexes[1], _hashes(*_features(root))[1]
        shared = index.shared(goal).max(axis=1) + 0.3 * index.shared(goal).sum(axis=1)
        alike = shared / (index.totals.sum(axis=1) + index.rarity(goal).sum() + 1)
        scored: list[tuple[EarlierProof, float]] = []
        for proof in proofs[-300:]:
            if (row := index.positions.get(proof.name)) is not None:
                theirs = frozenset(words(proof.name))
                name = len(theirs & self._words) / (len(theirs | self._words) or 1)
                nearness = 0.15 / math.sqrt(max(1, self._command - proof.command))
                scored.append((proof, float(alike[row]) + 0.5 * name + nearness))
        return sorted(scored, key=lambda pair: -pair[1])[:_PRECEDENTS]


def _features(facts: wire.Facts) -> tuple[Features, Features]:
    """Those of the target, and those of the hypotheses."""
    proofs = (h.features for h in facts.hypotheses if h.role == "proof")
    return frozenset(facts.target.features), frozenset[int]().union(*proofs)


def _hashes(target: Features, given: Features) -> tuple[Hashes, Hashes]:
    """The features of the target, and those of the whole goal."""
    return np.array(sorted(target), np.uint32), np.array(sorted(target | given), np.uint32)
