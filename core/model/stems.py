"""The tree of half-written answers to one prompt, and which of llama.cpp's sequences hold them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from .backend import Check
from .network import Context, Row, Scores


@dataclass(slots=True, eq=False)
class Stem:
    """The tokens that an answer starts with. The root has none, and stands for the prompt."""

    parent: Stem | None = None
    token: int = -1
    text: bytes = b""
    logprob: float = 0.0
    length: int = 0
    holders: int = 0
    """A bit for each sequence that holds all its tokens."""

    def child(self, token: int, piece: bytes, logprob: float) -> Stem:
        return Stem(self, token, self.text + piece, logprob, self.length + 1)

    def lineage(self) -> Iterator[Stem]:
        stem: Stem | None = self
        while stem:
            yield stem
            stem = stem.parent


class Stems:
    """The sequences are a cache: a stem that has lost its place is read again."""

    def __init__(self, context: Context, prompt: Sequence[int], check: Check) -> None:
        self.root = Stem(holders=1)
        self.first = context.read(prompt, check)
        """One row: the log-probabilities of an answer's first token."""
        self._context, self._start = context, len(prompt)
        self._tips: dict[int, Stem | None] = dict.fromkeys(range(1, context.width))
        """The last stem of each sequence, the longest unused first."""
        self._tips[0] = self.root

    def scores(self, stems: Sequence[Stem]) -> Scores:
        """For each, the log-probabilities of its next token. Its parent has been scored before."""
        # Those that can go on in their parent's sequence do so before any sequence is given up.
        free = {tip: sequence for sequence, tip in self._tips.items()}
        inherited = [free.pop(stem.parent, None) for stem in stems]
        for sequence in inherited:
            if sequence is not None:
                self._tips[sequence] = self._tips.pop(sequence)
        rows: list[Row] = []
        for stem, sequence in zip(stems, inherited, strict=True):
            assert stem.parent
            sequence = self._fork(stem.parent) if sequence is None else sequence
            rows.append((stem.token, self._start + stem.parent.length, sequence))
        for stem, (_, _, sequence) in zip(stems, rows, strict=True):
            stem.holders, self._tips[sequence] = 1 << sequence, stem
        return self._context.extend(rows)

    def _fork(self, stem: Stem) -> int:
        """Have the longest unused sequence hold this stem, and no more."""
        context, sequence = self._context, next(iter(self._tips))
        bit, lineage = 1 << sequence, list(stem.lineage())
        held = next(each for each in lineage if each.holders)
        end = self._start + held.length
        if held.holders == bit:
            context.cut(sequence, end)
        else:
            context.cut(sequence, 0)
            context.copy((held.holders & ~bit).bit_length() - 1, sequence, end)
        for each in reversed(lineage[: stem.length - held.length]):
            context.extend([(each.token, self._start + each.length - 1, sequence)])
        for each in tip.lineage() if (tip := self._tips.pop(sequence)) else ():
            each.holders &= ~bit
        for each in lineage:
            each.holders |= bit
        self._tips[sequence] = stem
        return sequence
