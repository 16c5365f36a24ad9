"""Runs the vision tower."""

from collections.abc import Callable, Mapping, Sequence

import numpy as np

from monet_ov.arrays import Floats
from monet_ov.notices import notice
from monet_ov.runtime import cpu, gpu, npu
from monet_ov.runtime.compiler import Compiler
from monet_ov.runtime.part import AS_STORED, DeviceGraph, retrying

InputsFor = Callable[[int], Mapping[str, np.ndarray]]


class VisionTower:
    def __init__(self, compiler: Compiler, device: str, spare: str, exact: bool) -> None:
        self._chosen = self._latest = DeviceGraph(compiler, "vision", device, exact)
        # For images too large for the chosen one. Only under `exact` can one be too large for a GPU.
        self._spare = DeviceGraph(compiler, "vision", "CPU" if exact else spare, exact)

    @property
    def part(self) -> DeviceGraph:
        """The one that last ran."""
        return self._latest

    def __call__(self, size: int, static_sizes: Sequence[int], inputs_for: InputsFor) -> Floats:
        """Run once on `inputs_for(size)`. An NPU takes them padded to one of `static_sizes`."""
        bucket = npu.bucket_for(size, static_sizes)
        part = self._spare if self._is_too_large(size, bucket, inputs_for) else self._chosen
        if part is self._spare and self._latest is not part:
            where = "NPU" if self._chosen.kind == "NPU" else f"{self._chosen.device} with --exact"
            notice(f"This image is too large for the vision part on {where}; encoding it on {part.device}.")
        self._latest = part

        def run() -> Floats:
            if part.kind == "NPU" and bucket:
                inputs = inputs_for(bucket)
                return part.run(inputs, npu.static_variant(inputs))
            return part.run(inputs_for(size), cpu.UNPADDED if part.kind == "CPU" else AS_STORED)

        return retrying(run)

    def _is_too_large(self, size: int, bucket: int | None, inputs_for: InputsFor) -> bool:
        part = self._chosen
        if part.kind == "GPU" and part.exact:
            needed = gpu.attention_bytes(part.compiler.stored["vision"].read(), inputs_for(size))
            return needed > gpu.largest_buffer(part.device)
        return part.kind == "NPU" and not bucket
