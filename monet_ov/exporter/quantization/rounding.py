"""Rounds weights to the symmetric forms that NPUs take, and imitates the rounding of activations."""

from typing import Literal

import torch
from nncf import CompressWeightsMode

# `nncf.compress_weights` calls this on whole matrices, at eight times the cost and with all results in memory.
from nncf.quantization.algorithms.weight_compression.config import WeightCompressionConfig
from nncf.quantization.algorithms.weight_compression.weight_lowering import do_integer_quantization
from nncf.tensor import Tensor as NncfTensor
from torch import Tensor

IntegerFormat = Literal["int8", "int4"]

MODES = {"int4": CompressWeightsMode.INT4_SYM, "int8": CompressWeightsMode.INT8_SYM}
INT4_GROUPS = (128, 64, 32, 16)
# With 16 levels, clipping a group's largest value often rounds the rest better.
INT4_CLIPPINGS = (1.0, 0.93, 0.86, 0.79)
TOP_ACTIVATION_CODE = 63  # That of CPUs without VNNI, the coarsest, so that one check serves all.


def round_weight(rows: Tensor, weight_format: IntegerFormat, search: bool) -> tuple[Tensor, Tensor]:
    """Codes and scales: [rows, width] and [rows, 1], or for INT4 [rows, groups, group] and [rows, groups, 1]."""
    group = next(size for size in INT4_GROUPS if rows.shape[1] % size == 0) if weight_format == "int4" else -1
    result = do_integer_quantization(NncfTensor(rows), WeightCompressionConfig(MODES[weight_format], group), 1)
    codes = result.tensor.data
    scales = result.scale.data
    if weight_format == "int8" or not search:
        return codes, scales
    groups = rows.reshape(codes.shape)
    candidates = torch.stack([scales * clipping for clipping in INT4_CLIPPINGS])
    errors = torch.stack(
        [(_int4_codes(groups, each) * each - groups).norm(dim=-1, keepdim=True) for each in candidates]
    )
    best = candidates.gather(0, errors.argmin(0, keepdim=True))[0]
    return _int4_codes(groups, best).to(torch.int8), best


def rounded_weight(rows: Tensor, weight_format: IntegerFormat) -> Tensor:
    codes, scales = round_weight(rows, weight_format, search=True)
    return (codes * scales).reshape(rows.shape)


def rounded_activations(rows: Tensor) -> Tensor:
    """Each token by its own largest value, as runtime/integers.py does."""
    step = rows.abs().amax(-1, keepdim=True).clamp(min=1e-20) / TOP_ACTIVATION_CODE
    return (rows / step).round() * step


def _int4_codes(groups: Tensor, scales: Tensor) -> Tensor:
    return (groups / scales).round_().clamp_(-8, 7)
