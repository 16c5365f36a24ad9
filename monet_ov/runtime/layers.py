"""Finds a transformer's layers in a stored graph, and taps the states between them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import openvino.opset13 as ops

ATTENTION = ("ScaledDotProductAttention", "PagedAttentionExtension")


@dataclass(frozen=True)
class Layer:
    attention: Any
    projection: Any  # of the attention's output
    residual: Any  # the Add of the layer's input, on its port 0, and that projection


def attention_nodes(model: Any) -> list[Any]:
    return [node for node in model.get_ordered_ops() if node.get_type_name() in ATTENTION]


def decoder_layers(model: Any) -> list[Layer]:
    layers = []
    for attention in attention_nodes(model):
        projection = _next(attention, "MatMul")
        layers.append(Layer(attention, projection, _next(projection, "Add")))
    return layers


def layer_inputs(model: Any, numbers: Sequence[int]) -> list[Any]:
    layers = decoder_layers(model) if numbers else []
    return [layers[number].residual.input_value(0) for number in numbers]


def widen_output(model: Any, taps: Sequence[Any]) -> None:
    """Put `taps` before the hidden states, side by side, since the NPU's pipeline takes one output."""
    if taps:
        result = model.get_results()[0]
        result.input(0).replace_source_output(ops.concat([*taps, result.input_value(0)], -1).output(0))
        model.validate_nodes_and_infer_types()


def residual_after(attention: Any) -> Any:
    """The first value down from a tower's attention that is used twice: by the next norm, and by the next sum."""
    value = attention.output(0)
    while len(users := [port.get_node() for port in value.get_target_inputs()]) == 1 and users[0].get_output_size():
        value = users[0].output(0)
    return value


def _next(node: Any, kind: str) -> Any:
    """The first operation of this kind down the one path from `node`."""
    while node.get_type_name() != kind:
        [port] = node.output(0).get_target_inputs()
        node = port.get_node()
    return node
