"""One part of a model on its device: compiled on first use, checked for NaN, and moved if it fails."""

import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

import numpy as np

from monet_ov.arrays import Floats
from monet_ov.errors import ModelError
from monet_ov.notices import notice
from monet_ov.runtime.compiler import Compiler, Variant
from monet_ov.runtime.devices import kind_of
from monet_ov.runtime.graph import DeviceFailure, Graph

AS_STORED = Variant()
# The GPU plugin's guard against float16 overflow. It costs a decoder speed and accuracy, so it is only a retry.
SCALED = {"ACTIVATIONS_SCALE_FACTOR": 8.0}


class Moved(Exception):
    """The part now runs elsewhere or otherwise, and has lost its state: prepare its inputs again."""


class DeviceGraph:
    def __init__(self, compiler: Compiler, name: str, device: str, exact: bool) -> None:
        self.compiler = compiler
        self.name = name
        self.device = device
        self.exact = exact
        self.graphs: dict[str, Graph] = {}  # by variant
        self.lacks: set[str] = set()  # optional variants that failed before they ever ran
        self._has_run = False
        self._is_scaled = False
        self._lock = threading.RLock()

    @property
    def kind(self) -> str:
        return kind_of(self.device)

    def graph(self, variant: Variant) -> Graph:
        with self._lock, self._watched(variant):
            if variant.name not in self.graphs or self.graphs[variant.name].needs_recompile:
                self.graphs.pop(variant.name, None)
                self.graphs[variant.name] = self._compile(variant)
            return self.graphs[variant.name]

    def _compile(self, variant: Variant) -> Graph:
        def attempt(extra: Mapping[str, Any]) -> Graph:
            properties = {**variant.properties, **(SCALED if self._is_scaled else {}), **extra}
            return self.compiler.compile(self.name, replace(variant, properties=properties), self.device, self.exact)

        try:
            return attempt({})
        except DeviceFailure:
            if not variant.retry_properties:
                raise
            return attempt(variant.retry_properties)

    def run(self, inputs: Mapping[str, Any], variant: Variant = AS_STORED) -> Floats:
        with self._lock, self._watched(variant):
            output = self.graph(variant)(inputs)
            self._has_run = True
            if not np.isfinite(output).all():
                raise self._after_nan()
            return output

    @contextmanager
    def _watched(self, variant: Variant) -> Iterator[None]:
        try:
            yield
        except DeviceFailure as failure:
            if not variant.is_optional or self._has_run:
                raise self._retreat(f"failed ({failure})") from failure
            notice(
                f"The {variant.name} {self.name} does not run on this {self.device} ({failure}); using the plain one."
            )
            self.lacks.add(variant.name)
            self.graphs = {}
            raise Moved from failure

    def _after_nan(self) -> Exception:
        if (self.name, self.kind) != ("decoder", "GPU") or self.exact or self._is_scaled:
            return self._retreat("gave NaN or infinite values")
        notice(f"The decoder part gave NaN or infinite values on {self.device}; scaling its activations from now on.")
        self._is_scaled = True
        self.graphs = {}
        return Moved()

    def _retreat(self, trouble: str) -> Exception:
        report = f"The {self.name} part {trouble} on {self.device}"
        if self.device == "CPU" and self.exact:
            return ModelError(f"{report}, even in float32. Check the export with `monet-ov verify`.")
        notice(f"{report}; running it on CPU in float32 from now on.")
        self._has_run = self._has_run and self.device == "CPU"
        self.device = "CPU"
        self.exact = True
        self._is_scaled = False
        self.graphs = {}
        return Moved()


def retrying(work: Callable[[], Floats]) -> Floats:
    """A part has few places to move to, so this ends with a result or a ModelError."""
    while True:
        try:
            return work()
        except Moved:
            continue
