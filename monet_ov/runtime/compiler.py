"""Compiles the graphs of one export, with the right settings for each device."""

import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
from platformdirs import user_cache_path

from monet_ov.arrays import Floats
from monet_ov.errors import MonetError, blame, notice
from monet_ov.manifest import Manifest
from monet_ov.runtime.devices import core

SLOW_COMPILE_SECONDS = 10
EXACT = {"EXECUTION_MODE_HINT": "ACCURACY"}
# Left alone, both plugins keep an 8-bit cache, which bends latents, and the GPU's quantises activations.
PROPERTIES: dict[str, dict[str, Any]] = {
    "CPU": {"KV_CACHE_PRECISION": "f16"},
    "GPU": {"INFERENCE_PRECISION_HINT": "f16", "KV_CACHE_PRECISION": "f16", "DYNAMIC_QUANTIZATION_GROUP_SIZE": 0},
    "NPU": {},
}


class Graph:
    """A compiled graph and its one infer request. The NPU's pipeline breaks with a second."""

    def __init__(self, compiled: Any, cancelled: Callable[[], bool]) -> None:
        self.request, self._cancelled = compiled.create_infer_request(), cancelled

    def __call__(self, inputs: Mapping[str, Any]) -> Floats:
        # Waiting in slices lets Ctrl-C, or a client that hangs up, stop a run that takes minutes.
        try:
            self.request.start_async(dict(inputs), share_inputs=True)
            while not self._cancelled():
                if self.request.wait_for(50):
                    return np.array(self.request.get_output_tensor(0).data, np.float32)
            raise MonetError("The request was cancelled.")
        except BaseException:
            self.request.cancel()
            with suppress(RuntimeError):  # It reports the cancellation.
                self.request.wait()
            raise


class Compiler:
    def __init__(self, folder: Path, manifest: Manifest, cache_dir: str | Path | None) -> None:
        self.folder, self.manifest = folder, manifest
        self.cache = Path(cache_dir).expanduser() if cache_dir else user_cache_path("monet-ov", appauthor=False)
        self.cancel: threading.Event | None = None  # that of the request being served

    def read(self, name: str) -> Any:
        path = self.folder / f"{name}.xml"
        with blame(f"Cannot read {path}", RuntimeError, fix="Copy or export the model again."):
            return core().read_model(path)

    def compile(self, name: str, model: Any, device: str, exact: bool, extra: Mapping[str, Any]) -> Graph:
        kind = device.partition(".")[0]
        properties = {**(EXACT if exact and kind != "NPU" else PROPERTIES[kind]), **extra}
        slow = threading.Timer(
            SLOW_COMPILE_SECONDS,
            notice,
            [f"Compiling the {name} for {device}. This can take minutes, once: {self.cache} keeps the result."],
        )
        if kind != "CPU":  # The CPU compiles in seconds, and its cache would copy the weights.
            properties["CACHE_DIR"] = str(self.cache)
            slow.start()
        try:
            compiled = core().compile_model(model, device, properties)
        finally:
            slow.cancel()
        return Graph(compiled, lambda: self.cancel is not None and self.cancel.is_set())
