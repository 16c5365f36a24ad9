"""One part of a model on its device: compiled on first use, checked for NaN, and moved if it fails."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import numpy as np

from monet_ov.arrays import Floats
from monet_ov.errors import ModelError, notice
from monet_ov.runtime.compiler import Compiler, Graph, Variant

AS_STORED = Variant()


class Moved(Exception):
    """The part now runs elsewhere and has lost its state: prepare its inputs again."""


class Part:
    def __init__(self, compiler: Compiler, name: str, device: str, exact: bool) -> None:
        self.compiler, self.name, self.device, self.exact = compiler, name, device, exact
        self.graphs: dict[str, Graph] = {}  # by variant

    @property
    def kind(self) -> str:
        return self.device.partition(".")[0]

    def graph(self, variant: Variant) -> Graph:
        if variant.name not in self.graphs or self.graphs[variant.name].needs_recompile:
            self.graphs.pop(variant.name, None)
            with self._watched():
                self.graphs[variant.name] = self.compiler.compile(self.name, variant, self.device, self.exact)
        return self.graphs[variant.name]

    def run(self, inputs: Mapping[str, Any], variant: Variant = AS_STORED) -> Floats:
        graph = self.graph(variant)
        with self._watched():
            output = graph(inputs)
        if not np.isfinite(output).all():
            raise self._retreat("gave NaN or infinite values")
        return output

    @contextmanager
    def _watched(self) -> Iterator[None]:
        try:
            yield
        except RuntimeError as error:
            raise self._retreat(f"failed ({str(error).strip().splitlines()[-1][:200]})") from error

    def _retreat(self, trouble: str) -> Exception:
        report = f"The {self.name} part {trouble} on {self.device}"
        if self.device == "CPU" and self.exact:
            return ModelError(f"{report}, even in float32. Check the export with `monet-ov verify`.")
        notice(f"{report}; running it on CPU in float32 from now on.")
        self.device, self.exact, self.graphs = "CPU", True, {}
        return Moved()


def retrying(work: Callable[[], Floats]) -> Floats:
    """A part moves at most once, so the second try either works or raises a MonetError."""
    try:
        return work()
    except Moved:
        return work()
