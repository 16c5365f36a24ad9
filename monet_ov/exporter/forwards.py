"""What the decoder's graph computes, written over a patched stock model."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional

from monet_ov.manifest import MASKED


def rotary_tables(frequencies: Tensor, axes: Sequence[int], length: int) -> list[Tensor]:
    """cos for time, row and column, then sin likewise, each [length, the frequencies that follow that axis].

    Looked up, since a float16 device cannot hold the angles of long positions. Where the axes are
    interleaved, a seventh tensor puts the frequencies back in order.
    """
    angles = torch.outer(torch.arange(length).float(), frequencies.float())
    followed = torch.tensor(axes)
    tables = [wave[:, followed == axis].contiguous() for wave in (angles.cos(), angles.sin()) for axis in range(3)]
    if list(axes) != sorted(axes):
        tables.append(followed.argsort(stable=True).argsort())
    return tables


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
    cos = _look_up(tables[:3], positions, tables[6:])
    sin = _look_up(tables[3:6], positions, tables[6:])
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


def _look_up(tables: Sequence[Tensor], positions: Tensor, order: Sequence[Tensor]) -> Tensor:
    """positions: [3, batch, new] -> [batch, new, 1, head_size]"""
    parts = [functional.embedding(axis, table) for axis, table in zip(positions.unbind(0), tables, strict=True)]
    if order:
        parts = [torch.cat(parts, -1).index_select(2, order[0])]
    return torch.cat(parts * 2, -1)[:, :, None]


def _causal_mask(attention_mask: Tensor, new: int) -> Tensor:
    """The new tokens are the last columns: the NPU pads between the past and them."""
    total = attention_mask.shape[1]
    keys = torch.arange(total, device=attention_mask.device)
    queries = torch.arange(total - new, total, device=attention_mask.device)
    visible = (keys <= queries[:, None]) & (attention_mask[:, None, None] != 0)
    return torch.where(visible, 0.0, MASKED)
