"""Keeps a residual stream inside float16's range, by carrying it times a power of two.

That is exact: only norms read the stream, and they ignore its scale once their epsilon follows it.
"""

import math
import re
from collections.abc import Iterable
from typing import Any

import numpy as np
import openvino.opset13 as ops

from monet_ov.manifest import STREAM_SCALE

# The matrices whose outputs are added to the stream.
WRITER = re.compile(r".*\.(layers|blocks)\.\d+\.\w+\.(o_proj|out_proj|proj|down_proj|(linear_)?fc2)\.weight")
LARGEST_PEAK = 16384  # A quarter of float16's range, since users' inputs may peak higher than the rows did.


def scale_for(peak: float) -> float:
    return 2.0 ** -math.ceil(math.log2(peak / LARGEST_PEAK)) if LARGEST_PEAK < peak < math.inf else 1.0


def scale_stream(graph: Any, products: Iterable[Any], scale: float) -> None:
    """`products` are the writers' multiplications, whose weights have the scale. Give it to all else that is added."""
    stream = {}
    waiting = list(products)
    while waiting:
        node = waiting.pop()
        stream[node.get_instance_id()] = node
        readers = (reader for reader in _readers(node) if reader.get_instance_id() not in stream)
        waiting += [reader for reader in readers if reader.get_type_name() in ("Add", "Reshape", "Convert")]
    for node in stream.values():
        for port in node.inputs() if node.get_type_name() == "Add" else []:
            if port.get_source_output().get_node().get_instance_id() not in stream:
                _multiply(port, scale)
        for reader in _readers(node):
            _scale_epsilon(reader, scale**2)
    graph.set_rt_info(scale, STREAM_SCALE)


def _scale_epsilon(node: Any, factor: float) -> None:
    if node.get_type_name() == "MVN":  # LayerNorm
        node.set_attribute("eps", node.get_attributes()["eps"] * factor)
    elif node.get_type_name() == "Power":  # RMSNorm
        [mean] = _readers(node)
        [plus_epsilon] = _readers(mean)
        epsilon = plus_epsilon.input_value(1).get_node().data * np.float32(factor)
        plus_epsilon.input(1).replace_source_output(ops.constant(epsilon).output(0))


def _multiply(port: Any, factor: float) -> None:
    port.replace_source_output(ops.multiply(port.get_source_output(), np.float32(factor)).output(0))


def _readers(node: Any) -> list[Any]:
    return [port.get_node() for port in node.output(0).get_target_inputs()]
