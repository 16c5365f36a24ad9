"""Compiles the graphs of one export, with the right settings for each device."""

import mmap
import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
import openvino as ov
from platformdirs import user_cache_path

from monet_ov.arrays import Floats
from monet_ov.errors import Cancelled, ModelError, notice, reported_as
from monet_ov.runtime.devices import core

SLOW_COMPILE_SECONDS = 10
GRACE_MILLISECONDS = 1500
EXACT = {"EXECUTION_MODE_HINT": "ACCURACY"}
# Left alone, both plugins keep an 8-bit cache, which bends latents, and the GPU's quantises activations.
PROPERTIES: dict[str, dict[str, Any]] = {
    "CPU": {"KV_CACHE_PRECISION": "f16"},
    "GPU": {"INFERENCE_PRECISION_HINT": "f16", "KV_CACHE_PRECISION": "f16", "DYNAMIC_QUANTIZATION_GROUP_SIZE": 0},
    "NPU": {},
}


@dataclass(frozen=True)
class Variant:
    """One way to compile a stored graph."""

    name: str = "as stored"
    edit: Callable[[Any], None] = lambda _model: None
    properties: Mapping[str, Any] = field(default_factory=dict)


class Graph:
    """A compiled graph and its one infer request. The NPU's pipeline breaks with a second."""

    def __init__(self, compiled: Any, weights: mmap.mmap | None, compiler: "Compiler") -> None:
        self.compiled, self.request = compiled, compiled.create_infer_request()
        self._weights, self._compiler, self._has_run = weights, compiler, False
        self.needs_recompile = False

    def __call__(self, inputs: Mapping[str, Any]) -> Floats:
        self._compiler.check_cancel()
        try:
            self.request.start_async(dict(inputs), share_inputs=True)
            # Waiting in slices lets Ctrl-C, or a client that hangs up, stop a run that takes minutes.
            while not self.request.wait_for(50):
                self._compiler.check_cancel()
        except BaseException:
            self._stop()
            raise
        # The first run repacks the weights, which would otherwise stay resident twice.
        if self._weights is not None and not self._has_run:
            self._weights.madvise(mmap.MADV_DONTNEED)
        self._has_run = True
        return np.array(self.request.get_output_tensor(0).data, np.float32)

    def _stop(self) -> None:
        """Let a short run finish. One that is cut short leaves the CPU plugin's buffers in disorder for good."""
        self.needs_recompile = True
        with suppress(RuntimeError):  # It reports the cancellation, or the run's own failure again.
            if self.request.wait_for(GRACE_MILLISECONDS):
                self.needs_recompile = False
            else:
                self.request.cancel()
                self.request.wait()


class Compiler:
    def __init__(self, folder: Path, cache_dir: str | Path | None) -> None:
        self.folder = folder.resolve()
        self.cache = Path(cache_dir).expanduser() if cache_dir else user_cache_path("monet-ov", appauthor=False)
        self.cancel: threading.Event | None = None  # that of the request being served

    def check_cancel(self) -> None:
        if self.cancel and self.cancel.is_set():
            raise Cancelled

    def compile(self, name: str, variant: Variant, device: str, exact: bool) -> Graph:
        kind = device.partition(".")[0]
        model, weights = self._read(name, own_mapping=kind == "CPU" and hasattr(mmap, "MADV_DONTNEED"))
        variant.edit(model)
        properties = {**(EXACT if exact and kind != "NPU" else PROPERTIES[kind]), **variant.properties}
        message = (
            f"Compiling the {name} part for {device}. The first time can take minutes; {self.cache} keeps the result."
        )
        slow = threading.Timer(SLOW_COMPILE_SECONDS, notice, [message])
        if kind != "CPU":  # The CPU compiles in seconds, and its cache would copy the weights.
            properties["CACHE_DIR"] = str(self.cache)
            slow.start()
        try:
            return Graph(core().compile_model(model, device, properties), weights, self)
        finally:
            slow.cancel()

    def _read(self, name: str, own_mapping: bool) -> tuple[Any, mmap.mmap | None]:
        path = self.folder / f"{name}.xml"
        with reported_as(
            f"Cannot read {path}", RuntimeError, OSError, fix="Copy or export the model again.", raises=ModelError
        ):
            if not own_mapping:
                return core().read_model(path), None
            with path.with_suffix(".bin").open("rb") as file:
                weights = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_COPY)
            tensor = ov.Tensor(np.frombuffer(weights, np.uint8), shared_memory=True)
            return core().read_model(path.read_bytes(), tensor), weights
