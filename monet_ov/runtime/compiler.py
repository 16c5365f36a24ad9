"""Compiles the graphs of one export, with the right settings for each device."""

import threading
import time
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path

from monet_ov.manifest import Manifest
from monet_ov.notices import notice
from monet_ov.runtime import accelerator
from monet_ov.runtime.arithmetic import Arithmetic
from monet_ov.runtime.devices import core, kind_of
from monet_ov.runtime.graph import Graph, StagedGraph, device_failures, in_two_stages, with_milestones
from monet_ov.runtime.observer import current_observer
from monet_ov.runtime.properties import EXACT, PROPERTIES, by_device, float_decoder_guard
from monet_ov.runtime.stored import StoredGraph
from monet_ov.settings import Settings

GRAPHS = ("vision", "embeddings", "decoder", "head")
SLOW_COMPILE_SECONDS = 10


@dataclass(frozen=True)
class Variant:
    """One way to compile a stored graph."""

    name: str = "as stored"
    edit: Callable[[Any], None] = lambda _model: None
    properties: Mapping[str, Any] = field(default_factory=dict)
    retry_properties: Mapping[str, Any] = field(default_factory=dict)  # added if it does not compile without
    has_milestones: bool = False
    is_staged: bool = False  # for a decoder on the CPU
    is_optional: bool = False  # Some devices lack it, and the part's user has another.


class Compiler:
    def __init__(self, folder: Path, manifest: Manifest, settings: Settings, devices: Iterable[str]) -> None:
        self._arithmetic = Arithmetic(folder, manifest, settings)
        self.stored = {name: StoredGraph(folder.resolve(), name) for name in GRAPHS}
        default = user_cache_path("monet-ov", appauthor=False) / "compiled"
        self.cache = Path(settings.cache_dir).expanduser() if settings.cache_dir else default
        self._threads = {"INFERENCE_NUM_THREADS": settings.threads} if settings.threads else {}
        self._user_properties = by_device(settings.ov_config, sorted(set(devices)))

    def compile(self, name: str, variant: Variant, device: str, exact: bool) -> Graph:
        observer = current_observer()
        began = time.perf_counter()
        observer.compile_started()
        kind = kind_of(device)
        properties = {**(EXACT if exact and kind != "NPU" else PROPERTIES[kind]), **variant.properties}
        if kind == "CPU":
            properties |= self._threads
        model = self.stored[name].read()
        with device_failures():
            variant.edit(model)
            if variant.has_milestones:
                model = with_milestones(model)
            stages = in_two_stages(model) if variant.is_staged else [model]
            in_integers, arithmetic = (False, {}) if exact else self._arithmetic.apply(name, stages, kind)
            properties |= arithmetic
            if name != "embeddings":  # It is a lookup, and stays exact.
                properties |= self._user_properties.get(device, {})
            if (name, kind) == ("decoder", "CPU") and not in_integers:
                properties |= float_decoder_guard(self._threads | self._user_properties.get("CPU", {}))
            drop_pages = self.stored[name].drop_pages
            if len(stages) == 1:
                graph = Graph(self._compile(name, model, device, properties), in_integers, drop_pages)
            else:
                with ThreadPoolExecutor(len(stages)) as threads:
                    first, second = threads.map(lambda stage: self._compile(name, stage, device, properties), stages)
                graph = StagedGraph(first, second, in_integers, drop_pages)
        observer.compile_ended(time.perf_counter() - began)
        return graph

    def _compile(self, name: str, model: Any, device: str, properties: dict[str, Any]) -> Any:
        if kind_of(device) == "CPU":  # It compiles in seconds, and its cache would copy the weights.
            return core().compile_model(model, device, properties)
        message = (
            f"Compiling the {name} part for {device}. The first time can take minutes; {self.cache} keeps the result."
        )
        slow = threading.Timer(SLOW_COMPILE_SECONDS, notice, [message])
        slow.start()
        try:
            return core().compile_model(model, device, {"CACHE_DIR": str(self.cache)} | properties)
        finally:
            slow.cancel()
            accelerator.trim(self.cache)
