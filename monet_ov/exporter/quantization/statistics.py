"""Gathers what each matrix is given during calibration, and measures what rounding would cost it."""

import re

import torch
from torch import Tensor

from monet_ov.exporter.quantization.rounding import IntegerFormat, rounded_activations, rounded_weight
from monet_ov.exporter.quantization.transform import Transform

KEPT_TOKENS = 48  # of each call, for measuring errors
MOST_KEPT_TOKENS = 384  # in all; 600 MB for a 7B model
SAMPLED_OUTPUTS = 256  # rows of each matrix


def input_name(matrix: str) -> str:
    """Matrices that read the same tensor have one name here, and share its transform."""
    return re.sub(r"\.up_proj\.", ".gate_proj.", re.sub(r"\.[kv]_proj\.", ".q_proj.", matrix))


class InputStatistics:
    """It takes its memory at once. Pieces kept among a run's large temporaries would fragment the heap by gigabytes."""

    def __init__(self, width: int) -> None:
        self.squares = torch.zeros(width)  # summed over all tokens
        self._kept = torch.empty(MOST_KEPT_TOKENS, width, dtype=torch.bfloat16)
        self._counts: list[int] = []  # of kept tokens, by call

    def add(self, given: Tensor) -> None:
        rows = given.flatten(0, -2)
        # Each token counts alike: a few, such as the first, are hundreds of times larger than the rest.
        self.squares += torch.nn.functional.normalize(rows, dim=-1).square().sum(0)
        earlier = torch.split(self._kept[: sum(self._counts)], self._counts)
        calls = [*earlier, spread(rows, KEPT_TOKENS).bfloat16()]
        if sum(map(len, calls)) > MOST_KEPT_TOKENS:  # Each call keeps a token, so latent steps stay.
            calls = [each[::2] for each in calls[-MOST_KEPT_TOKENS // 2 :]]
        self._counts = [len(each) for each in calls]
        self._kept[: sum(self._counts)] = torch.cat(calls)

    @property
    def rows(self) -> Tensor:
        return self._kept[: sum(self._counts)].float()


def spread(rows: Tensor, count: int) -> Tensor:
    """At most `count` rows, evenly spaced."""
    return rows[torch.linspace(0, len(rows) - 1, min(count, len(rows))).long()]


def smoothing_for(statistics: InputStatistics, weights: list[Tensor]) -> Tensor:
    """Gives each channel the same size in the input as in the weights: SmoothQuant's rule, by root mean squares."""
    columns = [weight.square().mean(0) / weight.square().mean().clamp(min=1e-30) for weight in weights]
    input_squares, weight_squares = _floored(statistics.squares), _floored(torch.stack(columns).sum(0))
    smoothing = (input_squares / weight_squares) ** 0.25
    return smoothing / smoothing.median()


def _floored(squares: Tensor) -> Tensor:
    """A channel that calibration never saw active, or that no weight reads, must not be scaled without bound."""
    return squares.clamp(min=squares.median().item() * 1e-8 + 1e-30)


def rounding_error(
    rows: Tensor, weight: Tensor, transform: Transform, weight_format: IntegerFormat | None, activations: bool
) -> float:
    """The mean relative error of the matrix's output with its weights, its activations or both rounded."""
    inputs, weights = transform.of_input(rows), transform.of_weight(weight)
    inputs = rounded_activations(inputs) if activations else inputs
    weights = rounded_weight(weights, weight_format) if weight_format else weights
    return relative_error(inputs @ weights.T, rows @ weight.T)


def relative_error(rows: Tensor, expected: Tensor) -> float:
    return float(((rows - expected).norm(dim=-1) / expected.norm(dim=-1).clamp(min=1e-30)).mean())
