"""Rewrites a vision tower's full attention, so that a CPU with VNNI computes both of its products in int8.

OpenVINO's fused attention takes int8 too, but it rounds the attention weights after it has normalised them, when most
are below one step. Here they are rounded first, with each query's largest as 255, and then divided by their sum.
"""

import math
from typing import Any

import numpy as np
import openvino as ov
import openvino.opset13 as ops

from monet_ov.runtime.loops import build_loop, count_to, divided_up, length_of
from monet_ov.utils.arrays import Floats

TOP_CODE = 127  # of queries, keys and values
TOP_WEIGHT = 255
LEAST_PEAK = 1e-20
# The plugin multiplies in integers only where codes have a scale, and it drops a scale of 1. With their true scale,
# a Loop of static shapes gives wrong scores in OpenVINO 2026.4, so that one is applied by other nodes.
NEARLY_ONE = 1.0001
HEADS, PATCHES, CHANNELS = 1, 2, 3  # the axes
QUERIES_AT_ONCE = 512  # in a Loop. Their scores should stay in the CPU's cache.
MOST_SCORES_AT_ONCE = 2**24  # Up to this many, as in a tile of SmolVLM, a Loop's copies cost more than the cache saves.
DITHER_PERIOD = 4099  # keys; a prime, so that no picture's width divides it
GOLDEN_RATIO = (1 + 5**0.5) / 2
SQUARINGS = 5  # of the parabola that stands in for the exponential
LOWEST_FITTED_SCORE = -12  # A key this far below the best has a weight of a thousandth of a step.


def dither(keys: int) -> Floats:
    """Return the offset, between -0.5 and 0.5, that is added to each key's attention weight before it is rounded.

    Thousands of weights below half a step can outweigh the largest, and plain rounding would drop them all. With evenly
    spread offsets, a fair sample of them rounds up instead, so the error does not grow with the size of the picture.
    """
    spread = np.arange(keys) % DITHER_PERIOD * GOLDEN_RATIO % 1
    return ((spread - 0.5) * 0.999).astype(np.float32)  # A weight of zero must not round up.


def attend_in_integers(model: Any) -> None:
    """Rewrite each attention of the graph `model` that has no mask, so that it multiplies in int8."""
    for node in model.get_ordered_ops():
        if node.get_type_name() == "ScaledDotProductAttention" and _is_plain(node):
            node.output(0).replace(_attention(*node.input_values()).output(0))
    model.validate_nodes_and_infer_types()


def _is_plain(attention: Any) -> bool:
    """Whether this attention node has no mask and no scale of its own, and takes one picture with a key per head."""
    if attention.get_input_size() > 3 or attention.get_attributes()["causal"]:
        return False
    query, key, _ = (port.get_partial_shape() for port in attention.input_values())
    return bool(len(query) == 4 and query[0] == 1 and query[HEADS] == key[HEADS])


def _attention(query: Any, key: Any, value: Any) -> Any:
    """Build attention in int8. The inputs and the result are [1, heads, patches, head size]."""
    head_size = query.get_partial_shape()[CHANNELS].get_length()
    attend = _at_once if _has_few_scores(query, key) else _by_head
    # The keys' centre adds the same to all of a query's scores, which changes no weight.
    key, _, key_radius = _centred(key)
    value, value_centre, value_radius = _centred(value)
    query = ops.multiply(query, key_radius)
    highest, lowest = ops.reduce_max(query, [CHANNELS], True), ops.reduce_min(query, [CHANNELS], True)
    peaks = ops.maximum(ops.maximum(highest, ops.negative(lowest)), np.float32(LEAST_PEAK))
    scales = ops.multiply(peaks, np.float32(head_size**-0.5 / TOP_CODE**2))
    offsets = ops.gather(dither(DITHER_PERIOD), ops.floor_mod(count_to(length_of(key, PATCHES)), DITHER_PERIOD), 0)
    mixed = attend(_codes(ops.divide(query, peaks)), scales, _codes(key), _codes(value), offsets)
    return ops.add(ops.multiply(mixed, ops.multiply(value_radius, np.float32(1 / TOP_CODE))), value_centre)


def _has_few_scores(query: Any, key: Any) -> bool:
    """Whether the shapes are static, and so small that the scores of all heads can be held together."""
    queries, keys = query.get_partial_shape(), key.get_partial_shape()
    scores = ov.PartialShape([queries[HEADS], queries[PATCHES], keys[PATCHES]])
    return bool(scores.is_static and math.prod(scores.to_shape()) <= MOST_SCORES_AT_ONCE)


def _centred(rows: Any) -> tuple[Any, Any, Any]:
    """Build the nodes that map each channel's range over the patches onto -1 to 1.

    Return the mapped `rows`, and the centre and the radius of each channel's range.
    """
    highest, lowest = ops.reduce_max(rows, [PATCHES], True), ops.reduce_min(rows, [PATCHES], True)
    centre = ops.multiply(ops.add(highest, lowest), np.float32(0.5))
    radius = ops.maximum(ops.multiply(ops.subtract(highest, lowest), np.float32(0.5)), np.float32(LEAST_PEAK))
    return ops.divide(ops.subtract(rows, centre), radius), centre, radius


def _codes(rows: Any) -> Any:
    """Build the nodes that round values from -1 to 1 to int8."""
    limits = np.array([-(TOP_CODE + 1) / TOP_CODE, 1, -(TOP_CODE + 1), TOP_CODE], np.float32)
    return ops.convert(ops.fake_quantize(rows, *limits, levels=256), np.int8)


def _by_head(query: Any, scales: Any, key: Any, value: Any, offsets: Any) -> Any:
    """Build a Loop that computes what `_at_once` does, one head at a time.

    Each layer's Loop keeps a copy of its whole inputs and of its output for good, so both are kept small.
    """
    _, heads, _, head_size = value.get_output_partial_shape(0).get_min_shape()
    queries = length_of(query, PATCHES)
    blocks = divided_up(queries, QUERIES_AT_ONCE)
    block_size = divided_up(queries, blocks)
    padding = ops.multiply(ops.subtract(ops.multiply(blocks, block_size), queries), np.array([0, 0, 1, 0]))

    def cut(rows: Any, width: int) -> Any:  # -> [1, heads, blocks, block size, width]
        shape = ops.concat([np.array([1, heads]), blocks, block_size, np.array([width])], 0)
        return ops.reshape(ops.pad(rows, [0, 0, 0, 0], padding, "constant"), shape, False)

    # With four axes, the plugin would round keys and values in a pass of their own, and reorder them twice.
    key, value = (ops.reshape(codes, [1, heads, -1, 1, head_size], False) for codes in (key, value))
    sliced = [cut(query, head_size), cut(scales, 1), key, value]
    [mixed] = build_loop(_by_block, ops.constant([heads]), sliced, whole=[offsets])
    padded = ops.reshape(mixed, [1, heads, -1, head_size], False)
    return ops.convert(ops.slice(padded, [0], queries, [1], [PATCHES]), np.float32)


def _by_block(query: Any, scales: Any, key: Any, value: Any, offsets: Any) -> list[Any]:
    """Build a Loop over one head's blocks of queries, so that memory stays linear in the number of patches."""
    sliced = [ops.squeeze(rows, HEADS) for rows in (query, scales)]
    whole = [ops.squeeze(key, 3), ops.squeeze(value, 3), offsets]
    [mixed] = build_loop(_block, length_of(sliced[0], 1), sliced, whole)
    return [ops.unsqueeze(mixed, HEADS)]


def _block(*inputs: Any) -> list[Any]:
    """Build the attention of one block of queries, in bfloat16. Where the CPU lacks that type, it stays in float32."""
    return [ops.convert(_at_once(*inputs), ov.Type.bf16)]


def _at_once(query: Any, scales: Any, key: Any, value: Any, offsets: Any) -> Any:
    """Build the attention of all these queries over their heads' keys and values.

    `query`, `key` and `value` are int8 codes. `scales` has the factor of each query's scores, and `offsets` the
    dither of each key's weights.
    """
    scores = ops.matmul(_as_operand(query), _as_operand(key), False, True)
    below_best = ops.subtract(scores, ops.reduce_max(scores, [3], True))
    limits = np.array([0, TOP_WEIGHT, 0, TOP_WEIGHT], np.float32)
    weights = ops.fake_quantize(ops.add(_exponential(below_best, scales), offsets), *limits, levels=256)
    # The plugin computes whatever reaches an output in float32, back to the nearest MatMul. This one, by 1, lets the
    # scores stay in bfloat16 on a CPU that has it.
    totals = ops.matmul(ops.reduce_sum(weights, [3], True), np.ones((1, 1), np.float32), False, True)
    return ops.divide(ops.matmul(weights, _as_operand(value), False, False), totals)


def _exponential(scores: Any, scales: Any) -> Any:
    """Build `TOP_WEIGHT * exp(scores * scales)` for scores up to zero, to within 1% where the result matters.

    A parabola is fitted to the 32nd root of that function, and squared five times. That is cheaper than the Exp node.
    """
    samples = np.linspace(LOWEST_FITTED_SCORE, 0)
    square, linear, constant = np.polyfit(samples, (TOP_WEIGHT * np.exp(samples)) ** 0.5**SQUARINGS, 2)
    slope, shift = square**0.5, linear / (2 * square**0.5)  # The parabola is (slope * x + shift) ** 2 + a floor.
    line = ops.add(ops.multiply(scores, ops.multiply(scales, np.float32(slope))), np.float32(shift))
    clamped = ops.maximum(line, np.float32(0))  # The parabola rises again past its vertex.
    result = ops.add(ops.power(clamped, np.float32(2)), np.float32(constant - shift**2))
    for _ in range(SQUARINGS):
        result = ops.power(result, np.float32(2))
    return result


def _as_operand(codes: Any) -> Any:
    """Build the nodes that hand int8 codes to a MatMul, in the form that makes the plugin multiply them as they are."""
    return ops.multiply(ops.convert(codes, np.float32), np.float32(NEARLY_ONE))
