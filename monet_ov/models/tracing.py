"""Traces a forward into an OpenVINO graph whose weights are still inputs.

Tracing runs on the meta device, so it takes neither memory nor arithmetic, whatever the model's size.
"""

import warnings
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from typing import Any

import openvino as ov
import openvino.opset13 as ops
import torch
from torch import Tensor, nn

from monet_ov.models.model_exporter import ModelExporter
from monet_ov.patchers.registry import patched

Forward = Callable[..., Tensor | tuple[Tensor, ...]]


@dataclass(frozen=True)
class Dynamic:
    example: int  # the size that is traced


@dataclass(frozen=True)
class Input:
    shape: Sequence[int | Dynamic]
    dtype: torch.dtype = torch.float32

    def example(self) -> Tensor:
        sizes = [size.example if isinstance(size, Dynamic) else size for size in self.shape]
        return torch.empty(sizes, dtype=self.dtype, device="meta")

    def partial_shape(self) -> Any:
        return ov.PartialShape([-1 if isinstance(size, Dynamic) else size for size in self.shape])


class _WeightsAsInputs(nn.Module):
    """Does what `torch.func.functional_call` does, which refuses to be traced."""

    def __init__(self, skeleton: nn.Module, function: Forward, names: Sequence[str]) -> None:
        super().__init__()
        self.function: Forward = partial(function)  # Wrapped, so that it is no submodule.
        paths = (name.rpartition(".") for name in names)
        self.slots = [(skeleton.get_submodule(owner)._parameters, leaf) for owner, _, leaf in paths]

    def forward(self, *tensors: Any) -> Any:
        count = len(tensors) - len(self.slots)
        with ExitStack() as undo:
            for (parameters, leaf), tensor in zip(self.slots, tensors[count:], strict=True):
                undo.callback(parameters.__setitem__, leaf, parameters[leaf])
                parameters[leaf] = tensor
            return self.function(*tensors[:count])


def trace(
    model: ModelExporter, forward: Forward, inputs: Mapping[str, Input], outputs: Sequence[str], weights: Sequence[str]
) -> Any:
    """The graph takes `inputs`, then each parameter whose name starts with one of `weights`, by that name."""
    named = model.skeleton.named_parameters()
    parameters = {name: Input(value.shape) for name, value in named if name.startswith(tuple(weights))}
    described = {**inputs, **parameters}
    call = _WeightsAsInputs(model.skeleton, forward, list(parameters))
    with patched(model.skeleton, model.patches), torch.no_grad(), warnings.catch_warnings(action="ignore"):
        examples = tuple(each.example() for each in described.values())
        traced = torch.jit.trace(call, examples, check_trace=False)  # type: ignore[no-untyped-call]
        shapes = [(each.partial_shape(), each.dtype) for each in described.values()]
        graph = ov.convert_model(traced, input=shapes, extension=list(model.conversions) or None)
    for port, name in zip([*graph.inputs, *graph.outputs], [*described, *outputs], strict=True):
        port.get_tensor().set_names({name})
        port.get_node().set_friendly_name(name if port in graph.inputs else f"{name}/result")
    for name in parameters:
        _fold_shape(graph.input(name))
    return graph


def _fold_shape(weight: Any) -> None:
    """A plugin keeps a weight compressed only if its multiplication is its one reader."""
    for reader in [port.get_node() for port in weight.get_target_inputs()]:
        if reader.get_type_name() == "ShapeOf":
            reader.output(0).replace(ops.constant(list(weight.shape), reader.get_element_type()).output(0))


def used_inputs(graph: Any) -> set[str]:
    """The inputs whose values reach an output."""
    live = {node.get_instance_id() for node in graph.get_ordered_ops()}
    return {
        port.any_name
        for port in graph.inputs
        if any(consumer.get_node().get_instance_id() in live for consumer in port.get_target_inputs())
    }


def bind(graph: Any, name: str, value: Any) -> None:
    """Put a constant, or the nodes that decompress one, in the place of an input."""
    port = graph.input(name)
    for consumer in port.get_target_inputs():
        consumer.replace_source_output(value)
    graph.remove_parameter(port.get_node())
