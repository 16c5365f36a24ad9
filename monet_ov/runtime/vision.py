"""Runs the vision tower."""

from collections.abc import Callable, Mapping

from monet_ov.arrays import Floats
from monet_ov.errors import notice
from monet_ov.runtime import npu
from monet_ov.runtime.compiler import Compiler
from monet_ov.runtime.part import Part, retrying


class VisionTower:
    def __init__(self, compiler: Compiler, device: str, spare: str, exact: bool) -> None:
        on_npu = device.startswith("NPU")
        self._static = {rows: Part(compiler, "vision", device, exact) for rows in npu.WINDOW_BUCKETS if on_npu}
        self._dynamic = Part(compiler, "vision", spare if on_npu else device, exact)
        self._latest = next(iter(self._static.values()), self._dynamic)

    @property
    def device(self) -> str:
        """Where it last ran."""
        return self._latest.device

    def __call__(self, rows: int, inputs_for: Callable[[int], Mapping[str, Floats]]) -> Floats:
        """Encode `rows` rows of windows. `inputs_for` gives them padded to the count that it is passed."""
        if bucket := npu.bucket_for(rows, tuple(self._static)):
            self._latest = self._static[bucket]
            return retrying(lambda: self._latest.run(inputs_for(bucket), npu.vision_variant(bucket)))
        if self._static and self._latest is not self._dynamic:
            notice(f"This image is too large for the vision part on NPU; encoding it on {self._dynamic.device}.")
        self._latest = self._dynamic
        return retrying(lambda: self._dynamic.run(inputs_for(rows)))
