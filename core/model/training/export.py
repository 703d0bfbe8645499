# `gguf` and `Tensor.numpy` leave the shapes of their arrays untyped.
# pyright: reportUnknownMemberType=false
"""Trained weights as a Q4_0 GGUF that describes itself."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import gguf
import msgspec
import numpy as np
from numpy.typing import NDArray
from torch import Tensor

from ..catalogue import BUNDLED, FORMAT_KEY
from .config import CONFIG_KEY, EARLIER_KEY, SUMMARY_KEY, Run, Summary, TrainingConfig
from .transformer import EPSILON, ROPE_BASE
from .vocabulary import END, MARKERS, Vocabulary

# llama.cpp repacks this type for AVX2 and Arm, and then multiplies it faster than Q8_0 or F16.
WEIGHT_TYPE = gguf.GGMLQuantizationType.Q4_0
_BLOCK, _LEVELS = 32, 8


def export(
    out: Path,
    weights: Mapping[str, Tensor],
    vocabulary: Vocabulary,
    config: TrainingConfig,
    summary: Summary,
    earlier: Sequence[Run] = (),
    dither: bool = False,
) -> None:
    """`dither` is for weights that were read from a file of this type, and trained further."""
    # A running model maps the old file, so that is replaced and never written over.
    partial = out.with_name(out.name + ".partial")
    writer = gguf.GGUFWriter(partial, "llama")
    writer.add_name("proofwalk")
    writer.add_string(FORMAT_KEY, BUNDLED)
    writer.add_string(CONFIG_KEY, msgspec.json.encode(config).decode())
    writer.add_string(SUMMARY_KEY, msgspec.json.encode(summary).decode())
    writer.add_string(EARLIER_KEY, msgspec.json.encode(earlier).decode())
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_Q4_0)

    writer.add_context_length(config.context)
    writer.add_embedding_length(config.width)
    writer.add_block_count(config.layers)
    writer.add_feed_forward_length(config.feed_forward)
    writer.add_head_count(config.heads)
    writer.add_layer_norm_rms_eps(EPSILON)
    writer.add_rope_freq_base(ROPE_BASE)

    plain = len(vocabulary.tokens) - len(MARKERS)
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("gpt-2")
    writer.add_token_list(vocabulary.tokens)
    writer.add_token_types(
        [gguf.TokenType.CONTROL] * len(MARKERS) + [gguf.TokenType.NORMAL] * plain
    )
    writer.add_token_merges([" ".join(pair) for pair in vocabulary.merges])
    writer.add_bos_token_id(END)
    writer.add_eos_token_id(END)
    writer.add_add_bos_token(False)

    random = np.random.default_rng(config.seed % 2**64)
    for name, weight in weights.items():
        if weight.dim() == 2:
            matrix = _dithered(weight.numpy(), random) if dither else weight.numpy()
            writer.add_tensor(name, gguf.quantize(matrix, WEIGHT_TYPE), raw_dtype=WEIGHT_TYPE)
        else:
            writer.add_tensor(name, weight.numpy())
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    partial.replace(out)


def _dithered(matrix: NDArray[np.float32], random: np.random.Generator) -> NDArray[np.float32]:
    """With noise that makes each weight round to its own value on average.

    A short run moves most weights by less than half a level, which plain rounding would undo.
    A block's largest weight sets its levels, so it gets no noise and stays the largest.
    """
    blocks = matrix.reshape(-1, _BLOCK)
    largest = np.abs(blocks).max(axis=1, keepdims=True)
    noise = (random.random(blocks.shape, np.float32) - 0.5) * largest / _LEVELS
    moved = np.clip(blocks + noise, -0.999 * largest, 0.999 * largest)
    return (
        np.where(np.abs(blocks) == largest, blocks, moved).astype(np.float32).reshape(matrix.shape)
    )
