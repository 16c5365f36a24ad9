"""Rewrites the matrix multiplications that the export checked, so that the CPU computes them in integers."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import openvino.opset13 as ops

from monet_ov.arrays import Floats


@dataclass(frozen=True)
class IntegerForm:
    top_code: int  # Activations become codes from 1 to 2 * top_code + 1.
    as_convolution: bool


WITH_VNNI = IntegerForm(top_code=127, as_convolution=False)
# Pairs of products are summed in 16 bits here, so 8-bit codes would saturate; and only a convolution is fast.
WITHOUT_VNNI = IntegerForm(top_code=63, as_convolution=True)


def multiply_in_integers(model: Any, row_sums: dict[str, np.ndarray], form: IntegerForm) -> None:
    """`row_sums` names the matrices, and holds each one's codes summed along its rows."""
    rounded: dict[Any, tuple[Any, Any]] = {}  # Queries, keys and values share an input.
    for codes in [node for node in model.get_ops() if node.get_friendly_name() in row_sums]:
        decompression = _consumer(_consumer(codes))  # Convert, then Multiply
        scales = decompression.input_value(1).get_node().data.astype(np.float32)  # [outputs, 1]
        product = _consumer(_consumer(decompression))  # Convert, then MatMul
        given = product.input_value(0)
        if given not in rounded:
            rounded[given] = _round(given, form)
        activations, token_scales = rounded[given]
        # Unsigned codes are faster. Their offset leaves a constant in each output, which this takes out.
        correction = row_sums[codes.get_friendly_name()] * scales[:, 0] * np.float32(-(form.top_code + 1))
        multiply = _convolve if form.as_convolution else _matmul
        result = multiply(activations, codes, scales, correction.astype(np.float32))
        product.output(0).replace(ops.multiply(result, token_scales).output(0))
    model.validate_nodes_and_infer_types()


def _consumer(node: Any) -> Any:
    [port] = node.output(0).get_target_inputs()
    return port.get_node()


def _round(rows: Any, form: IntegerForm) -> tuple[Any, Any]:
    """[..., width] -> unsigned codes of that shape, and each token's scale, [..., 1]."""
    # Two reductions are faster than one over absolute values, which must first be written out.
    largest = ops.maximum(ops.reduce_max(rows, [-1], True), ops.negative(ops.reduce_min(rows, [-1], True)))
    scale = ops.multiply(ops.maximum(largest, np.float32(1e-20)), np.float32(1 / form.top_code))
    shifted = ops.add(ops.divide(rows, scale), np.float32(form.top_code + 1))
    low, high = np.float32(0), np.float32(255)
    return ops.fake_quantize(shifted, low, high, low, high, levels=256), scale


def _matmul(activations: Any, codes: Any, scales: Floats, correction: Floats) -> Any:
    weight = ops.multiply(ops.convert(codes, np.float32), scales)
    return ops.add(ops.matmul(activations, weight, False, True), correction)


def _convolve(activations: Any, codes: Any, scales: Floats, correction: Floats) -> Any:
    outputs, width = codes.shape
    kernel = ops.reshape(codes, [outputs, width, 1, 1], False)
    weight = ops.multiply(ops.convert(kernel, np.float32), scales[:, :, None, None])
    image = ops.transpose(ops.reshape(activations, [1, -1, 1, width], False), [0, 3, 1, 2])  # [1, width, tokens, 1]
    convolved = ops.add(ops.convolution(image, weight, [1, 1], [0, 0], [0, 0], [1, 1]), correction[None, :, None, None])
    shape = ops.concat([ops.slice(ops.shape_of(activations), [0], [-1], [1], [0]), np.array([outputs])], 0)
    return ops.reshape(ops.transpose(convolved, [0, 2, 3, 1]), shape, False)
