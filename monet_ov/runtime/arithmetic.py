"""Chooses how the CPU multiplies: in integers where the export's check allows it."""

import platform
from pathlib import Path
from typing import Any

import numpy as np
from safetensors import SafetensorError
from safetensors.numpy import load

from monet_ov.errors import ModelError, MonetError, reported_as
from monet_ov.manifest import ROW_SUMS, Manifest
from monet_ov.runtime.integers import fastest_form, multiply_in_integers
from monet_ov.settings import Settings

# Left alone, the plugins round activations in their own way, where the hardware gains by it.
NO_ROUNDING = {"DYNAMIC_QUANTIZATION_GROUP_SIZE": 0}
# Rounding has a fixed cost at each step, which small matrices do not win back: at 576 it slows decoding by a tenth.
NARROWEST_INTEGER_DECODER = 1024


class Arithmetic:
    def __init__(self, folder: Path, manifest: Manifest, settings: Settings) -> None:
        self._calibration = manifest.calibration
        self._choice = "float" if settings.exact else settings.activations
        self._skips_decoder = self._choice == "auto" and manifest.hidden_size < NARROWEST_INTEGER_DECODER
        self._row_sums: dict[str, np.ndarray] = {}
        if self._choice == "int8" and not self._calibration:
            raise MonetError(
                "Integer activations need an int8 or int4 export that was calibrated. "
                "Export the model again without --calibration none, or use --activations auto."
            )
        if self._calibration and (self._choice == "int8" or (self._choice == "auto" and _gains_by_integers())):
            with reported_as(f"Cannot read {folder / ROW_SUMS}", OSError, SafetensorError, raises=ModelError):
                self._row_sums = load((folder / ROW_SUMS).read_bytes())

    def apply(self, part: str, stages: list[Any], kind: str) -> tuple[bool, dict[str, Any]]:
        """Edit a graph's stages for this kind of device. Returns whether they compute in integers, and properties."""
        names = {node.get_friendly_name() for stage in stages for node in stage.get_ops()}
        properties = dict(NO_ROUNDING) if kind != "NPU" and not self._plugin_may_round(names, kind) else {}
        if kind != "CPU" or not names & self._row_sums.keys() or (part == "decoder" and self._skips_decoder):
            return False, properties
        form = fastest_form(part)
        for stage in stages:
            multiply_in_integers(stage, self._row_sums, form)
        return True, {**properties, **form.properties}

    def _plugin_may_round(self, names: set[str], kind: str) -> bool:
        if self._choice == "float":
            return False
        if self._calibration is None:
            return kind == "CPU"  # The CPU's rounds in small groups; the GPU's a whole token at once.
        return not names & set(self._calibration.float_matrices)


def _gains_by_integers() -> bool:
    """ARM CPUs have kernels of their own, and have not been measured."""
    return platform.machine().lower() in ("x86_64", "amd64")
