"""Changes of basis for a matrix's input that leave the result the same, and make both sides easy to round.

For y = x W^T, the input becomes (x / smoothing) R and the weight (W * smoothing) R, with R orthogonal.
Smoothing evens out channels that are always large; the rotation spreads a token's own peaks over a block.
Smoothing is always folded into the weights that make x, and so is the rotation of attention's values.
"""

import re
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

import numpy as np
import openvino.opset13 as ops
import torch
from torch import Tensor, nn

LARGEST_BLOCK = 64
# After smoothing, each channel's weights are within these multiples of the median channel's, whatever the rows showed.
# So a channel that was silent there, and is loud on a user's picture, counts in the rounding as it does in the result.
SMALLEST_COLUMN, LARGEST_COLUMN = 0.5, 8.0

# By name within a layer: the matrices that read one tensor, and the modules that may make it.
Kind = Literal["norm", "values", "gated", "other"]
LAYER_INPUTS: list[tuple[Kind, str, tuple[str, ...]]] = [
    ("norm", r"self_attn\.[qkv]_proj|attn\.qkv|linear_attn\.in_proj_\w+", ("input_layernorm", "layer_norm1", "norm1")),
    ("norm", r"mlp\.(gate_proj|up_proj|(linear_)?fc1)", ("post_attention_layernorm", "layer_norm2", "norm2")),
    ("values", r"self_attn\.(o|out)_proj|attn\.proj", ("self_attn.v_proj", "attn.qkv")),
    ("gated", r"mlp\.down_proj", ("mlp.up_proj",)),
]
IN_A_LAYER = re.compile(r"(?P<layer>.*\.(layers|blocks)\.\d+)\.(?P<role>.*)\.weight")


@dataclass(frozen=True, eq=False)
class Transform:
    smoothing: Tensor  # [width]
    block: int = 1  # channels that are rotated together

    def of_input(self, rows: Tensor) -> Tensor:
        return rotated(rows / self.smoothing, self.block)

    def of_weight(self, rows: Tensor) -> Tensor:
        return rotated(rows * self.smoothing, self.block)


@dataclass(frozen=True, eq=False)
class SharedInput:
    """A tensor that matrices read."""

    kind: Kind
    readers: list[str]
    width: int
    maker: str | None = None  # the module whose last outputs it follows, channel by channel
    head_size: int = 1  # of attention's values
    repeats: int = 1  # query heads that share a head of values
    offset: float = 0.0  # Some norms multiply by one plus their weight.

    def smoothing(self, input_squares: Tensor, weights: list[Tensor]) -> Tensor:
        """SmoothQuant's rule by root mean squares, within bounds. It has one factor for each output of the maker."""
        weight_squares = sum(each.square().mean(0) / each.square().mean().clamp(min=1e-30) for each in weights)
        inputs, columns = (self._by_maker(each).sqrt() for each in (input_squares, torch.as_tensor(weight_squares)))
        columns = _relative(columns).clamp(min=1e-4)
        return _relative((inputs * columns).sqrt()).clamp(SMALLEST_COLUMN, LARGEST_COLUMN) / columns

    def transforms(self, smoothing: Tensor, rotates: bool) -> tuple[Transform, Transform]:
        """The whole transform, and the part of it that is folded into the maker."""
        if self.kind == "values":
            block = self.head_size if rotates else 1
            repeated = smoothing.view(-1, self.head_size).repeat_interleave(self.repeats, 0).flatten()
            return Transform(repeated, block), Transform(smoothing, block)
        return Transform(smoothing, largest_divisor(self.width, LARGEST_BLOCK) if rotates else 1), Transform(smoothing)

    def _by_maker(self, squares: Tensor) -> Tensor:
        return squares.view(-1, self.repeats, self.head_size).mean(1).flatten()


def shared_inputs(skeleton: nn.Module, matrices: list[str]) -> list[SharedInput]:
    """What these matrices read, in their order."""
    modules = dict(skeleton.named_modules())
    found: dict[str, SharedInput] = {}
    for matrix in matrices:
        shared = _input_of(matrix, modules)
        found.setdefault(shared.maker or matrix, shared).readers.append(matrix)
    return list(found.values())


def rotated(rows: Tensor, block: int) -> Tensor:
    return rows if block == 1 else (rows.reshape(-1, block) @ _rotation(block)).reshape(rows.shape)


def rotated_in_graph(rows: Any, width: int, block: int) -> Any:
    """`rotated` as OpenVINO nodes after this output port."""
    kept_axes = [0] * (len(rows.get_partial_shape()) - 1)
    blocks = ops.reshape(rows, [*kept_axes, width // block, block], special_zero=True)
    turned = ops.matmul(blocks, _rotation(block).T.contiguous().numpy(), False, True)
    return ops.reshape(turned, [*kept_axes, width], special_zero=True).output(0)


def largest_divisor(number: int, most: int) -> int:
    return max(size for size in range(1, most + 1) if number % size == 0)


def _input_of(matrix: str, modules: dict[str, Any]) -> SharedInput:
    width = modules[matrix.removesuffix(".weight")].in_features
    place = IN_A_LAYER.fullmatch(matrix)
    for kind, readers, makers in LAYER_INPUTS:
        if not (place and re.fullmatch(readers, place["role"])):
            continue
        [maker] = [path for name in makers if (path := f"{place['layer']}.{name}") in modules]
        if kind != "values":
            return SharedInput(kind, [], width, maker, offset=_offset(modules[maker]) if kind == "norm" else 0.0)
        attention = modules[maker.rpartition(".")[0]]
        if hasattr(attention, "qkv"):
            return SharedInput(kind, [], width, maker, width // attention.num_heads)
        if attention.q_proj.out_features == width:  # Else it also makes a gate, which a rotation would not pass.
            return SharedInput(kind, [], width, maker, attention.head_dim, width // attention.v_proj.out_features)
    return SharedInput("other", [], width)


def _offset(norm: nn.Module) -> float:
    """What the norm multiplies by when its weights are zero."""
    zeros = {name: torch.zeros(weight.shape) for name, weight in norm.named_parameters()}
    signs = (-1.0) ** torch.arange(len(zeros["weight"]))
    return float(torch.func.functional_call(norm, zeros, signs)[0].round())


def _relative(sizes: Tensor) -> Tensor:
    """To the median, or where most are zero, to a part of the mean."""
    return sizes / torch.maximum(sizes.median(), 1e-3 * sizes.mean()).clamp(min=1e-30)


@cache
def _rotation(size: int) -> Tensor:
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
