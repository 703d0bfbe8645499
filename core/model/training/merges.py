"""Learns the merges of a byte-pair encoding. `tokenizers` applies them, but has no trainer."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from itertools import pairwise

Pair = tuple[str, str]


def merges_of(words: Mapping[str, int]) -> Iterator[Pair]:
    """Joins the commonest pair of neighbours, again and again, until each word is one piece."""
    pieces = {word: list(word) for word in words}
    counts, holders = Counter[Pair](), defaultdict[Pair, dict[str, None]](dict)

    def tally(word: str, sign: int) -> None:
        for pair in pairwise(pieces[word]):
            counts[pair] += sign * words[word]
            holders[pair][word] = None
            if not counts[pair]:
                del counts[pair]

    for word in words:
        tally(word, 1)
    while counts:
        yield (best := max(counts, key=counts.__getitem__))
        for word in holders.pop(best):
            tally(word, -1)
            pieces[word] = _joined(pieces[word], best)
            tally(word, 1)


def _joined(pieces: list[str], pair: Pair) -> list[str]:
    joined: list[str] = []
    for piece in pieces:
        if joined and (joined[-1], piece) == pair:
            joined[-1] += piece
        else:
            joined.append(piece)
    return joined
