"""The graphs of one export, placed on their devices."""

from pathlib import Path

import numpy as np

from monet_ov.arrays import Floats
from monet_ov.errors import notice
from monet_ov.manifest import Manifest
from monet_ov.runtime.compiler import Compiler
from monet_ov.runtime.decoder import Decoder
from monet_ov.runtime.devices import place
from monet_ov.runtime.part import Part, retrying
from monet_ov.runtime.vision import VisionTower


class Network:
    def __init__(self, folder: Path, manifest: Manifest, device: str, exact: bool, cache_dir: str | Path | None) -> None:
        placement = place(device, manifest)
        if exact and any(name.startswith("NPU") for name in placement.values()):
            notice("The NPU computes in float16 whatever --exact says.")
        self.compiler = compiler = Compiler(folder, manifest, cache_dir)
        self.vision = VisionTower(compiler, placement["vision"], placement["spare"], exact)
        self.decoder = Decoder(Part(compiler, "decoder", placement["decoder"], exact), manifest.context_length)
        self._head = Part(compiler, "head", placement["head"], exact)
        self._embeddings = Part(compiler, "embeddings", "CPU", exact=True)  # A lookup, with nothing to speed up.

    @property
    def devices(self) -> dict[str, str]:
        return {"vision": self.vision.device, "decoder": self.decoder.part.device, "head": self._head.device}

    def embed(self, token_ids: list[int]) -> Floats:
        """[tokens] -> [tokens, hidden]"""
        rows: Floats = self._embeddings.run({"input_ids": np.array([token_ids], np.int64)})[0]
        return rows

    def logits(self, hidden: Floats) -> Floats:
        """[hidden] -> [vocabulary]"""
        return retrying(lambda: self._head.run({"hidden": hidden[None, None]})).ravel()
