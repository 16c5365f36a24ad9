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
import torch
from torch import Tensor, nn

from monet_ov.patchers.registry import patched

Forward = Callable[..., Tensor | tuple[Tensor, ...]]


@dataclass(frozen=True)
class Input:
    shape: Sequence[int]  # a negative size is dynamic, and is traced at its absolute value
    dtype: torch.dtype = torch.float32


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
    skeleton: nn.Module, forward: Forward, inputs: Mapping[str, Input], outputs: Sequence[str], weights: tuple[str, ...]
) -> Any:
    """The graph takes `inputs`, then each parameter whose name starts with one of `weights`, by that name."""
    parameters = {name: Input(value.shape) for name, value in skeleton.named_parameters() if name.startswith(weights)}
    described, call = {**inputs, **parameters}, _WeightsAsInputs(skeleton, forward, list(parameters))
    examples = tuple(
        torch.empty([abs(size) for size in each.shape], dtype=each.dtype, device="meta") for each in described.values()
    )
    with patched(skeleton), torch.no_grad(), warnings.catch_warnings(action="ignore"):
        traced = torch.jit.trace(call, examples, check_trace=False)  # type: ignore[no-untyped-call]
        signature = [
            (ov.PartialShape([max(size, -1) for size in each.shape]), each.dtype) for each in described.values()
        ]
        graph = ov.convert_model(traced, input=signature)
    for port, name in zip([*graph.inputs, *graph.outputs], [*described, *outputs], strict=True):
        port.get_tensor().set_names({name})
        port.get_node().set_friendly_name(name if port in graph.inputs else f"{name}/result")
    return graph


def bind(graph: Any, name: str, value: Any) -> None:
    """Put a constant, or the nodes that decompress one, in the place of an input."""
    port = graph.input(name)
    for consumer in port.get_target_inputs():
        consumer.replace_source_output(value)
    graph.remove_parameter(port.get_node())
