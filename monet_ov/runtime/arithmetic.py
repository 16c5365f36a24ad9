"""Chooses how the CPU multiplies: in integers where the export's check allows it, in the form that suits this CPU."""

import platform
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import openvino as ov
import openvino.opset13 as ops
from safetensors import SafetensorError
from safetensors.numpy import load

from monet_ov.errors import ModelError, MonetError, reported_as
from monet_ov.manifest import ROW_SUMS, Manifest
from monet_ov.runtime.devices import core
from monet_ov.runtime.integers import PLAIN_AVX2, PLAIN_AVX512, WITH_VNNI, IntegerForm, multiply_in_integers
from monet_ov.settings import Settings

# Left alone, the plugins round activations in their own way, where the hardware gains by it.
NO_ROUNDING = {"DYNAMIC_QUANTIZATION_GROUP_SIZE": 0}
# Rounding has a fixed cost at each step, which small matrices do not win back: at 576 it slows decoding by a tenth.
NARROWEST_INTEGER_DECODER = 1024
AVX512 = "WINOGRAD"  # The plugin's word for it.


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
        for stage in stages:
            multiply_in_integers(stage, self._row_sums, fastest_form())
        return True, properties

    def _plugin_may_round(self, names: set[str], kind: str) -> bool:
        if self._choice == "float":
            return False
        if self._calibration is None:
            return kind == "CPU"  # The CPU's rounds in small groups; the GPU's a whole token at once.
        return not names & set(self._calibration.float_matrices)


def _gains_by_integers() -> bool:
    """ARM CPUs and those with AMX have kernels of their own, and have not been measured."""
    has_amx = _cpu_has(AVX512) and _cpu_has("FP16")  # AVX-512's float16 came with AMX.
    return platform.machine().lower() in ("x86_64", "amd64") and not has_amx


def _cpu_has(capability: str) -> bool:
    return capability in core().get_property("CPU", "OPTIMIZATION_CAPABILITIES")


@cache
def fastest_form() -> IntegerForm:
    if _has_vnni():
        return WITH_VNNI
    return PLAIN_AVX512 if _cpu_has(AVX512) else PLAIN_AVX2


def _has_vnni() -> bool:
    """OpenVINO does not report VNNI, so try the largest codes: without it, their sum saturates."""
    width = 64
    codes = ops.constant(np.full((width, width), 127, np.int8), name="probe")
    weight = ops.multiply(ops.convert(codes, np.float16), np.ones((width, 1), np.float16))
    given = ops.parameter([1, width], np.float32)
    model = ov.Model([ops.matmul(given, ops.convert(weight, np.float32), False, True)], [given])
    row_sums = {"probe": np.full(width, 127 * width)}
    multiply_in_integers(model, row_sums, IntegerForm(WITH_VNNI.top_code, as_convolution=True))
    compiled = core().compile_model(model, "CPU", {"INFERENCE_PRECISION_HINT": "f32"})
    result = compiled(np.ones((1, width), np.float32))[0]
    return bool(np.allclose(result, 127 * width, rtol=1e-3))
