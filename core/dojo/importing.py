"""Matches a Benchmark's theorems with a checkout. Lean is not started, so nothing need be built."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from ..errors import ProofwalkError
from ..lean.source import read_source
from ..lean.syntax.lexer import NAME, masked
from ..lean.target import Target
from .benchmark import TracedTheorem, bare, by_file
from .checkouts import file_in, other_commit, remember, repository_of

_THEOREM = re.compile(rf"\b(?:theorem|lemma)\s+({NAME.pattern})")


@dataclass
class Imported:
    found: dict[Target, TracedTheorem] = field(default_factory=dict[Target, TracedTheorem])
    """In file order."""
    missing: list[str] = field(default_factory=list[str])
    """For each theorem that is left out, its name and why."""
    notices: list[str] = field(default_factory=list[str])


def import_theorems(theorems: Iterable[TracedTheorem], checkout: Path) -> Imported:
    """The checkout is remembered for each repository that it has a theorem of."""
    if not checkout.is_dir():
        raise ProofwalkError(f"{checkout}: no such folder.")
    result, folders = Imported(), set[tuple[Path, str]]()
    for group in by_file(theorems):
        path = file_in(checkout, group[0].file_path)
        try:
            if path is None:
                raise ProofwalkError(f"{checkout} has no file {group[0].file_path}.")
            declared = _declared(read_source(path))
        except ProofwalkError as error:
            result.missing += [f"{theorem.name}: {error}" for theorem in group]
            continue
        folders.add((repository_of(path, checkout), group[0].commit))
        for theorem in group:
            parts = bare(theorem.name).split(".")
            endings = (".".join(parts[start:]) for start in range(len(parts)))
            if theorem.name.isprintable() and not declared.isdisjoint(endings):
                result.found.setdefault(Target(path, decl=theorem.name), theorem)
            else:
                result.missing.append(f"{theorem.name}: {path} has no such theorem.")
    result.notices += filter(None, (other_commit(*each) for each in sorted(folders)))
    if not result.found:
        raise ProofwalkError(f"None of the theorems is in {checkout}. {result.missing[0]}")
    remember({(each.url, each.commit) for each in result.found.values()}, checkout)
    return result


def _declared(source: str) -> set[str]:
    """As written, and so without the namespaces around them."""
    names = (source[slice(*found.span(1))] for found in _THEOREM.finditer(masked(source)))
    return {bare(name).removeprefix("_root_.") for name in names}
