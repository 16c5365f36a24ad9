"""Rewrites the matrix multiplications that the export checked, so that the CPU computes them in integers."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import openvino.opset13 as ops
from openvino import opset1

from monet_ov.arrays import Floats


@dataclass(frozen=True)
class IntegerForm:
    top_code: int  # Activations become codes from 1 to 2 * top_code + 1.
    as_convolution: bool
    tile: int = 1  # A run takes as long as one over the next multiple of this many tokens.


WITH_VNNI = IntegerForm(top_code=127, as_convolution=False)
# Without VNNI, pairs of products are summed in 16 bits, where 8-bit codes would saturate.
# AVX-512's convolutions are no faster, and pack the weights again for some numbers of tokens.
PLAIN_AVX512 = IntegerForm(top_code=63, as_convolution=False, tile=64)
PLAIN_AVX2 = IntegerForm(top_code=63, as_convolution=True)  # Its MatMul is no faster than float.


def multiply_in_integers(model: Any, row_sums: dict[str, np.ndarray], form: IntegerForm) -> None:
    """`row_sums` names the matrices, and holds each one's codes summed along its rows."""
    builder = _Convolutions(form.top_code) if form.as_convolution else _MatMuls(form.top_code)
    rounded: dict[Any, tuple[Any, Any]] = {}  # Queries, keys and values share an input.
    for codes in [node for node in model.get_ops() if node.get_friendly_name() in row_sums]:
        decompression = _consumer(_consumer(codes))  # Convert, then Multiply
        product = _consumer(_consumer(decompression))  # Convert, then MatMul
        given = product.input_value(0)
        if given not in rounded:
            rounded[given] = builder.round(given)
        activations, token_peaks = rounded[given]
        scales = decompression.input_value(1).get_node().data.astype(np.float32) / form.top_code  # [outputs, 1]
        # Unsigned codes are faster. Their offset leaves a constant in each output, which this takes out.
        correction = row_sums[codes.get_friendly_name()] * scales[:, 0] * -(form.top_code + 1)
        result = builder.multiply(activations, codes, scales, correction.astype(np.float32), given)
        product.output(0).replace(ops.multiply(result, token_peaks).output(0))
    model.validate_nodes_and_infer_types()


def _consumer(node: Any) -> Any:
    [port] = node.output(0).get_target_inputs()
    return port.get_node()


class _MatMuls:
    def __init__(self, top_code: int) -> None:
        self._last_axis = ops.constant([-1])
        self._least_peak = ops.constant(np.float32(1e-20))
        # From -1 to 1 in top_code steps each way, with the code of 0 in the middle.
        limits = (-(top_code + 1) / top_code, (254 - top_code) / top_code, 0, 255)
        self._limits = [ops.constant(np.float32(limit)) for limit in limits]

    def round(self, rows: Any) -> tuple[Any, Any]:
        """[..., width] -> unsigned codes, and each token's largest magnitude, [..., 1]."""
        # Two reductions are faster than one over absolute values, which must first be written out.
        highest, lowest = ops.reduce_max(rows, self._last_axis, True), ops.reduce_min(rows, self._last_axis, True)
        peaks = ops.maximum(ops.maximum(highest, ops.negative(lowest)), self._least_peak)
        return ops.fake_quantize(ops.divide(rows, peaks), *self._limits, levels=256), peaks

    def multiply(self, activations: Any, codes: Any, scales: Floats, correction: Floats, rows: Any) -> Any:
        weight = ops.multiply(ops.convert(codes, np.float32), scales)
        return ops.add(ops.matmul(activations, weight, False, True), correction)


class _Convolutions(_MatMuls):
    """Takes the tokens as the pixels of a picture, [1, width, tokens, 1].

    The CPU keeps that with its channels last, which is how [tokens, width, 1, 1] lies in memory too.
    So swapping these axes is a plain copy, several times as fast as any other transposition.
    """

    def __init__(self, top_code: int) -> None:
        super().__init__(top_code)
        self._swap = ops.constant([2, 1, 0, 3])

    def round(self, rows: Any) -> tuple[Any, Any]:
        activations, peaks = super().round(rows)
        width = rows.get_partial_shape()[-1].get_length()
        tokens = ops.reshape(activations, [-1, width, 1, 1], False)
        # Pooling single values changes none. It makes the plugin lay them out with channels last.
        pooled = opset1.max_pool(tokens, [1, 1], [0, 0], [0, 0], [1, 1])
        return ops.transpose(pooled, self._swap), peaks

    def multiply(self, activations: Any, codes: Any, scales: Floats, correction: Floats, rows: Any) -> Any:
        kernel = ops.reshape(codes, [*codes.shape, 1, 1], False)
        weight = ops.multiply(ops.convert(kernel, np.float32), scales[:, :, None, None])
        convolved = ops.convolution(activations, weight, [1, 1], [0, 0], [0, 0], [1, 1])
        tokens = ops.transpose(ops.add(convolved, correction[None, :, None, None]), self._swap)
        return ops.reshape(tokens, _with_width(rows, len(scales)), False)


def _with_width(rows: Any, width: int) -> Any:
    """The shape of `rows` with another last axis: as a constant, where only one axis is unknown."""
    *leading, _ = (size.get_length() if size.is_static else -1 for size in rows.get_partial_shape())
    if leading.count(-1) <= 1:
        return [*leading, width]
    return ops.concat([ops.slice(ops.shape_of(rows), [0], [-1], [1], [0]), np.array([width])], 0)
