"""A laptop with a GPU and an NPU, for which the CPU stands in."""

import openvino as ov
import pytest
from helpers import ask, assert_recorded_text

import monet_ov
from monet_ov.runtime import backend, devices
from monet_ov.runtime.devices import Device
from monet_ov.runtime.gpu import GpuDecoder
from monet_ov.runtime.paged import PagedDecoder

LAPTOP = [
    Device(name="CPU", available=True),
    Device(name="GPU.0", available=True, memory_bytes=8 * 10**9),
    Device(name="GPU.1", available=True, memory_bytes=10**9),
    Device(name="GPU.2", available=True, memory_bytes=24 * 10**9, hint="not Intel's"),
    Device(name="NPU", available=True),
]


def present(kind):
    """The machine's own Intel devices of this kind."""
    return [device.name for device in monet_ov.devices() if device.name.startswith(kind) and not device.hint]


def assert_runs_on(device, model, case):
    reply = ask(model, case)
    assert_recorded_text(reply.text, case)
    assert [len(span) for span in reply.latents] == [len(span) for span in case["latents"]]
    assert {name.partition(".")[0] for name in reply.stats.devices.values()} == {device}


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
    monkeypatch.setattr(GpuDecoder, "block_size", PagedDecoder.block_size)
    monkeypatch.setattr(GpuDecoder, "_pool_of", PagedDecoder._pool_of)
    return compiled
