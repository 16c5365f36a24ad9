"""Rewrites a paged decoder's gated delta nets, as in Qwen3.5, so that the CPU checks a draft by matrix multiplication.

With the plugin's kernel, each draft token adds about a sixth to a call on one core. Here the kernel is given no
positions. The state after each of them is an output of the graph instead, and the caller copies the one that it needs
into the pool of states.
"""

from functools import partial
from typing import Any

import numpy as np
import openvino.opset13 as ops

from monet_ov.runtime.delta_rule import BEGINS, BY_POSITION, POOL, DeltaRun, bypass, delta_rule, kernels_of, product

# The graph's new inputs: each sequence's rows of the call, and the slot of its state. Other calls pass empty ones.
ROWS, SLOTS = "drafted_rows", "drafted_slots"
STATES = "drafted_"  # before a pool tensor's name, its new output: [sequences, heads, positions, value, key]
MOST_POSITIONS = 8  # of a call; a power of two


def check_drafts_by_multiplying(model: Any) -> None:
    """Give the paged decoder `model`, after `read_prompts_in_chunks`, a path round the kernel for short drafts."""
    kernels = kernels_of(model)
    if not kernels:
        return
    rows, slots = ops.parameter([-1, -1], np.int32, name=ROWS), ops.parameter([-1], np.int32, name=SLOTS)
    model.add_parameters([rows, slots])
    is_kernels_turn = ops.convert(ops.equal(ops.shape_of(slots), 0), np.int32)
    begins = ops.multiply(kernels[0].input_value(BEGINS), is_kernels_turn)
    later, earlier = ops.unsqueeze(rows, [1, 3]), ops.unsqueeze(rows, [1, 2])
    causal, before = (ops.convert(compare(later, earlier), np.float32) for compare in (ops.greater_equal, ops.greater))
    for kernel in kernels:
        pool = kernel.input_value(POOL)
        state = ops.gather(pool, slots, 0)
        drafted = [_by_head(kernel.input_value(index), rows) for index in BY_POSITION]
        run = delta_rule(kernel, drafted, state, causal, partial(_solve, before))
        bypass(kernel, begins, rows, ops.transpose(run.outputs, [0, 2, 1, 3]))
        states = _state_after_each(run, state)
        states.output(0).get_tensor().set_names({STATES + pool.any_name})
        model.add_results([ops.result(states)])
    model.validate_nodes_and_infer_types()


def _solve(before: Any, overlap: Any, right: Any) -> Any:
    """Build the x for which x + overlap @ x = `right`, where `overlap` counts only where the mask `before` is 1.

    For so few positions, the inverse is (1 - overlap)(1 + overlap^2)(1 + overlap^4).
    """
    overlap = ops.multiply(overlap, before)
    solution = ops.subtract(right, product(overlap, right))
    for _ in range(MOST_POSITIONS.bit_length() - 2):
        overlap = product(overlap, overlap)
        solution = ops.add(solution, product(overlap, solution))
    return solution


def _state_after_each(run: DeltaRun, state: Any) -> Any:
    """Build the state after each position of a `run` from `state`: [sequences, heads, positions, value, key]."""
    left_of_writes = ops.multiply(ops.unsqueeze(run.written, 2), ops.unsqueeze(run.decay, 4))
    writes = ops.matmul(left_of_writes, ops.unsqueeze(run.keys, 2), True, False)
    return ops.add(writes, ops.multiply(ops.unsqueeze(state, 2), ops.unsqueeze(run.from_start, 4)))


def _by_head(port: Any, rows: Any) -> Any:
    """Gather `rows` of one of a kernel's inputs as [sequences, heads, positions, width]. A gate has a width of 1."""
    widened = port if len(port.get_partial_shape()) == 3 else ops.unsqueeze(port, 2)
    return ops.transpose(ops.gather(widened, rows, 0), [0, 2, 1, 3])
