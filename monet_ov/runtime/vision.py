"""Runs the vision tower."""

from collections.abc import Sequence

from monet_ov.arrays import Floats
from monet_ov.notices import notice
from monet_ov.runtime.part import Backend, DeviceGraph, InputsFor, retrying


class VisionTower:
    def __init__(self, chosen: Backend, spare: Backend) -> None:
        self.part = self._chosen = DeviceGraph("vision", chosen)  # `part` is the one that last ran.
        self._spare = DeviceGraph("vision", spare)  # for images too large for the chosen one

    def __call__(self, size: int, static_sizes: Sequence[int], inputs_for: InputsFor) -> Floats:
        """Run once on `inputs_for(size)`. An NPU takes them padded to one of `static_sizes`."""
        chosen = self._chosen.backend
        part = self._chosen if chosen.takes_image(size, static_sizes, inputs_for) else self._spare
        if part is self._spare and self.part is not part:
            where = f"{chosen.device} with --exact" if chosen.exact else chosen.device
            notice(f"This image is too large for the vision part on {where}; encoding it on {part.backend.device}.")
        self.part = part
        return retrying(lambda: part.backend.encode(part, size, static_sizes, inputs_for))
