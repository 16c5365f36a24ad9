"""The OpenVINO properties that each device is given."""

from collections.abc import Iterable, Mapping
from typing import Any

import openvino as ov
import openvino.opset13 as ops

from monet_ov.errors import MonetError
from monet_ov.runtime.devices import core, has_amx
from monet_ov.runtime.graph import DeviceFailure, device_failures

EXACT = {"EXECUTION_MODE_HINT": "ACCURACY"}
# Left alone, both plugins keep an 8-bit cache, which bends latents.
PROPERTIES: dict[str, dict[str, Any]] = {
    "CPU": {"KV_CACHE_PRECISION": "f16"},
    "GPU": {"INFERENCE_PRECISION_HINT": "f16", "KV_CACHE_PRECISION": "f16"},
    "NPU": {},
}


def by_device(config: Mapping[str, Any], devices: Iterable[str]) -> dict[str, dict[str, Any]]:
    """The user's properties that each device takes. One that none takes is refused now, and not at a first request."""
    taken: dict[str, dict[str, Any]] = {device: {} for device in devices}
    for key, value in config.items():
        refusals = {device: _refusal(device, {key: value}) for device in taken}
        if all(refusals.values()):
            causes = "; ".join(f"{device}: {cause}" for device, cause in refusals.items())
            raise MonetError(f"OpenVINO refuses the property {key!r:.80} with the value {value!r:.80} ({causes}).")
        for device in taken:
            if not refusals[device]:
                taken[device][key] = value
    return taken


def float_decoder_guard(properties: dict[str, Any]) -> dict[str, Any]:
    """AMX's fused bfloat16 MLP shares its work among pairs of threads. With one thread, it kills the process."""
    if not has_amx():
        return {}
    compiled = _compile_trivial("CPU", properties)
    threads = compiled.get_property("INFERENCE_NUM_THREADS") // max(1, compiled.get_property("NUM_STREAMS"))
    return {"INFERENCE_PRECISION_HINT": "f32"} if threads < 2 else {}


def _refusal(device: str, properties: dict[str, Any]) -> str | None:
    """Plugins list only some of the keys that they take, and none of the values, so try them."""
    try:
        with device_failures():
            _compile_trivial(device, properties)
    except (DeviceFailure, TypeError) as error:
        return str(error)[:200]
    return None


def _compile_trivial(device: str, properties: dict[str, Any]) -> Any:
    given = ops.parameter([1], ov.Type.f32)
    return core().compile_model(ov.Model([ops.relu(given)], [given]), device, properties)
