"""A laptop with a GPU and an NPU, for which the CPU stands in."""

import openvino as ov
import pytest

from monet_ov.runtime import backend, devices
from monet_ov.runtime.devices import Device

LAPTOP = [
    Device(name="CPU", available=True),
    Device(name="GPU.0", available=True, memory_bytes=8 * 10**9),
    Device(name="GPU.1", available=True, memory_bytes=10**9),
    Device(name="GPU.2", available=True, memory_bytes=24 * 10**9, hint="not Intel's"),
    Device(name="NPU", available=True),
]


@pytest.fixture
def laptop(monkeypatch):
    """Its GPU is the CPU plugin, and its NPU is the NPU plugin's pipeline running on the CPU.

    It is a list of the device and properties of each compile.
    """
    core = ov.Core()
    compiled = []
    core.set_property("CPU", backend.EXACT)  # The pipeline would otherwise take bfloat16 where a CPU has it.

    def compile_model(model, device, properties):
        compiled.append((device, properties))
        if device == "NPU":
            return core.compile_model(model, device, properties | {"NPU_USE_NPUW": "YES", "NPUW_DEVICES": "CPU"})
        return core.compile_model(model, "CPU", backend.EXACT if "GPU" in device else properties)

    monkeypatch.setattr(devices, "devices", lambda: LAPTOP)
    monkeypatch.setattr(devices.core(), "compile_model", compile_model)
    return compiled
