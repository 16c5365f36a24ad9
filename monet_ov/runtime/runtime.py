"""The graphs of one export, placed on their devices."""

from functools import cached_property
from pathlib import Path

import numpy as np

from monet_ov.arrays import Floats
from monet_ov.manifest import Manifest
from monet_ov.notices import notice
from monet_ov.runtime import cpu, npu
from monet_ov.runtime.compiler import Compiler
from monet_ov.runtime.devices import PARTS, place
from monet_ov.runtime.layers import attention_nodes
from monet_ov.runtime.paged import PAGED, PagedDecoder
from monet_ov.runtime.part import AS_STORED, DeviceGraph, retrying
from monet_ov.runtime.stateful import StatefulDecoder
from monet_ov.runtime.vision import VisionTower
from monet_ov.settings import Settings


class Runtime:
    def __init__(self, folder: Path, manifest: Manifest, settings: Settings) -> None:
        placement = place(settings.device, manifest)
        exact = settings.exact
        if exact and any(name.startswith("NPU") for name in placement.values()):
            notice("The NPU computes in float16 whatever --exact says.")
        self.embedding_size = manifest.embedding_size
        self._context_length = manifest.context_length
        self._cache_bytes = int(settings.kv_cache_gb * 1e9)
        self._compiler = compiler = Compiler(folder, manifest, settings, [placement[part] for part in PARTS])
        self.vision = VisionTower(compiler, placement["vision"], placement["spare"], exact)
        self._decoder = DeviceGraph(compiler, "decoder", placement["decoder"], exact)
        self.tapped: list[int] = []  # the layers whose inputs the decoder gives before its hidden states
        self._head = DeviceGraph(compiler, "head", placement["head"], exact)
        self._embeddings = DeviceGraph(compiler, "embeddings", "CPU", exact=True)  # A lookup, with nothing to speed up.

    @property
    def devices(self) -> dict[str, str]:
        return {"vision": self.vision.part.device, "decoder": self._decoder.device, "head": self._head.device}

    @property
    def activations(self) -> str:
        graphs = [*self.vision.part.graphs.values(), *self._decoder.graphs.values()]
        return "int8" if any(graph.in_integers for graph in graphs) else "float"

    @property
    def capacity(self) -> int:
        """The most positions in a sequence."""
        is_npu = self._decoder.kind == "NPU"
        return min(self._context_length, npu.PROMPT_BUCKETS[-1]) if is_npu else self._context_length

    @property
    def gives_every_position(self) -> bool:
        """Or only the hidden state of a call's last one."""
        return self._decoder.kind != "NPU"

    @cached_property
    def layer_count(self) -> int:
        return len(attention_nodes(self._compiler.stored["decoder"].read()))

    def tap(self, layers: set[int]) -> None:
        """From the next `new_decoder` on, give these layers' inputs too."""
        self.tapped = sorted({*self.tapped, *layers})
        self._decoder.graphs = {}

    def uncompiled(self) -> set[str]:
        parts = (self.vision.part, self._embeddings, self._decoder, self._head)
        return {part.name for part in parts if not part.graphs}

    def check_unchanged(self) -> None:
        for stored in self._compiler.stored.values():
            stored.check_unchanged()

    def new_decoder(self) -> PagedDecoder | StatefulDecoder | npu.NpuDecoder:
        """One with an empty cache, for the device that the part is on now."""
        if self._decoder.kind == "NPU":
            return npu.NpuDecoder(self._decoder, self.tapped, self.capacity)
        if self._decoder.device == "CPU" and PAGED not in self._decoder.lacks:
            return PagedDecoder(self._decoder, self.tapped, self._cache_bytes)
        return StatefulDecoder(self._decoder, self.tapped)

    def compile_small_parts(self, with_head: bool) -> None:
        """Ahead of a prefill, so that compiling does not interrupt its progress."""
        self._embeddings.graph(AS_STORED)
        if with_head:
            self._head.graph(cpu.MANY_ROWS if self._head.kind == "CPU" else AS_STORED)

    def embed(self, token_ids: list[int]) -> Floats:
        """[tokens] -> [tokens, hidden]"""
        rows: Floats = self._embeddings.run({"input_ids": np.array([token_ids], np.int64)})[0]
        return rows

    def logits(self, hidden: Floats) -> Floats:
        """[positions, hidden] -> [positions, vocabulary]"""

        def run() -> Floats:
            if self._head.kind == "CPU":
                logits: Floats = self._head.run({"hidden": hidden[None]}, cpu.MANY_ROWS)[0]
                return logits
            return np.stack([self._head.run({"hidden": row[None, None]}, AS_STORED).ravel() for row in hidden])

        return retrying(run)
