"""Builds the gated delta rule of Qwen3.5's recurrent layers from matrix multiplications, over a run of positions.

The CPU plugin's kernel takes one position and one row of the state at a time, which is slow for anything but a single
token. The method is from arXiv 2412.06464, section 3.3.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import openvino.opset13 as ops

KERNEL = "PagedGatedDeltaNet"
# The kernel's inputs. Those with a row for each position are the queries, keys, values, log decays and betas.
BY_POSITION, POOL, BEGINS = (0, 1, 2, 4, 5), 3, 6
POSITIONS, CHANNELS = 2, 3  # the axes, after sequences and heads


@dataclass(frozen=True)
class DeltaRun:
    """The graph nodes of the gated delta rule over a run of positions. Each is [sequences, heads, positions, ...]."""

    outputs: Any
    keys: Any  # normalised
    written: Any  # the value that each position writes under its key
    from_start: Any  # how much is left of the first state at each position
    decay: Any  # how much is left at each position of what each earlier one wrote


def kernels_of(model: Any) -> list[Any]:
    """Return the gated delta nets of the paged decoder `model`, in order."""
    return [node for node in model.get_ordered_ops() if node.get_type_name() == KERNEL]


def delta_rule(kernel: Any, rows: Sequence[Any], state: Any, causal: Any, solve: Callable[[Any, Any], Any]) -> DeltaRun:
    """Build what a layer's `kernel` computes, from the `state` [sequences, heads, value size, key size] on.

    `rows` are its inputs of BY_POSITION, each [sequences, heads, positions, width]. `causal` is 1 on and below its
    diagonal. `solve(overlap, right)` builds the x for which x + overlap @ x = right, reading only below the diagonal.
    """
    query, key, value, log_decay, beta = rows
    query = ops.normalize_l2(query, [CHANNELS], kernel.get_attributes()["q_l2_norm_eps"], "add")
    key = ops.normalize_l2(key, [CHANNELS], kernel.get_attributes()["k_l2_norm_eps"], "add")
    since_start = ops.cum_sum(log_decay, POSITIONS)
    from_start = ops.exp(since_start)
    gaps = ops.subtract(since_start, ops.transpose(since_start, [0, 1, CHANNELS, POSITIONS]))
    decay = ops.multiply(ops.exp(ops.minimum(gaps, np.float32(0))), causal)

    # A position writes its value less what its key recalls, both from the state and from the run's earlier writes.
    surprise = ops.multiply(ops.subtract(value, ops.multiply(_dot(key, state), from_start)), beta)
    written = solve(ops.multiply(ops.multiply(_dot(key, key), decay), beta), surprise)

    from_run = product(ops.multiply(_dot(query, key), decay), written)
    outputs = ops.add(ops.multiply(_dot(query, state), from_start), from_run)
    key_size = kernel.get_input_partial_shape(1)[-1].get_length()
    return DeltaRun(ops.multiply(outputs, np.float32(key_size**-0.5)), key, written, from_start, decay)


def bypass(kernel: Any, begins: Any, rows: Any, outputs: Any) -> None:
    """Give `kernel` the sequences' `begins` that leave out some `rows`, and put `outputs` in those rows' place."""
    kernel.input(BEGINS).replace_source_output(begins.output(0))
    consumers = kernel.output(0).get_target_inputs()
    joined = ops.scatter_update(kernel, rows, outputs, 0)
    for consumer in consumers:
        consumer.replace_source_output(joined.output(0))


def product(left: Any, right: Any) -> Any:
    return ops.matmul(left, right, False, False)


def _dot(left: Any, right: Any) -> Any:
    """Build the dot product of each row of `left` with each row of `right`."""
    return ops.matmul(left, right, False, True)
