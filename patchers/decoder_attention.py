"""Decoder attention with its cache as plain tensors.

The stock forward keeps keys and values in a `Cache` object, which a trace cannot see into and which
changes from one transformers release to the next.
"""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional

from monet_ov.patchers.rotary import rotate


def forward(
    self: Any, hidden: Tensor, cos: Tensor, sin: Tensor, mask: Tensor, *past: Tensor
) -> tuple[Tensor, Tensor, Tensor]:
    """Return the output for hidden: [batch, new, width], and the cache: [batch, kv_heads, past + new, head]."""
    query, key, value = (_heads(project, hidden, self.head_dim) for project in (self.q_proj, self.k_proj, self.v_proj))
    if hasattr(self, "q_norm"):  # Qwen3 normalises each head.
        query, key = self.q_norm(query), self.k_norm(key)
    query, key = rotate(query, cos, sin, self.head_dim), rotate(key, cos, sin, self.head_dim)
    mixed, key, value = _attend(self, self.q_proj.out_features // self.head_dim, query, key, value, mask, past)
    return self.o_proj(mixed.flatten(2)), key, value


def gated_forward(
    self: Any, hidden: Tensor, cos: Tensor, sin: Tensor, mask: Tensor, *past: Tensor
) -> tuple[Tensor, Tensor, Tensor]:
    """Qwen3.5's: each head has a gate beside its query, and only its first channels are rotated."""
    size = self.head_dim
    turned = int(size * self.config.rope_parameters["partial_rotary_factor"])

    def rotated(heads: Tensor) -> Tensor:
        return torch.cat([rotate(heads[..., :turned], cos, sin, turned), heads[..., turned:]], -1)

    query, gate = torch.split(_heads(self.q_proj, hidden, 2 * size), size, -1)
    query, key = rotated(self.q_norm(query)), rotated(self.k_norm(_heads(self.k_proj, hidden, size)))
    value = _heads(self.v_proj, hidden, size)
    mixed, key, value = _attend(self, self.o_proj.in_features // size, query, key, value, mask, past)
    return self.o_proj((mixed * gate.sigmoid()).flatten(2)), key, value


def _heads(project: Any, hidden: Tensor, size: int) -> Tensor:
    """[batch, new, width] -> [batch, new, heads, size]"""
    heads: Tensor = project(hidden).unflatten(-1, (project.out_features // size, size))
    return heads


def _attend(
    self: Any, heads: int, query: Tensor, key: Tensor, value: Tensor, mask: Tensor, past: Sequence[Tensor]
) -> tuple[Tensor, Tensor, Tensor]:
    past_key, past_value = past
    key = torch.cat([past_key, key.transpose(1, 2)], 2)
    value = torch.cat([past_value, value.transpose(1, 2)], 2)
    kv_heads = self.k_proj.out_features // self.head_dim

    def for_each_head(cache: Tensor) -> Tensor:
        batch, length = cache.shape[0], cache.shape[2]
        shared = cache[:, :, None].expand(batch, kv_heads, heads // kv_heads, length, self.head_dim)
        return shared.reshape(batch, heads, length, self.head_dim)

    mixed = functional.scaled_dot_product_attention(
        query.transpose(1, 2), for_each_head(key), for_each_head(value), mask
    )
    return mixed.transpose(1, 2), key, value
