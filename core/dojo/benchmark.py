"""A LeanDojo Benchmark file, such as `random/test.json`: a JSON list of traced theorems."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

import msgspec

from ..errors import ProofwalkError
from ..proof.goal import Goal
from ..proof.site import Position

NO_GOALS = "no goals"

Pair = tuple[int, int]
"""A line and a column, both from 1."""


class Provenance(msgspec.Struct, frozen=True, gc=False):
    full_name: str
    def_path: str | None = None
    def_pos: Pair | None = None
    def_end_pos: Pair | None = None


class TracedTactic(msgspec.Struct, frozen=True, kw_only=True, gc=False):
    tactic: str
    annotated_tactic: tuple[str, list[Provenance]] | None = None
    """The tactic with `<a>` and `</a>` around each constant, and where each is declared."""
    state_before: str
    state_after: str = ""

    @property
    def goal(self) -> Goal | None:
        """The one that the tactic works on."""
        first = re.sub(r"^\d+ goals\n", "", self.state_before.strip()).partition("\n\n")[0]
        return Goal.parse(first) if re.search(r"(?m)^⊢ ", first) else None

    @property
    def cited(self) -> list[str]:
        return re.findall(
            r"<a>(.*?)</a>", self.annotated_tactic[0] if self.annotated_tactic else ""
        )


class TracedTheorem(msgspec.Struct, frozen=True, kw_only=True, gc=False):
    url: str = ""
    commit: str = ""
    """These two are of the repository that holds the file, which may be a dependency."""
    file_path: str
    full_name: str
    start: Pair = (1, 1)
    end: Pair = (1, 1)
    traced_tactics: list[TracedTactic] = []

    @property
    def name(self) -> str:
        return user_name(self.full_name)


def pair_of(at: Position) -> Pair:
    return at.line, at.column + 1


def user_name(name: str) -> str:
    """Without what Lean puts in front of a private name."""
    return re.sub(r"^_private\..*?\.0\.", "", name)


def bare(name: str) -> str:
    """For comparing: `«foo»` is `foo`."""
    return re.sub("[«»]", "", user_name(name))


def is_benchmark(target: str) -> bool:
    return target.lower().endswith(".json") and not Path(target).is_dir()


def read_benchmark(path: Path) -> list[TracedTheorem]:
    if not path.exists() or path.is_dir():
        cause = (
            "name one of its files, such as random/test.json" if path.exists() else "no such file"
        )
        raise ProofwalkError(f"{path}: {cause}.")
    try:
        theorems = msgspec.json.decode(path.read_bytes(), type=list[TracedTheorem])
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise ProofwalkError(f"{path} is not a LeanDojo Benchmark file: {error}") from error
    if not theorems:
        raise ProofwalkError(f"{path} holds no theorem.")
    return theorems


def encoded(theorems: Sequence[TracedTheorem]) -> bytes:
    return msgspec.json.format(msgspec.json.encode(theorems), indent=1) + b"\n"


def by_file(theorems: Iterable[TracedTheorem]) -> list[list[TracedTheorem]]:
    """Each file's theorems, from its top down. A Benchmark has them shuffled."""
    files: defaultdict[tuple[str, str, str], list[TracedTheorem]] = defaultdict(list)
    for theorem in sorted(theorems, key=lambda each: (each.file_path, each.start)):
        files[theorem.url, theorem.commit, theorem.file_path].append(theorem)
    return list(files.values())
