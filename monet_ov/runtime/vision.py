"""Runs the vision tower."""

from collections.abc import Callable, Mapping, Sequence

import numpy as np

from monet_ov.arrays import Floats
from monet_ov.errors import notice
from monet_ov.runtime import cpu, npu
from monet_ov.runtime.compiler import Compiler
from monet_ov.runtime.part import AS_STORED, Part, retrying

InputsFor = Callable[[int], Mapping[str, np.ndarray]]


class VisionTower:
    def __init__(self, compiler: Compiler, device: str, spare: str, exact: bool) -> None:
        self._chosen = self._latest = Part(compiler, "vision", device, exact)
        self._spare = Part(compiler, "vision", spare, exact)  # for images too large for an NPU

    @property
    def part(self) -> Part:
        """The one that last ran."""
        return self._latest

    def __call__(self, size: int, static_sizes: Sequence[int], inputs_for: InputsFor) -> Floats:
        """Run once on `inputs_for(size)`. An NPU takes them padded to one of `static_sizes`."""
        bucket = npu.bucket_for(size, static_sizes)
        part = self._spare if self._chosen.kind == "NPU" and not bucket else self._chosen
        if part is self._spare and self._latest is not part:
            notice(f"This image is too large for the vision part on NPU; encoding it on {part.device}.")
        self._latest = part

        def run() -> Floats:
            if part.kind == "NPU" and bucket:
                inputs = inputs_for(bucket)
                return part.run(inputs, npu.static_variant(inputs))
            return part.run(inputs_for(size), cpu.UNPADDED if part.kind == "CPU" else AS_STORED)

        return retrying(run)
