"""Decoder attention with its cache as plain tensors.

The stock forward keeps keys and values in a `Cache` object, which a trace cannot see into and which
changes from one transformers release to the next.
"""

from typing import Any

import torch
from torch import Tensor
from torch.nn import functional

from monet_ov.patchers.rotary import rotate


def forward(
    self: Any, hidden: Tensor, cos: Tensor, sin: Tensor, mask: Tensor, past_key: Tensor, past_value: Tensor
) -> tuple[Tensor, Tensor, Tensor]:
    """Return the output for hidden: [batch, new, width], and the cache: [batch, kv_heads, past + new, head]."""
    query, key, value = (
        project(hidden).unflatten(-1, (project.out_features // self.head_dim, self.head_dim))
        for project in (self.q_proj, self.k_proj, self.v_proj)
    )
    if hasattr(self, "q_norm"):  # Qwen3 normalises each head.
        query, key = self.q_norm(query), self.k_norm(key)
    query, key = rotate(query, cos, sin, self.head_dim), rotate(key, cos, sin, self.head_dim)
    key = torch.cat([past_key, key.transpose(1, 2)], 2)
    value = torch.cat([past_value, value.transpose(1, 2)], 2)
    heads, kv_heads = (project.out_features // self.head_dim for project in (self.q_proj, self.k_proj))

    def for_each_head(cache: Tensor) -> Tensor:
        batch, length = cache.shape[0], cache.shape[2]
        shared = cache[:, :, None].expand(batch, kv_heads, heads // kv_heads, length, self.head_dim)
        return shared.reshape(batch, heads, length, self.head_dim)

    mixed = functional.scaled_dot_product_attention(
        query.transpose(1, 2), for_each_head(key), for_each_head(value), mask
    )
    return self.o_proj(mixed.transpose(1, 2).flatten(2)), key, value
