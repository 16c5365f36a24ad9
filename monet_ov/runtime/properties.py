"""The OpenVINO properties that each device is given."""

from collections.abc import Iterable, Mapping
from typing import Any

import openvino as ov
import openvino.opset13 as ops

from monet_ov.errors import MonetError
from monet_ov.runtime.devices import core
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


def _refusal(device: str, properties: dict[str, Any]) -> str | None:
    """Plugins list only some of the keys that they take, and none of the values, so try a graph of one operation."""
    given = ops.parameter([1], ov.Type.f32)
    try:
        with device_failures():
            core().compile_model(ov.Model([ops.relu(given)], [given]), device, properties)
    except (DeviceFailure, TypeError) as error:
        return str(error)[:200]
    return None
