"""A change of basis for a matrix's input that leaves the result the same, and makes both sides easy to round.

For y = x W^T, the input becomes (x / smoothing) R and the weight (W * smoothing) R, with R orthogonal.
Smoothing evens out channels that are always large; the rotation spreads a token's own peaks over a block.
"""

from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
import openvino.opset13 as ops
import torch
from torch import Tensor

LARGEST_BLOCK = 64


@cache
def rotation(size: int) -> Tensor:
    """An orthogonal matrix with entries of nearly one size: Hadamard's, times Hartley's for an odd factor."""
    odd = size // (size & -size)
    angles = 2 * torch.pi / odd * torch.outer(torch.arange(odd), torch.arange(odd)).double()
    matrix = angles.cos() + angles.sin()
    while len(matrix) < size:
        matrix = torch.kron(torch.tensor([[1.0, 1.0], [1.0, -1.0]]).double(), matrix)
    # Without random signs, a constant input would all land in one channel.
    signs = torch.from_numpy(np.random.default_rng(0).choice([-1.0, 1.0], (size, 1)))
    orthogonal: Tensor = signs * matrix / size**0.5
    return orthogonal.float()


@dataclass(frozen=True, eq=False)
class Transform:
    width: int
    smoothing: Tensor | None = None  # [width]

    @property
    def rotation(self) -> Tensor:
        return rotation(max(size for size in range(1, LARGEST_BLOCK + 1) if self.width % size == 0))

    def of_input(self, rows: Tensor) -> Tensor:
        return _in_blocks(rows if self.smoothing is None else rows / self.smoothing, self.rotation)

    def undone(self, rows: Tensor) -> Tensor:
        """The reverse of `of_input`."""
        turned_back = _in_blocks(rows, self.rotation.T)
        return turned_back if self.smoothing is None else turned_back * self.smoothing

    def of_weight(self, rows: Tensor) -> Tensor:
        return _in_blocks(rows if self.smoothing is None else rows * self.smoothing, self.rotation)

    def in_graph(self, rows: Any) -> Any:
        """`of_input` as OpenVINO nodes after this output port."""
        kept_axes = [0] * (len(rows.get_partial_shape()) - 1)
        size = len(self.rotation)
        if self.smoothing is not None:
            rows = ops.multiply(rows, (1 / self.smoothing).numpy())
        blocks = ops.reshape(rows, [*kept_axes, self.width // size, size], special_zero=True)
        turned = ops.matmul(blocks, self.rotation.T.contiguous().numpy(), False, True)
        return ops.reshape(turned, [*kept_axes, self.width], special_zero=True).output(0)


def _in_blocks(rows: Tensor, matrix: Tensor) -> Tensor:
    return (rows.reshape(-1, len(matrix)) @ matrix).reshape(rows.shape)
