"""Learns which lemmas a goal's proof names, from where people named them."""

from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path

import msgspec
import numpy as np

from ..lean import wire
from ..learned.fit import fit
from ..learned.network import Floats
from ..lemmas.view import MATCH_INPUTS, OWN_INPUTS
from ..proof.site import Text
from .files import TracedFile, total_citations

_EVERY_NTH_CORE_PROOF = 6
_OTHER_WEIGHT = 3
"""Files that build on a library are more like a person's work than the library is."""
_STEPS_A_PROOF = 3
_LINES_AHEAD = 3


def lines_ahead(text: Text, step: wire.AuthorStep) -> str:
    """The step and the next few lines of its block: one `grind` can stand for all of them."""
    first, *following = text.lines[step.start.line - 1 : step.start.line + _LINES_AHEAD]
    kept = [first[step.start.column :]]
    for line in following:
        if len(line) - len(line.lstrip()) < min(
            step.start.column, 2 + len(first) - len(first.lstrip())
        ):
            break
        kept.append(line)
    return "\n".join(kept)


def fit_premises(files: Sequence[TracedFile], folder: Path, report: Callable[[str], None]) -> None:
    """Writes `premises.json` and `citations.json`. Every tenth file is held out, to measure on."""
    citations = total_citations([file for file in files if file.is_core])
    parts: tuple[list[tuple[Floats, Floats, int]], ...] = ([], [])
    for number, file in enumerate(files):
        for proof, view in file.views(citations, _EVERY_NTH_CORE_PROOF if file.is_core else 1):
            for step in proof.steps[:: -(-len(proof.steps) // _STEPS_A_PROOF)]:
                if cited := set(view.names.cited(lines_ahead(file.text, step))):
                    names, x = view.shortlist(step.facts)
                    y = np.array([[name in cited] for name in names], np.float32).reshape(-1, 1)
                    copies = 1 if file.is_core else _OTHER_WEIGHT
                    parts[number % 10 == 9].extend([(x, y, len(cited))] * copies)
    learned, held_out = parts
    x, y = np.concatenate([row[0] for row in learned]), np.concatenate([row[1] for row in learned])
    network = fit([*MATCH_INPUTS, *OWN_INPUTS], x, y, updates=60_000, decay=0.01)
    found = Counter[int]()
    for x, y, _ in held_out:
        ranked = y[np.argsort(-network(x)[:, 0]), 0]
        found.update({count: int(ranked[:count].sum()) for count in (4, 16, 200)})
    wanted = sum(row[2] for row in held_out) or 1
    shares = ", ".join(f"{hits / wanted:.0%} in the first {count}" for count, hits in found.items())
    report(f"Of the lemmas that held-out proofs name, the ranker puts {shares}")
    network.save(folder / "premises.json")
    common = {name: count for name, count in sorted(citations.items()) if count > 1}
    (folder / "citations.json").write_bytes(msgspec.json.encode(common) + b"\n")
