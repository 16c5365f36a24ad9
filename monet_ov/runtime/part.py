"""One part of a model on its device: compiled on first use, checked for NaN, and moved if it fails."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from monet_ov.arrays import Floats
from monet_ov.errors import MonetError, notice
from monet_ov.runtime.compiler import Compiler, Graph


class Moved(Exception):
    """The part now runs elsewhere and has lost its state: prepare its inputs again."""


@dataclass(frozen=True)
class Variant:
    """One way to compile a graph."""

    edit: Callable[[Any], None] = lambda _model: None
    properties: Mapping[str, Any] = field(default_factory=dict)


AS_STORED = Variant()


class Part:
    def __init__(self, compiler: Compiler, name: str, device: str, exact: bool) -> None:
        self.compiler, self.name, self.device, self.exact = compiler, name, device, exact
        self.graph: Graph | None = None

    @property
    def on_npu(self) -> bool:
        return self.device.startswith("NPU")

    def run(self, inputs: Mapping[str, Any], variant: Variant = AS_STORED) -> Floats:
        """`variant` counts only when `graph` is yet to be compiled."""
        try:
            if self.graph is None:
                model = self.compiler.read(self.name)
                variant.edit(model)
                self.graph = self.compiler.compile(self.name, model, self.device, self.exact, variant.properties)
            output = self.graph(inputs)
        except RuntimeError as error:
            raise self._retreat(f"failed ({str(error).strip().splitlines()[-1][:200]})") from error
        if not np.isfinite(output).all():
            raise self._retreat("gave NaN or infinite values")
        return output

    def _retreat(self, trouble: str) -> Exception:
        report = f"The {self.name} part {trouble} on {self.device}"
        if self.device == "CPU" and self.exact:
            return MonetError(f"{report}, even in float32. Check the export with `monet-ov verify`.")
        notice(f"{report}; running it on CPU in float32 from now on.")
        self.device, self.exact, self.graph = "CPU", True, None
        return Moved()


def retrying(work: Callable[[], Floats]) -> Floats:
    """A part moves at most once, so the second try either works or raises a MonetError."""
    try:
        return work()
    except Moved:
        return work()
