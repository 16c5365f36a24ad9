"""What each graph computes, written over a patched stock model."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional

from monet_ov.manifest import MASKED
from monet_ov.patchers.vision_block import scaled_norm

RESIDUAL_SCALE = 1 / 16  # see patchers/vision_block.py


def embed_patches(tower: Any, patches: Tensor) -> Tensor:
    """The stock convolution covers a whole patch, so it is a matrix product."""
    return functional.linear(patches, tower.patch_embed.proj.weight.flatten(1))


def is_windowed(tower: Any, block: int) -> bool:
    return block not in getattr(tower, "fullatt_block_indexes", [block])


def merge_patches(tower: Any, hidden: Tensor) -> Tensor:
    """[..., patches, width], times RESIDUAL_SCALE -> [patches / 4, hidden]."""
    normed = scaled_norm(tower.merger.ln_q, hidden, RESIDUAL_SCALE)
    features: Tensor = tower.merger.mlp(normed.reshape(-1, tower.merger.hidden_size))
    return features


def vision(tower: Any, patches: Tensor, cos: Tensor, sin: Tensor, window_mask: Tensor, padding_mask: Tensor) -> Tensor:
    """Encode one slab, its windows on the batch axis, so that windowed blocks cost linear time.

    patches: [windows, 64, values]; cos, sin: [windows, 64, 1, head]; window_mask: [windows, 1, 64, 64];
    padding_mask: [1, 1, 1, windows * 64].
    """
    hidden = embed_patches(tower, patches * RESIDUAL_SCALE)
    window, width = int(hidden.shape[1]), int(hidden.shape[2])
    whole_cos, whole_sin = (wave.reshape(1, -1, 1, int(wave.shape[3])) for wave in (cos, sin))
    for index, block in enumerate(tower.blocks):
        if is_windowed(tower, index):
            hidden = block(hidden.reshape(-1, window, width), cos, sin, window_mask, RESIDUAL_SCALE)
        else:
            hidden = block(hidden.reshape(1, -1, width), whole_cos, whole_sin, padding_mask, RESIDUAL_SCALE)
    return merge_patches(tower, hidden)


def rotary_tables(theta: float, head_size: int, sections: Sequence[int], length: int) -> list[Tensor]:
    """cos for time, row and column, then sin likewise, each [length, its frequencies].

    Looked up, since a float16 device cannot hold the angles of long positions.
    """
    frequencies = 1.0 / theta ** (torch.arange(0, head_size, 2).float() / head_size)
    angles = torch.outer(torch.arange(length).float(), frequencies)
    return [part.contiguous() for wave in (angles.cos(), angles.sin()) for part in torch.split(wave, list(sections), 1)]


def decoder(
    text: Any,
    tables: Sequence[Tensor],
    hidden: Tensor,
    attention_mask: Tensor,
    positions: Tensor,
    past: Sequence[Tensor],
) -> tuple[Tensor, ...]:
    """Return the normed hidden states [batch, new, hidden], then each layer's keys and values."""
    axes = positions.unbind(0)
    cos, sin = (
        torch.cat([functional.embedding(axis, table) for axis, table in zip(axes, wave, strict=True)] * 2, -1)[
            :, :, None
        ]
        for wave in (tables[:3], tables[3:])
    )
    mask = _causal_mask(attention_mask, hidden.shape[1])
    present: list[Tensor] = []
    for layer, key, value in zip(text.layers, past[::2], past[1::2], strict=True):
        attended, key, value = layer.self_attn(layer.input_layernorm(hidden), cos, sin, mask, key, value)
        hidden = hidden + attended
        hidden = hidden + layer.mlp(layer.post_attention_layernorm(hidden))
        present += [key, value]
    return text.norm(hidden), *present


def _causal_mask(attention_mask: Tensor, new: int) -> Tensor:
    """The new tokens are the last columns: the NPU pads between the past and them."""
    total = attention_mask.shape[1]
    keys = torch.arange(total, device=attention_mask.device)
    queries = torch.arange(total - new, total, device=attention_mask.device)
    visible = (keys <= queries[:, None]) & (attention_mask[:, None, None] != 0)
    return torch.where(visible, 0.0, MASKED)
