# The stubs of `tokenizers` leave most signatures untyped.
# pyright: reportUnknownMemberType=false, reportUnknownVariableType=false
# pyright: reportUnknownArgumentType=false, reportMissingTypeStubs=false
"""A byte-level BPE that llama.cpp reads as model `gpt2` with the pre-tokenizer `gpt-2`."""

import json
import re
from collections.abc import Iterable, Sequence

from tokenizers import Tokenizer
from tokenizers.models import BPE
from tokenizers.pre_tokenizers import ByteLevel
from tokenizers.trainers import BpeTrainer

from ..catalogue import BUNDLED, catalogue

FORMAT = catalogue().formats[BUNDLED]
MARKERS = ["<|endoftext|>", *re.findall(r"<\|\w+\|>", FORMAT.template)]
"""The control tokens. They have the first ids."""
END = 0


class Vocabulary:
    def __init__(self, saved: str) -> None:
        self.saved = saved
        self._tokenizer = Tokenizer.from_str(saved)
        model = json.loads(saved)["model"]
        self.tokens: list[str] = sorted(model["vocab"], key=model["vocab"].get)
        self.merges = [" ".join(pair) for pair in model["merges"]]

    @classmethod
    def learn(cls, texts: Iterable[str], size: int) -> Vocabulary:
        tokenizer = _tokenizer(BPE())
        trainer = BpeTrainer(
            vocab_size=size,
            special_tokens=MARKERS,
            initial_alphabet=ByteLevel.alphabet(),
            show_progress=False,
        )
        markers = re.compile("|".join(map(re.escape, MARKERS)))
        parts = [part for text in texts for part in markers.split(text)]
        tokenizer.train_from_iterator(parts, trainer)
        return cls(tokenizer.to_str())

    @classmethod
    def of(cls, tokens: Sequence[str], merges: Sequence[str]) -> Vocabulary:
        """From the two lists that a GGUF keeps."""
        ids = {token: number for number, token in enumerate(tokens)}
        halves = (merge.partition(" ") for merge in merges)
        tokenizer = _tokenizer(BPE(ids, [(left, right) for left, _, right in halves]))
        tokenizer.add_special_tokens(MARKERS)
        return cls(tokenizer.to_str())

    def encode(self, text: str) -> list[int]:
        return self._tokenizer.encode(text).ids


def _tokenizer(model: BPE) -> Tokenizer:
    tokenizer = Tokenizer(model)
    tokenizer.pre_tokenizer = ByteLevel(add_prefix_space=False)
    return tokenizer
