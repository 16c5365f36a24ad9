"""Rewrites the matrix multiplications that the export checked, so that the CPU computes them in integers."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import openvino.opset13 as ops
from openvino import opset1

from monet_ov.arrays import Floats
from monet_ov.runtime.kernels import VNNI_MATMUL, prefer_kernel


@dataclass(frozen=True)
class IntegerForm:
    builder: type["MatMuls"]
    top_code: int  # Activations become codes from 1 to 2 * top_code + 1.
    tile: int = 1  # Runs are fastest over a multiple of this many tokens.
    properties: Mapping[str, Any] = field(default_factory=dict)


def multiply_in_integers(model: Any, row_sums: dict[str, np.ndarray], form: IntegerForm) -> None:
    """`row_sums` names the matrices, and holds each one's codes summed along its rows."""
    builder = form.builder(form.top_code)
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


class MatMuls:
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


class Bfloat16MatMuls(MatMuls):
    """The plugin computes whatever reaches the residual stream in float32, back to the nearest MatMul.

    One on the peaks ends that there. Otherwise the rows that they come from are converted, and converted back.
    """

    def round(self, rows: Any) -> tuple[Any, Any]:
        activations, peaks = super().round(rows)
        return activations, ops.matmul(peaks, np.ones((1, 1), np.float32), False, True)


class VnniMatMuls(Bfloat16MatMuls):
    """Stays on VNNI's kernel where the plugin would choose AMX's."""

    def multiply(self, activations: Any, codes: Any, scales: Floats, correction: Floats, rows: Any) -> Any:
        # The plugin folds these two factors into one. Given a single factor, it forgets the preference.
        half = ops.matmul(activations, ops.multiply(ops.convert(codes, np.float32), scales / 2), False, True)
        prefer_kernel(half, VNNI_MATMUL)
        return ops.add(ops.multiply(half, np.float32(2)), correction)


class Convolutions(MatMuls):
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
