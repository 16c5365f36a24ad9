"""What the decoder's graph computes, written over a patched stock model."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional

from monet_ov.manifest import MASKED


def rotary_tables(frequencies: Tensor, axes: Sequence[int], length: int) -> list[Tensor]:
    """cos and sin, each [length, frequencies], and which axis each frequency follows, one-hot: [3, 1, 1, frequencies].

    Looked up, since a float16 device cannot hold the angles of long positions.
    """
    angles = torch.outer(torch.arange(length).float(), frequencies.float())
    follows = torch.tensor(axes) == torch.arange(3).view(3, 1, 1, 1)
    return [angles.cos(), angles.sin(), follows.float()]


def decoder(
    text: Any,
    tables: Sequence[Tensor],
    embeddings: Tensor,
    attention_mask: Tensor,
    positions: Tensor,
    past: Sequence[Tensor],
) -> tuple[Tensor, ...]:
    """Return the normed hidden states [batch, new, hidden], then each layer's keys and values.

    Where `embeddings` is a multiple of that width, the further vectors are added after the first layers.
    """
    width = text.config.hidden_size
    hidden, *extra = torch.split(embeddings, width, -1) if embeddings.shape[-1] > width else [embeddings]
    cos_table, sin_table, follows = tables
    cos, sin = _look_up(cos_table, positions, follows), _look_up(sin_table, positions, follows)
    mask = _causal_mask(attention_mask, hidden.shape[1])
    present: list[Tensor] = []
    for layer, key, value in zip(text.layers, past[::2], past[1::2], strict=True):
        attended, key, value = layer.self_attn(layer.input_layernorm(hidden), cos, sin, mask, key, value)
        hidden = hidden + attended
        hidden = hidden + layer.mlp(layer.post_attention_layernorm(hidden))
        if extra:
            hidden = hidden + extra.pop(0)
        present += [key, value]
    return text.norm(hidden), *present


def _look_up(table: Tensor, positions: Tensor, follows: Tensor) -> Tensor:
    """positions: [3, batch, new] -> [batch, new, 1, head_size]"""
    half = (functional.embedding(positions, table) * follows).sum(0)
    return torch.cat([half, half], -1)[:, :, None]


def _causal_mask(attention_mask: Tensor, new: int) -> Tensor:
    """The new tokens are the last columns: the NPU pads between the past and them."""
    total = attention_mask.shape[1]
    keys = torch.arange(total, device=attention_mask.device)
    queries = torch.arange(total - new, total, device=attention_mask.device)
    visible = (keys <= queries[:, None]) & (attention_mask[:, None, None] != 0)
    return torch.where(visible, 0.0, MASKED)
