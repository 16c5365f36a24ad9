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
from nncf import CompressWeightsMode

# `nncf.compress_weights` calls this on whole matrices, at eight times the cost and with all results in memory.
from nncf.quantization.algorithms.weight_compression.config import WeightCompressionConfig
from nncf.quantization.algorithms.weight_compression.weight_lowering import do_integer_quantization
from nncf.tensor import Tensor as NncfTensor
from openvino._offline_transformations import compress_model_transformation

from monet_ov.errors import MonetError
from monet_ov.exporter.checkpoint import Checkpoint
from monet_ov.exporter.tracing import bind
from monet_ov.manifest import WeightFormat

BLOCK_VALUES = 1 << 19  # Small enough to stay in the processor's cache.
TYPES = {"int4": ov.Type.i4, "int8": ov.Type.i8, "fp16": ov.Type.f16, "fp32": ov.Type.f32}
# Symmetric, and for INT4 in groups of 128: the forms that NPUs take.
MODES = {"int4": CompressWeightsMode.INT4_SYM, "int8": CompressWeightsMode.INT8_SYM}
INT4_GROUPS = (128, 64, 32, 16)


@dataclass(frozen=True)
class Stored:
    shape: tuple[int, ...]
    weight_format: WeightFormat
    extent: slice  # of bytes in the file
    scales: np.ndarray | None  # [rows, 1], or [rows, groups, 1]


def format_of(checkpoint: Checkpoint, name: str, shape: torch.Size, chosen: WeightFormat) -> WeightFormat:
    """Only matrices are compressed, and only those of the decoder's layers go down to INT4."""
    module = checkpoint.skeleton.get_submodule(name.rpartition(".")[0])
    is_position_table = isinstance(module, torch.nn.Embedding) and name != checkpoint.embeddings_name
    if len(shape) != 2 or is_position_table:
        return "fp32"
    takes_int4 = name.startswith(f"{checkpoint.model.decoder_path}.layers.") and shape[1] % INT4_GROUPS[-1] == 0
    return "int8" if chosen == "int4" and not takes_int4 else chosen


def stored_bytes(checkpoint: Checkpoint, chosen: WeightFormat) -> int:
    weights = checkpoint.skeleton.named_parameters()
    bits = (each.numel() * TYPES[format_of(checkpoint, name, each.shape, chosen)].bitwidth for name, each in weights)
    return int(sum(bits) // 8)


@contextmanager
def bound_weights(
    graph: Any, checkpoint: Checkpoint, chosen: WeightFormat, scratch: Path, advance: Callable[[int], object]
) -> Iterator[None]:
    """Replace the graph's weight inputs by constants, which are valid inside the block only."""
    inputs = {port.get_any_name() for port in graph.inputs}
    with TemporaryFile(dir=scratch) as file, _one_thread():
        stored = {}
        for name, weight in checkpoint.skeleton.named_parameters():
            if name in inputs:
                weight_format = format_of(checkpoint, name, weight.shape, chosen)
                stored[name] = _store(file, checkpoint, name, weight.shape, weight_format)
                advance(weight.numel())
        file.flush()
        mapped = np.memmap(file, mode="r+")  # Windows would charge a copy-on-write map as memory.
        for name, entry in stored.items():
            bind(graph, name, _decompressed(entry, mapped).output(0))
        graph.validate_nodes_and_infer_types()
        yield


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
    file: IO[bytes], checkpoint: Checkpoint, name: str, shape: torch.Size, weight_format: WeightFormat
) -> Stored:
    file.write(bytes(-file.tell() % 64))  # alignment
    start, step, scales = file.tell(), max(1, BLOCK_VALUES // shape[1:].numel()), []
    for first in range(0, shape[0], step):
        block = checkpoint.tensor(name, slice(first, first + step)).float()
        if weight_format in MODES:
            block, scale = _quantize(block, weight_format)
            scales.append(scale)
        else:
            scale = block = block.half() if weight_format == "fp16" else block
        if not scale.isfinite().all():
            raise MonetError(f"The tensor {name} holds NaN, or values too large for {weight_format}. Is it damaged?")
        file.write(block.contiguous().numpy().data)
    return Stored(tuple(shape), weight_format, slice(start, file.tell()), torch.cat(scales).numpy() if scales else None)


def _quantize(block: torch.Tensor, weight_format: WeightFormat) -> tuple[torch.Tensor, torch.Tensor]:
    group = next(size for size in INT4_GROUPS if block.shape[1] % size == 0) if weight_format == "int4" else -1
    result = do_integer_quantization(NncfTensor(block), WeightCompressionConfig(MODES[weight_format], group), 1)
    codes = result.tensor.data
    if weight_format == "int4":
        codes = (codes[..., ::2] & 15) | (codes[..., 1::2] << 4)
    return codes, result.scale.data.half()


def _decompressed(stored: Stored, mapped: np.ndarray) -> Any:
    """The nodes that NNCF would make, which the plugins recognise and keep compressed."""
    scales, kind = stored.scales, TYPES[stored.weight_format]
    shape = stored.shape if scales is None else (*scales.shape[:-1], stored.shape[0] * stored.shape[1] // scales.size)
    node = ov.op.Constant(ov.Tensor(mapped[stored.extent], ov.Shape(shape), kind), shared_memory=True)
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
