"""Compresses a graph's weights piece by piece.

Each piece goes through NNCF, onto the disk and back as a mapped file, so memory holds one piece at a time.
"""

import logging
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

import nncf
import openvino as ov
import openvino.opset13 as ops
import torch
from nncf.quantization.advanced_parameters import AdvancedCompressionParameters, GroupSizeFallbackMode
from torch import Tensor

from monet_ov.exporter.checkpoint import Checkpoint
from monet_ov.exporter.tracing import bind
from monet_ov.manifest import WeightFormat

nncf.set_log_level(logging.WARNING)  # It would log a table for each piece.

PIECE_VALUES = 100_000_000
BYTES_PER_VALUE = {"int4": 0.52, "int8": 1.01, "fp16": 2, "fp32": 4}
# Symmetric, and for INT4 in groups of 128: the forms that NPUs take.
NNCF_SETTINGS: dict[str, dict[str, Any]] = {
    "int8": {"mode": nncf.CompressWeightsMode.INT8_SYM},
    "int4": {
        "mode": nncf.CompressWeightsMode.INT4_SYM,
        "group_size": 128,
        "all_layers": True,
        "advanced_parameters": AdvancedCompressionParameters(group_size_fallback_mode=GroupSizeFallbackMode.ADJUST),
    },
}


def format_of(name: str, chosen: WeightFormat) -> WeightFormat:
    """Only the decoder's layers go down to INT4."""
    return "int8" if chosen == "int4" and ".language_model.layers." not in name else chosen


def bind_weights(
    graph: Any, checkpoint: Checkpoint, chosen: WeightFormat, scratch: Path, advance: Callable[[int], object]
) -> None:
    """Replace the graph's weight inputs by constants. They stay mapped from `scratch` while the graph lives."""
    inputs = {port.get_any_name() for port in graph.inputs}
    weights = {name: value for name, value in checkpoint.skeleton.named_parameters() if name in inputs}
    for name in [name for name, value in weights.items() if value.ndim != 2]:
        bind(graph, name, ops.constant(checkpoint.tensor(name).float().numpy()).output(0))
        advance(weights.pop(name).numel())
    for index, names in enumerate(_pieces(weights, chosen)):
        tensors = [checkpoint.tensor(name) for name in names]
        stored = _compress(tensors, format_of(names[0], chosen), scratch / f"{index}.xml")
        for name, value in zip(names, stored, strict=True):
            bind(graph, name, value)
        advance(sum(tensor.numel() for tensor in tensors))
    graph.validate_nodes_and_infer_types()
    for index, node in enumerate(graph.get_ordered_ops()):  # The pieces' names collide.
        if node.get_type_name() not in ("Parameter", "Result"):
            node.set_friendly_name(f"{node.get_type_name()}_{index}")


def _pieces(matrices: dict[str, Tensor], chosen: WeightFormat) -> Iterator[list[str]]:
    piece: list[str] = []
    for name, matrix in matrices.items():
        size = matrix.numel() + sum(matrices[earlier].numel() for earlier in piece)
        if piece and (size > PIECE_VALUES or format_of(name, chosen) != format_of(piece[0], chosen)):
            yield piece
            piece = []
        piece.append(name)
    if piece:
        yield piece


def _compress(matrices: Sequence[Tensor], weight_format: WeightFormat, path: Path) -> list[Any]:
    """For each matrix, the output that gives it back in float32."""
    # The constants share these tensors' memory without keeping them alive.
    matrices = [(matrix if weight_format in NNCF_SETTINGS else matrix.float()).contiguous() for matrix in matrices]
    inputs = [ops.parameter([1, matrix.shape[1]], ov.Type.f32) for matrix in matrices]
    products = [
        ops.matmul(row, _constant(matrix), False, True)
        for row, matrix in zip(inputs, matrices, strict=True)
    ]
    piece = ov.Model(products, inputs)
    if weight_format in NNCF_SETTINGS:
        piece = nncf.compress_weights(piece, **NNCF_SETTINGS[weight_format])
    ov.save_model(piece, path, compress_to_fp16=weight_format == "fp16")
    return [result.input_value(0).get_node().input_value(1) for result in ov.Core().read_model(path).get_results()]


def _constant(matrix: Tensor) -> Any:
    """A float32 view of the matrix that shares its memory."""
    if matrix.dtype == torch.bfloat16:  # NumPy has no such type.
        tensor = ov.Tensor(matrix.view(torch.float16).numpy(), ov.Shape(matrix.shape), ov.Type.bf16)
    else:
        tensor = ov.Tensor(matrix.numpy(), shared_memory=True)
    constant = ov.op.Constant(tensor, shared_memory=True)
    return constant if tensor.element_type == ov.Type.f32 else ops.convert(constant, ov.Type.f32)
