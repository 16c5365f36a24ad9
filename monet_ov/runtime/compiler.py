"""Compiles the graphs of one export, with the right settings for each device."""

import threading
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path

from monet_ov.errors import notice
from monet_ov.runtime import compile_cache
from monet_ov.runtime.devices import core
from monet_ov.runtime.graph import Graph, device_failures
from monet_ov.runtime.observer import current_observer
from monet_ov.runtime.stored import StoredGraph

GRAPHS = ("vision", "embeddings", "decoder", "head")
SLOW_COMPILE_SECONDS = 10
EXACT = {"EXECUTION_MODE_HINT": "ACCURACY"}
# Left alone, both plugins keep an 8-bit cache, which bends latents. The GPU's also quantises activations, and no
# export has been checked for that.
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
    is_optional: bool = False  # Some devices lack it, and the part's user has another.


class Compiler:
    def __init__(self, folder: Path, cache_dir: str | Path | None) -> None:
        self.stored = {name: StoredGraph(folder.resolve(), name) for name in GRAPHS}
        self.cache = (
            Path(cache_dir).expanduser() if cache_dir else user_cache_path("monet-ov", appauthor=False) / "compiled"
        )

    def compile(self, name: str, variant: Variant, device: str, exact: bool) -> Graph:
        observer, began = current_observer(), time.perf_counter()
        observer.compile_started()
        kind = device.partition(".")[0]
        properties = {**(EXACT if exact and kind != "NPU" else PROPERTIES[kind]), **variant.properties}
        model = self.stored[name].read()
        with device_failures():
            variant.edit(model)
            if kind == "CPU":  # It compiles in seconds, and its cache would copy the weights.
                compiled = core().compile_model(model, device, properties)
            else:
                compiled = self._compile_cached(name, model, device, properties)
            graph = Graph(compiled, after_first_run=self.stored[name].drop_pages)
        observer.compile_ended(time.perf_counter() - began)
        return graph

    def _compile_cached(self, name: str, model: Any, device: str, properties: dict[str, Any]) -> Any:
        message = (
            f"Compiling the {name} part for {device}. The first time can take minutes; {self.cache} keeps the result."
        )
        slow = threading.Timer(SLOW_COMPILE_SECONDS, notice, [message])
        slow.start()
        try:
            return core().compile_model(model, device, properties | {"CACHE_DIR": str(self.cache)})
        finally:
            slow.cancel()
            compile_cache.trim(self.cache)
