"""Compresses a graph's weights a few rows at a time, into a file that is then mapped."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, Any

import numpy as np
import openvino as ov
import openvino.opset13 as ops
import torch
from openvino._offline_transformations import compress_model_transformation

from monet_ov.errors import MonetError
from monet_ov.exporter.checkpoint import Checkpoint
from monet_ov.exporter.quantization.calibration import Plan
from monet_ov.exporter.quantization.formats import TYPES, format_of
from monet_ov.exporter.quantization.rounding import round_weight
from monet_ov.exporter.quantization.transform import Transform
from monet_ov.manifest import WeightFormat
from monet_ov.models.tracing import bind

BLOCK_VALUES = 1 << 19  # Small enough to stay in the processor's cache.


@dataclass(frozen=True)
class Stored:
    shape: tuple[int, ...]
    weight_format: WeightFormat
    extent: slice  # of bytes in the file
    scales: np.ndarray | None  # [rows, 1], or [rows, groups, 1]
    row_sums: np.ndarray | None  # of INT8 codes: [rows]


@contextmanager
def bound_weights(
    graph: Any,
    checkpoint: Checkpoint,
    chosen: WeightFormat,
    plan: Plan,
    scratch: Path,
    advance: Callable[[int], object],
) -> Iterator[dict[str, Stored]]:
    """Replace the graph's weight inputs by constants, which are valid inside the block only."""
    inputs = {port.get_any_name() for port in graph.inputs}
    with TemporaryFile(dir=scratch) as file, _one_thread():
        stored = {}
        for name, weight in checkpoint.skeleton.named_parameters():
            if name in inputs:
                weight_format = "int8" if name in plan.kept_int8 else format_of(checkpoint, name, chosen)
                stored[name] = _store(file, checkpoint, name, weight_format, plan.transforms.get(name))
                advance(weight.numel())
        file.flush()
        _transform_inputs(graph, {name: plan.transforms[name] for name in stored if name in plan.transforms})
        mapped = np.memmap(file, mode="r+")  # Windows would charge a copy-on-write map as memory.
        for name, entry in stored.items():
            bind(graph, name, _decompressed(name, entry, mapped).output(0))
        graph.validate_nodes_and_infer_types()
        yield stored


def _transform_inputs(graph: Any, transforms: dict[str, Transform]) -> None:
    """While the weights are still inputs, each leads straight to its multiplication."""
    transformed: dict[Transform, Any] = {}
    for name, transform in transforms.items():
        ports = graph.input(name).get_target_inputs()
        [product] = [port.get_node() for port in ports if port.get_node().get_type_name() == "MatMul"]
        if transform not in transformed:
            transformed[transform] = transform.in_graph(product.input_value(0))
        product.input(0).replace_source_output(transformed[transform])


@contextmanager
def _one_thread() -> Iterator[None]:
    """On blocks this small, torch's threads gain little, and on a busy machine they mostly wait for each other."""
    usual = torch.get_num_threads()
    torch.set_num_threads(1)
    try:
        yield
    finally:
        torch.set_num_threads(usual)


def _store(
    file: IO[bytes], checkpoint: Checkpoint, name: str, weight_format: WeightFormat, transform: Transform | None
) -> Stored:
    shape = checkpoint.skeleton.get_parameter(name).shape
    file.write(bytes(-file.tell() % 64))  # alignment
    start = file.tell()
    step = max(1, BLOCK_VALUES // shape[1:].numel())
    scales, row_sums = [], []
    for first in range(0, shape[0], step):
        block = checkpoint.tensor(name, slice(first, first + step)).float()
        if transform:
            block = transform.of_weight(block)
        if weight_format == "int8" or weight_format == "int4":
            block, scale = round_weight(block, weight_format, search=transform is not None)
            scales.append(scale.half())
        elif weight_format == "fp16":
            block = block.half()
        if not (scales[-1] if scales else block).isfinite().all():
            raise MonetError(f"The tensor {name} holds NaN, or values too large for {weight_format}. Is it damaged?")
        if weight_format == "int4":
            block = (block[..., ::2] & 15) | (block[..., 1::2] << 4)
        elif weight_format == "int8" and transform:
            row_sums.append(block.sum(1, dtype=torch.int32))
        file.write(block.contiguous().numpy().data)
    return Stored(tuple(shape), weight_format, slice(start, file.tell()), _joined(scales), _joined(row_sums))


def _joined(blocks: list[torch.Tensor]) -> np.ndarray | None:
    return torch.cat(blocks).numpy() if blocks else None


def _decompressed(name: str, stored: Stored, mapped: np.ndarray) -> Any:
    """The nodes that NNCF would make, which the plugins recognise and keep compressed."""
    scales = stored.scales
    kind = TYPES[stored.weight_format]
    shape = stored.shape if scales is None else (*scales.shape[:-1], stored.shape[0] * stored.shape[1] // scales.size)
    node = ov.op.Constant(ov.Tensor(mapped[stored.extent], ov.Shape(shape), kind), shared_memory=True)
    node.set_friendly_name(name)  # The runtime finds a matrix by it.
    if scales is not None:
        node = ops.multiply(ops.convert(node, ov.Type.f16), ops.constant(scales))
    if shape != stored.shape:
        node = ops.reshape(node, list(stored.shape), special_zero=False)
    if kind == ov.Type.f16:
        return _marked_convert(node)
    return node if kind == ov.Type.f32 else ops.convert(node, ov.Type.f32)


def _marked_convert(constant: Any) -> Any:
    """Plugins keep float16 weights only behind a Convert with a mark that Python cannot set, so borrow one."""
    donor = ov.Model([ops.relu(ops.constant(np.arange(4, dtype=np.float32)))], [])
    compress_model_transformation(donor)
    convert = next(node for node in donor.get_ops() if node.get_type_name() == "Convert")
    convert.input(0).replace_source_output(constant.output(0))
    convert.validate_and_infer_types()
    return convert
