"""A byte-level BPE that llama.cpp reads as model `gpt2` with the pre-tokenizer `gpt-2`."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Sequence

import regex
from gguf.vocab import bytes_to_unicode
from tokenizers import Regex, Tokenizer
from tokenizers.models import BPE
from tokenizers.pre_tokenizers import Split

from ..catalogue import BUNDLED, catalogue
from .merges import Pair, merges_of

FORMAT = catalogue().formats[BUNDLED]
MARKERS = ["<|endoftext|>", *re.findall(r"<\|\w+\|>", FORMAT.template)]
"""The control tokens. They have the first ids."""
END = 0

_WORD = r"'s|'t|'re|'ve|'m|'ll|'d| ?\p{L}+| ?\p{N}+| ?[^\s\p{L}\p{N}]+|\s+(?!\S)|\s+"
"""No token reaches over the end of one. llama.cpp has the same pattern for `gpt-2`."""


class Vocabulary:
    def __init__(self, tokens: Sequence[str], merges: Sequence[Pair]) -> None:
        self.tokens, self.merges = list(tokens), list(merges)
        self._ids = {token: number for number, token in enumerate(tokens)}
        tokenizer = Tokenizer(BPE(self._ids, self.merges, byte_level=True))
        tokenizer.pre_tokenizer = Split(Regex(_WORD))
        tokenizer.add_special_tokens(MARKERS)
        self._compiled = tokenizer.compile()

    @classmethod
    def learn(cls, texts: Iterable[str], size: int) -> Vocabulary:
        letters = bytes_to_unicode()
        markers = re.compile("|".join(map(re.escape, MARKERS)))
        parts = (part for text in texts for part in markers.split(text))
        counts = Counter(word for part in parts for word in regex.findall(_WORD, part))
        words = {"".join(letters[byte] for byte in w.encode()): n for w, n in counts.items()}
        tokens, merges = dict.fromkeys([*MARKERS, *sorted(letters.values())]), list[Pair]()
        for pair in merges_of(words):
            if len(tokens) >= size:
                break
            tokens["".join(pair)] = None
            merges.append(pair)
        return cls(list(tokens), merges)

    @classmethod
    def restored(cls, saved: str) -> Vocabulary:
        model = json.loads(saved)["model"]
        return cls(sorted(model["vocab"], key=model["vocab"].get), [*map(tuple, model["merges"])])

    @property
    def saved(self) -> str:
        return json.dumps({"model": {"vocab": self._ids, "merges": self.merges}})

    def encode(self, text: str) -> list[int]:
        return self._compiled.encode(text).ids
