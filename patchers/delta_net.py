"""Qwen3.5's recurrent layer, with its states as plain tensors and its two recurrences as operations of their own.

The stock forward loops over the prompt in Python, so a trace of it fits one length.
"""

from typing import Any

import torch
from torch import Tensor
from torch.nn import functional

CAUSAL_CONVOLUTION, DELTA_RULE = "monet_ov::causal_convolution", "monet_ov::delta_rule"
UNIT_NORM_EPSILON = 1e-6  # as in the stock rule


@torch.library.custom_op(CAUSAL_CONVOLUTION, mutates_args=())
def causal_convolution(inputs: Tensor, weight: Tensor, recent: Tensor, kernel: int) -> tuple[Tensor, Tensor]:
    """The outputs, shaped as inputs: [batch, new, channels], and the last inputs: [batch, channels, kernel]."""
    channels = torch.cat([recent, inputs.transpose(1, 2)], -1)
    outputs = functional.conv1d(channels, weight, groups=len(weight))[:, :, 1:]
    return outputs.transpose(1, 2), channels[:, :, -kernel:]


@causal_convolution.register_fake
def _convolution_shapes(inputs: Tensor, weight: Tensor, recent: Tensor, kernel: int) -> tuple[Tensor, Tensor]:
    return torch.empty_like(inputs), torch.empty_like(recent)


@torch.library.custom_op(DELTA_RULE, mutates_args=())
def delta_rule(
    query: Tensor, key: Tensor, value: Tensor, log_decay: Tensor, beta: Tensor, state: Tensor
) -> tuple[Tensor, Tensor]:
    """The outputs, shaped as value: [batch, new, heads, size], and the next state: [batch, heads, key, value]."""
    from transformers.models.qwen3_5.modeling_qwen3_5 import torch_chunk_gated_delta_rule

    outputs, state = torch_chunk_gated_delta_rule(
        query, key, value, log_decay, beta, initial_state=state, output_final_state=True, use_qk_l2norm_in_kernel=True
    )
    return outputs, state


@delta_rule.register_fake
def _delta_rule_shapes(
    query: Tensor, key: Tensor, value: Tensor, log_decay: Tensor, beta: Tensor, state: Tensor
) -> tuple[Tensor, Tensor]:
    return torch.empty_like(value), torch.empty_like(state)


def forward(
    self: Any, hidden: Tensor, _cos: Tensor, _sin: Tensor, _mask: Tensor, recent: Tensor, state: Tensor
) -> tuple[Tensor, Tensor, Tensor]:
    """Return the output for hidden: [batch, new, width], then `recent`: [batch, channels, kernel], and `state`."""
    convolved, recent = causal_convolution(self.in_proj_qkv(hidden), self.conv1d.weight, recent, self.conv_kernel_size)
    mixed: Any = functional.silu(convolved)

    def key_heads(start: int) -> Tensor:
        heads: Tensor = mixed[..., start : start + self.key_dim].unflatten(-1, (self.num_k_heads, self.head_k_dim))
        if self.num_v_heads == self.num_k_heads:
            return heads
        return heads.index_select(2, torch.arange(self.num_v_heads) // (self.num_v_heads // self.num_k_heads))

    value_heads = (self.num_v_heads, self.head_v_dim)
    value = mixed[..., 2 * self.key_dim :].unflatten(-1, value_heads)
    log_decay = -self.A_log.exp() * functional.softplus(self.in_proj_a(hidden) + self.dt_bias)
    beta = self.in_proj_b(hidden).sigmoid()
    outputs, state = delta_rule(key_heads(0), key_heads(self.key_dim), value, log_decay, beta, state)
    gated = self.norm(outputs, self.in_proj_z(hidden).unflatten(-1, value_heads))
    return self.out_proj(gated.flatten(2)), recent, state
