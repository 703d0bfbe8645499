# `gguf` and `Tensor.numpy` leave the shapes of their arrays untyped.
# pyright: reportUnknownMemberType=false
"""Trained weights as a Q8_0 GGUF that describes itself."""

from collections.abc import Mapping
from pathlib import Path

import gguf
import msgspec
from torch import Tensor

from ..catalogue import BUNDLED, FORMAT_KEY
from .config import CONFIG_KEY, Summary, TrainingConfig
from .transformer import EPSILON, ROPE_BASE
from .vocabulary import END, MARKERS, Vocabulary


def export(
    out: Path,
    weights: Mapping[str, Tensor],
    vocabulary: Vocabulary,
    config: TrainingConfig,
    summary: Summary,
) -> None:
    # A running model maps the old file, so that is replaced and never written over.
    partial = out.with_name(out.name + ".partial")
    writer = gguf.GGUFWriter(partial, "llama")
    writer.add_name("proofwalk")
    writer.add_string(FORMAT_KEY, BUNDLED)
    writer.add_string(CONFIG_KEY, msgspec.json.encode(config).decode())
    writer.add_string(CONFIG_KEY + ".summary", msgspec.json.encode(summary).decode())
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_Q8_0)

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
    writer.add_token_merges(vocabulary.merges)
    writer.add_bos_token_id(END)
    writer.add_eos_token_id(END)
    writer.add_add_bos_token(False)

    q8 = gguf.GGMLQuantizationType.Q8_0
    for name, weight in weights.items():
        if weight.dim() == 2:
            writer.add_tensor(name, gguf.quantize(weight.numpy(), q8), raw_dtype=q8)
        else:
            writer.add_tensor(name, weight.numpy())
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    partial.replace(out)
