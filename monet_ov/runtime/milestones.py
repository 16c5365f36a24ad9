"""Shows how far a long run has got. OpenVINO does not say, so each layer writes one number where we can watch it."""

from typing import Any

import numpy as np
import openvino as ov
import openvino.opset13 as ops

from monet_ov.runtime.layers import attention_nodes, residual_after


def with_milestones(model: Any) -> Any:
    """The graph with an output for each layer, before its own: the CPU plugin works towards its outputs in order."""
    milestones = []
    for attention in attention_nodes(model):
        value = residual_after(attention)
        rank = len(value.get_partial_shape())
        first = ops.slice(value, [0] * rank, [1] * rank, [1] * rank)
        # Reducing makes the shape static. Only such outputs are written in place, and not copied when the run ends.
        milestones.append(ops.result(ops.reduce_max(first, list(range(rank)), keep_dims=True)))
    return ov.Model([*milestones, *model.get_results()], model.get_parameters())


class Milestones:
    """All outputs of an infer request but the last."""

    def __init__(self, request: Any) -> None:
        *ports, _ = request.model_outputs
        self._values = [np.zeros([1] * len(port.partial_shape), np.float32) for port in ports]
        for index, value in enumerate(self._values):
            request.set_output_tensor(index, ov.Tensor(value, shared_memory=True))

    def reset(self) -> None:
        for value in self._values:
            value.fill(np.nan)

    def fraction(self) -> float:
        return sum(not np.isnan(value).any() for value in self._values) / (len(self._values) + 1)
