# A few of torch's signatures are only partly typed.
# pyright: reportUnknownMemberType=false
"""The llama architecture, with its weights named as GGUF names them."""

from collections.abc import Callable
from functools import partial
from typing import cast

import torch
from torch import Tensor, nn
from torch.nn import functional

from .config import TrainingConfig

EPSILON = 1e-5
ROPE_BASE = 10_000.0

_Attention = Callable[[Tensor, Tensor, Tensor], Tensor]
"""Mixes queries, keys and values of (rows, heads, context, head size)."""


class _Block(nn.Module):
    def __init__(self, config: TrainingConfig) -> None:
        super().__init__()
        width, inner = config.width, config.feed_forward
        self._heads = config.heads
        self.attn_norm = nn.RMSNorm(width, EPSILON)
        self.attn_q = nn.Linear(width, width, bias=False)
        self.attn_k = nn.Linear(width, width, bias=False)
        self.attn_v = nn.Linear(width, width, bias=False)
        self.attn_output = nn.Linear(width, width, bias=False)
        self.ffn_norm = nn.RMSNorm(width, EPSILON)
        self.ffn_gate = nn.Linear(width, inner, bias=False)
        self.ffn_up = nn.Linear(width, inner, bias=False)
        self.ffn_down = nn.Linear(inner, width, bias=False)
        self.dropout = nn.Dropout(config.dropout or 0.0)

    def forward(self, x: Tensor, turns: Tensor, attend: _Attention, kind: torch.dtype) -> Tensor:
        # Cast once, where autocast would do so for each projection.
        normed = self.attn_norm(x).to(kind)
        q, k, v = (
            project(normed).view(*x.shape[:2], self._heads, -1)
            for project in (self.attn_q, self.attn_k, self.attn_v)
        )
        heads = (each.transpose(1, 2) for each in (_rotate(q, turns), _rotate(k, turns), v))
        mixed = attend(*heads)
        x = x + self.dropout(self.attn_output(mixed.transpose(1, 2).flatten(2)))
        normed = self.ffn_norm(x).to(kind)
        gated = functional.silu(self.ffn_gate(normed)) * self.ffn_up(normed)
        return x + self.dropout(self.ffn_down(gated))


def _rotate(x: Tensor, turns: Tensor) -> Tensor:
    """llama.cpp turns neighbouring pairs in this architecture, and not the two halves."""
    pairs = torch.view_as_complex(x.float().reshape(*x.shape[:-1], -1, 2))
    return torch.view_as_real(pairs * turns).flatten(-2).to(x.dtype)


def _masked(example: Tensor, kind: torch.dtype) -> _Attention:
    positions = torch.arange(example.shape[1], device=example.device)
    seen = (example[:, :, None] == example[:, None, :]) & (positions[:, None] >= positions)
    mask = torch.where(seen[:, None], 0.0, -torch.inf).to(kind)
    return partial(functional.scaled_dot_product_attention, attn_mask=mask)


def _one_by_one(example: Tensor) -> _Attention:
    """The same as `_masked`. A CPU pays for each masked pair, and a GPU for each call."""
    sizes: list[int] = []
    for row in example:
        sizes += cast(Tensor, row.unique_consecutive(return_counts=True)[1]).tolist()

    def attend(q: Tensor, k: Tensor, v: Tensor) -> Tensor:
        parts = (torch.split(x.transpose(1, 2).flatten(0, 1).float(), sizes) for x in (q, k, v))
        mixed: list[Tensor] = []
        with torch.autocast("cpu", enabled=False):
            for part in zip(*parts, strict=True):
                heads = (each.transpose(0, 1)[None] for each in part)
                one = functional.scaled_dot_product_attention(*heads, is_causal=True)
                mixed.append(one[0].transpose(0, 1))
        return torch.cat(mixed).view(*example.shape, *mixed[0].shape[1:]).transpose(1, 2)

    return attend


class Transformer(nn.Module):
    """The output layer shares the embedding: llama.cpp does the same where a GGUF has none."""

    def __init__(self, config: TrainingConfig, vocabulary: int) -> None:
        super().__init__()
        self._head_size = config.width // config.heads
        self.token_embd = nn.Embedding(vocabulary, config.width)
        self.blk = nn.ModuleList(_Block(config) for _ in range(config.layers))
        self.output_norm = nn.RMSNorm(config.width, EPSILON)
        for name, weight in self.named_parameters():
            if weight.dim() == 2:
                residual = "attn_output" in name or "ffn_down" in name
                nn.init.normal_(weight, std=0.02 / ((2 * config.layers) ** 0.5 if residual else 1))

    def forward(self, tokens: Tensor, example: Tensor, wanted: Tensor) -> Tensor:
        """The logits after the `wanted` tokens, which are numbered across the rows.

        A token sees only its own example. Rotary positions are relative, so none is reset.
        """
        device = tokens.device
        positions = torch.arange(tokens.shape[1], device=device)
        rates = ROPE_BASE ** -(torch.arange(0, self._head_size, 2, device=device) / self._head_size)
        angles = (positions[:, None] * rates)[:, None, :]
        turns = torch.polar(torch.ones_like(angles), angles)
        kind = torch.bfloat16 if torch.is_autocast_enabled(device.type) else torch.float32
        attend = _one_by_one(example) if device.type == "cpu" else _masked(example, kind)
        x = self.token_embd(tokens)
        for block in self.blk:
            x = block(x, turns, attend, kind)
        x = x.flatten(0, 1).index_select(0, wanted)
        return functional.linear(self.output_norm(x), self.token_embd.weight)
