"""Rewrites a paged decoder's gated delta nets, as in Qwen3.5, so that the CPU reads a prompt in chunks.

The plugin's kernel is then given none of the prompt's positions. The state after them is an output of the graph, and
the caller copies it into the pool of states.
"""

from functools import partial
from typing import Any

import numpy as np
import openvino as ov
import openvino.opset13 as ops

from monet_ov.runtime.delta_rule import BEGINS, BY_POSITION, POOL, POSITIONS, bypass, delta_rule, kernels_of, product
from monet_ov.runtime.loops import build_loop, count_to, divided_up, length_of

# The graph's new input: the slot of the last sequence's state, if that sequence is to be read in chunks, or else empty.
PROMPT_SLOT = "chunked_slot"
PROMPT_STATE = "chunked_state."  # before a pool tensor's name, its new output: [1, heads, value size, key size]
CHUNK = 64  # positions; a power of two
SHORTEST_PROMPT = 6  # For fewer positions, the kernel takes less time than one chunk does.
TO_THE_END = np.iinfo(np.int32).max  # of a slice


def read_prompts_in_chunks(model: Any) -> None:
    """Give the paged decoder `model` a path round the kernel of its gated delta nets, for a call's last sequence.

    The graph must then be compiled in float32.
    """
    kernels = kernels_of(model)
    if not kernels:
        return
    slot = ops.parameter([-1], np.int32, name=PROMPT_SLOT)
    model.add_parameters([slot])
    prompts = ops.shape_of(slot)  # 1 or 0
    begins = kernels[0].input_value(BEGINS)
    start = ops.gather(begins, ops.subtract(-1, prompts), 0)  # the first row that the kernel does not get
    kernels_begins = ops.minimum(begins, start)
    has_prompt = ops.greater(prompts, 0)
    length = ops.subtract(ops.gather(begins, [-1], 0), start)
    rows = ops.add(count_to(length), ops.convert(start, np.int64))
    for kernel in kernels:
        pool = kernel.input_value(POOL)
        pool.get_node().set_element_type(ov.Type.f32)  # It is left open for the plugin, which takes the graph's.
        pool.get_node().validate_and_infer_types()
        padded, state = _if_prompt(kernel, has_prompt, ops.gather(pool, slot, 0), start)
        bypass(kernel, kernels_begins, rows, _without_padding(padded, length))
        state.get_tensor().set_names({PROMPT_STATE + pool.any_name})
        model.add_results([ops.result(state)])
    model.validate_nodes_and_infer_types()


def _if_prompt(kernel: Any, has_prompt: Any, state: Any, start: Any) -> list[Any]:
    """Build the outputs of a layer's rows from `start` on, and the state after them. Without a prompt, both are empty.

    They lie in a branch, so that a single token does not pay for their nodes.
    """
    given = [*(kernel.input_value(index) for index in BY_POSITION), state.output(0), start.output(0)]
    taken, skipped = ([ops.parameter(it.get_partial_shape(), it.get_element_type()) for it in given] for _ in range(2))
    _, _, value, _, _, no_state, _ = skipped
    bodies = ov.Model(_in_chunks(kernel, *taken), taken), ov.Model([ops.slice(value, [0], [0], [1]), no_state], skipped)
    branch = ops.if_op(has_prompt.output(0))
    branch.set_then_body(bodies[0])
    branch.set_else_body(bodies[1])
    for inputs in zip(given, taken, skipped, strict=True):
        branch.set_input(*inputs)
    return [branch.set_output(*pair) for pair in zip(*(body.get_results() for body in bodies), strict=True)]


def _in_chunks(kernel: Any, *parameters: Any) -> list[Any]:
    """Build a Loop over a prompt's chunks. Return their outputs, padded to whole chunks, and the state after them.

    `parameters` are the kernel's inputs of BY_POSITION, the state before the prompt, and the prompt's first row.
    """
    *by_position, state, start = parameters
    _, heads, value_size, key_size = state.get_partial_shape().get_min_shape()
    length = ops.subtract(length_of(by_position[0], 0), ops.convert(start, np.int64))
    chunks = divided_up(length, CHUNK)
    padding = ops.multiply(ops.subtract(ops.multiply(chunks, CHUNK), length), np.array([1, 0, 0]))

    def cut(rows: Any, width: int) -> Any:  # -> [1, chunks, positions, heads, width]; zeros leave the state as it is
        prompt = ops.reshape(ops.slice(rows, start, [TO_THE_END], [1]), [-1, heads, width], False)
        return ops.reshape(ops.pad(prompt, [0, 0, 0], padding, "constant"), [1, -1, CHUNK, heads, width], False)

    sliced = list(map(cut, by_position, (key_size, key_size, value_size, 1, 1)))
    first_state = ops.reshape(state, [1, heads, value_size, key_size], False)
    outputs, last_state = build_loop(partial(_chunk, kernel), chunks, sliced, carried=[first_state])
    return [ops.reshape(outputs, [-1, heads, value_size], False).output(0), last_state]


def _without_padding(outputs: Any, length: Any) -> Any:
    """Build the first `length` rows of a branch's `outputs`.

    This must lie outside the branch. When OpenVINO 2026.4 enlarges its buffers, it loses an If's output, unless the
    node that takes it has a shape that depends on data, as this one does.
    """
    return ops.slice(outputs, [0], length, [1])


def _chunk(kernel: Any, *inputs: Any) -> list[Any]:
    """Build the gated delta rule over one chunk of positions. Return their outputs, and the state after them.

    `inputs` are the chunk of each of the kernel's inputs of BY_POSITION, and then the state.
    """
    *sliced, state = inputs
    rows = [ops.transpose(ops.squeeze(it, [1]), [0, 2, 1, 3]) for it in sliced]
    run = delta_rule(kernel, rows, state, np.tri(CHUNK, dtype=np.float32), _solve)
    left_of_state, left_of_writes = (ops.gather(it, [CHUNK - 1], POSITIONS) for it in (run.from_start, run.decay))
    keys = ops.multiply(run.keys, ops.reshape(left_of_writes, [1, -1, CHUNK, 1], False))
    next_state = ops.add(ops.multiply(state, left_of_state), ops.matmul(run.written, keys, True, False))
    return [ops.unsqueeze(ops.transpose(run.outputs, [0, 2, 1, 3]), [1]), next_state]


def _solve(overlap: Any, right: Any) -> Any:
    """Build the x for which x + overlap @ x = `right`, where `overlap` counts only below its diagonal.

    Inverted blocks along the diagonal are merged in pairs. A power series would need as many multiplications, and
    would lose all precision on a run of equal keys, as in a blank part of a picture.
    """
    row, column = np.indices((CHUNK, CHUNK))

    def between_pairs(size: int) -> Any:
        is_inside = (row // size % 2 == 1) & (row // size == column // size + 1)
        return ops.multiply(overlap, is_inside.astype(np.float32))

    inverse = ops.subtract(np.eye(CHUNK, dtype=np.float32), between_pairs(1))
    for level in range(1, CHUNK.bit_length() - 1):
        inverse = ops.subtract(inverse, product(product(inverse, between_pairs(2**level)), inverse))
    return product(inverse, right)
