"""Runs the vision tower."""

from collections.abc import Callable, Mapping

from monet_ov.arrays import Floats
from monet_ov.errors import notice
from monet_ov.runtime import cpu, npu
from monet_ov.runtime.compiler import Compiler
from monet_ov.runtime.part import AS_STORED, Part, retrying

InputsFor = Callable[[int], Mapping[str, Floats]]


class VisionTower:
    def __init__(self, compiler: Compiler, device: str, spare: str, exact: bool) -> None:
        self._chosen = self._latest = Part(compiler, "vision", device, exact)
        self._spare = Part(compiler, "vision", spare, exact)  # for images too large for an NPU

    @property
    def device(self) -> str:
        """Where it last ran."""
        return self._latest.device

    def __call__(self, rows: int, inputs_for: InputsFor) -> Floats:
        """Encode `rows` rows of windows. `inputs_for` gives them padded to the count that it is passed."""
        bucket = npu.bucket_for(rows, npu.WINDOW_BUCKETS)
        part = self._spare if self._chosen.kind == "NPU" and not bucket else self._chosen
        if part is self._spare and self._latest is not part:
            notice(f"This image is too large for the vision part on NPU; encoding it on {part.device}.")
        self._latest = part

        def run() -> Floats:
            if part.kind == "NPU" and bucket:
                return part.run(inputs_for(bucket), npu.vision_variant(bucket))
            return part.run(inputs_for(rows), cpu.UNPADDED if part.kind == "CPU" else AS_STORED)

        return retrying(run)
