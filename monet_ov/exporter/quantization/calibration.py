"""Decides, from the checkpoint's own activations, how each matrix is stored and which may compute in integers."""

import math
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

import torch
from torch import Tensor

from monet_ov.exporter.checkpoint import Checkpoint
from monet_ov.exporter.quantization.formats import format_of, stored_bytes
from monet_ov.exporter.quantization.rounding import rounded_activations
from monet_ov.exporter.quantization.simulation import Simulation, States
from monet_ov.exporter.quantization.statistics import (
    SAMPLED_OUTPUTS,
    InputStatistics,
    input_name,
    relative_error,
    rounding_error,
    smoothing_for,
    spread,
)
from monet_ov.exporter.quantization.transform import Transform
from monet_ov.inputs.prompt import DecoderInput
from monet_ov.manifest import Calibration, Manifest

MATRIX_ERROR_LIMIT = 0.06  # relative, from rounding activations; 0.02 is usual
KL_LIMIT, LATENT_ERROR_LIMIT = 0.02, 0.15  # end to end, on the held-out rows
INT4_GROWTH = 0.14  # Of the export's size, for matrices that stay INT8; the rest of 15% is for the transforms.
LATENT_STEPS = 10
COMPARED_TOKENS = 96  # at the end of each held-out row


@dataclass
class Plan:
    """Without calibration it is empty, and every weight is just rounded."""

    transforms: dict[str, Transform] = field(default_factory=dict)  # by matrix; one object for each shared input
    kept_int8: set[str] = field(default_factory=set)  # in an INT4 export
    record: Calibration | None = None


def calibrate(
    checkpoint: Checkpoint,
    manifest: Manifest,
    simulation: Simulation,
    rows: Sequence[DecoderInput],
    held_out: Sequence[DecoderInput],
    report: Callable[[str], object],
) -> Plan:
    latent_steps = LATENT_STEPS if manifest.tokens.latent else 0
    statistics = {name: InputStatistics(width) for name, width in simulation.widths.items() if name == input_name(name)}
    readers: dict[str, dict[str, None]] = defaultdict(dict)  # by input: its matrices, in order

    def observe(matrix: str, given: Tensor) -> Tensor:
        readers[input_name(matrix)][matrix] = None
        if matrix == input_name(matrix):
            statistics[matrix].add(given)
        return given

    for number, row in enumerate(rows):
        report(f"Calibrating, row {number + 1} of {len(rows)}")
        # Each latent step reads every weight, so one row takes them.
        simulation.run(row, observe, latent_steps if number == 0 else 0)

    report("Measuring each matrix")
    plan = Plan()
    activation_errors, int4_errors = {}, {}
    for name, matrices in readers.items():
        inputs = statistics.pop(name)
        weights = {matrix: spread(checkpoint.tensor(matrix), SAMPLED_OUTPUTS).float() for matrix in matrices}
        is_int4 = format_of(checkpoint, name, manifest.weight_format) == "int4"
        transform = _best_transform(inputs, list(weights.values()), is_int4)
        for matrix, weight in weights.items():
            plan.transforms[matrix] = transform
            activation_errors[matrix] = rounding_error(inputs.rows, weight, transform, None, activations=True)
            if is_int4:
                int4_errors[matrix] = rounding_error(inputs.rows, weight, transform, "int4", activations=False)
    plan.kept_int8 = _worst_int4(checkpoint, int4_errors)

    report("Checking on held-out rows")
    int8 = [matrix for matrix in plan.transforms if matrix not in int4_errors or matrix in plan.kept_int8]
    safe = sorted(
        (each for each in int8 if activation_errors[each] <= MATRIX_ERROR_LIMIT), key=activation_errors.__getitem__
    )
    check = _EndToEnd(checkpoint, simulation, held_out, latent_steps)
    while True:
        kl, latent_error = check.drift({matrix: plan.transforms[matrix] for matrix in safe})
        if not safe or (kl <= KL_LIMIT and latent_error <= LATENT_ERROR_LIMIT):
            break
        safe = safe[: max(len(safe) - math.ceil(len(int8) / 4), 0)]  # The worst quarter returns to float.
    plan.record = Calibration(
        rows=len(rows),
        integer_matrices=sorted(safe),
        float_matrices=sorted(set(int8) - set(safe)),
        kept_int8=sorted(plan.kept_int8),
        kl=kl,
        latent_error=latent_error if latent_steps else None,
    )
    return plan


def _best_transform(inputs: InputStatistics, weights: list[Tensor], is_int4: bool) -> Transform:
    """Smoothing helps most decoders' matrices and harms some towers', so it is tried."""
    rows = inputs.rows
    width = weights[0].shape[1]

    def error(transform: Transform) -> float:
        return sum(rounding_error(rows, weight, transform, "int4" if is_int4 else "int8", True) for weight in weights)

    plain, smoothed = Transform(width), Transform(width, smoothing_for(inputs, weights))
    # It must win clearly, since it is fitted to these very rows, and costs an operation.
    return smoothed if error(smoothed) < 0.95 * error(plain) else plain


def _worst_int4(checkpoint: Checkpoint, errors: Mapping[str, float]) -> set[str]:
    """Those that lose the most for their size, as far as the export may grow, and at most half of them."""
    growth = {matrix: checkpoint.skeleton.get_parameter(matrix).numel() // 2 for matrix in errors}
    room = min(INT4_GROWTH * stored_bytes(checkpoint, "int4"), sum(growth.values()) / 2)
    kept = set()
    for matrix in sorted(errors, key=lambda matrix: errors[matrix] ** 2 / growth[matrix], reverse=True):
        if growth[matrix] <= room:
            kept.add(matrix)
            room -= growth[matrix]
    return kept


class _EndToEnd:
    """Compares integer activations with float ones, on rows that the calibration has not seen."""

    def __init__(
        self, checkpoint: Checkpoint, simulation: Simulation, rows: Sequence[DecoderInput], latent_steps: int
    ) -> None:
        self._checkpoint = checkpoint
        self._simulation = simulation
        self._rows = rows
        self._steps = [latent_steps, *[0] * (len(rows) - 1)]
        self._expected = [
            simulation.run(row, lambda _matrix, given: given, steps)
            for row, steps in zip(rows, self._steps, strict=True)
        ]
        self._expected_log_probs = self._log_probs(self._expected)

    def drift(self, transforms: Mapping[str, Transform]) -> tuple[float, float]:
        """The mean KL divergence and the latents' mean relative error, with these matrices in integers."""

        def rounded(matrix: str, given: Tensor) -> Tensor:
            transform = transforms.get(matrix)
            return transform.undone(rounded_activations(transform.of_input(given))) if transform else given

        runs = zip(self._rows, self._steps, self._expected, strict=True)
        states = [self._simulation.run(row, rounded, steps, like) for row, steps, like in runs]
        kl = torch.nn.functional.kl_div(
            self._log_probs(states), self._expected_log_probs, reduction="batchmean", log_target=True
        )
        latents, expected = states[0].latents, self._expected[0].latents
        return float(kl), relative_error(latents, expected) if len(latents) else 0.0

    def _log_probs(self, runs: Sequence[States]) -> Tensor:
        hidden = torch.cat([run.prompt[-COMPARED_TOKENS:] for run in runs])
        return self._checkpoint.logits(hidden).log_softmax(-1)
