# `gguf` leaves the shapes of its arrays untyped.
# pyright: reportUnknownMemberType=false, reportUnknownArgumentType=false
"""An earlier model of proofwalk's, read back from its GGUF so that training can go on from it."""

import hashlib
from dataclasses import dataclass

import gguf
import msgspec
import torch

from ...errors import ProofwalkError
from ..locate import locate
from .config import CONFIG_KEY, EARLIER_KEY, SUMMARY_KEY, Run, Summary, TrainingConfig
from .export import WEIGHT_TYPE
from .vocabulary import Vocabulary

_SIZES = ("vocabulary", "width", "layers", "heads", "feed_forward", "context")


@dataclass(frozen=True)
class Start:
    runs: list[Run]
    """All that made these weights, the oldest first."""
    vocabulary: Vocabulary
    weights: dict[str, torch.Tensor]
    rounded_alike: bool
    """The weights lie on the very levels to which the next export will round."""

    def sized(self, config: TrainingConfig) -> TrainingConfig:
        sizes = {name: getattr(self.runs[-1].config, name) for name in _SIZES}
        return msgspec.structs.replace(config, **sizes)


def read_start(name: str) -> Start:
    path = locate(name)
    try:
        reader = gguf.GGUFReader(path)
        fields = reader.fields
        if CONFIG_KEY not in fields:
            raise ProofwalkError(f"Training cannot start from {path}: proofwalk did not train it.")
        earlier = fields[EARLIER_KEY].contents() if EARLIER_KEY in fields else "[]"
        last = Run(
            msgspec.json.decode(fields[CONFIG_KEY].contents(), type=TrainingConfig),
            msgspec.json.decode(fields[SUMMARY_KEY].contents(), type=Summary),
            hashlib.sha256(path.read_bytes()).hexdigest(),
        )
        halves = (merge.split(" ") for merge in fields[gguf.Keys.Tokenizer.MERGES].contents())
        return Start(
            [*msgspec.json.decode(earlier, type=list[Run]), last],
            Vocabulary(fields[gguf.Keys.Tokenizer.LIST].contents(), [(a, b) for a, b in halves]),
            {t.name: torch.tensor(gguf.dequantize(t.data, t.tensor_type)) for t in reader.tensors},
            any(tensor.tensor_type == WEIGHT_TYPE for tensor in reader.tensors),
        )
    except (OSError, ValueError, LookupError, NotImplementedError, msgspec.DecodeError) as error:
        raise ProofwalkError(f"{path} is not a GGUF that training can read: {error}") from error
