"""Finds a transformer's layers in a stored graph, and taps the states between them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import openvino.opset13 as ops

from monet_ov.manifest import STREAM_SCALE

ATTENTION = ("ScaledDotProductAttention", "PagedAttentionExtension")
RECURRENCE = ("Loop", "PagedGatedDeltaNet")  # what stands in its place in a recurrent layer


@dataclass(frozen=True)
class Layer:
    """Two input ports, through which all that a layer passes on must flow."""

    attended: Any  # takes the attention's output into its projection
    skipped: Any  # takes the layer's input into the residual sum


def attention_nodes(model: Any) -> list[Any]:
    """One for each layer."""
    return [node for node in model.get_ordered_ops() if node.get_type_name() in ATTENTION + RECURRENCE]


def decoder_layers(model: Any) -> list[Layer]:
    return [_layer_of(attention) for attention in attention_nodes(model)]


def layer_inputs(model: Any, numbers: Sequence[int]) -> list[Any]:
    layers = decoder_layers(model) if numbers else []
    taps = [layers[number].skipped.get_source_output() for number in numbers]
    if not model.has_rt_info(STREAM_SCALE):
        return taps
    return [ops.divide(tap, np.float32(model.get_rt_info(STREAM_SCALE).astype(float))).output(0) for tap in taps]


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


def _layer_of(attention: Any) -> Layer:
    """Follow a path from the attention's output to the sum that brings it into the residual stream."""
    path = [_a_user(attention)]
    while not _adds_two_activations(node := path[-1].get_node()):
        path.append(_a_user(node))
    projection = next(port for port in path if port.get_node().get_type_name() == "MatMul")
    return Layer(attended=projection, skipped=node.input(1 - path[-1].get_index()))


def _a_user(node: Any) -> Any:
    """Where there are several, as in a delta net's norm, their paths meet again before the projection."""
    return next(port for port in node.output(0).get_target_inputs() if port.get_node().get_type_name() != "ShapeOf")


def _adds_two_activations(node: Any) -> bool:
    """As against adding a bias, whose shape is static."""
    return node.get_type_name() == "Add" and all(port.get_partial_shape().is_dynamic for port in node.inputs())


def node_names(model: Any) -> set[str]:
    return {node.get_friendly_name() for node in model.get_ops()}
