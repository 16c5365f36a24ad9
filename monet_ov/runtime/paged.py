"""The decoder with OpenVINO's paged attention, which serves many sequences in one call on the CPU."""

from collections.abc import Sequence
from functools import partial
from itertools import chain
from math import ceil, prod
from typing import Any

import numpy as np
import openvino as ov
import openvino.opset13 as ops
from openvino._offline_transformations import paged_attention_transformation

from monet_ov.arrays import Floats
from monet_ov.runtime.backend import DeviceGraph, Variant
from monet_ov.runtime.decoder import Chunk
from monet_ov.runtime.integers import fastest_form
from monet_ov.runtime.kv_cache import BlockCache, Cache
from monet_ov.runtime.layers import decoder_layers, layer_inputs, widen_output

BLOCK_SIZE = 32  # positions; fixed by the CPU plugin


def _page(tapped: Sequence[int], model: Any) -> None:
    """Page the attention. Past the last layer's, only the `wanted` positions go on: no cache needs the rest."""
    paged_attention_transformation(model)
    wanted = ops.parameter([-1], np.int64)
    wanted.output(0).get_tensor().set_names({"wanted"})
    model.add_parameters([wanted])
    taps = [ops.gather(states, wanted, 0) for states in layer_inputs(model, tapped)]
    last = decoder_layers(model)[-1]
    for port in (last.attended, last.skipped):  # each [positions, 1, width]
        port.replace_source_output(ops.gather(port.get_source_output(), wanted, 0).output(0))
    model.validate_nodes_and_infer_types()
    widen_output(model, taps)


class PagedDecoder:
    """It skips the masked half of a prompt's attention, stays fast after a cached prefix, and rewinds for free.

    The caller decides which sequence has which block. Memory for a block is taken when it is first used.
    """

    chunk = 1024  # Bounds memory; shorter chunks run a little slower.
    short_chunk = 256
    block_size = BLOCK_SIZE

    def __init__(self, part: DeviceGraph, tapped: Sequence[int]) -> None:
        self._part = part
        # A tap would reach from one stage into the other.
        self._variant = Variant("paged", partial(_page, tapped), is_paged=True, is_staged=not tapped)
        graph = part.graph(self._variant)
        self.tile = fastest_form(part.name).tile if graph.in_integers else 1
        ports = [port for stage in graph.stages for port in stage.inputs if "_cache." in port.any_name]
        # Each layer's keys, and its values: [blocks, kv_heads, block_size, head].
        self._tensors = {
            port.any_name: ov.Tensor(port.element_type, port.partial_shape.get_min_shape()) for port in ports
        }
        tensors = list(self._tensors.values())
        block_bytes = sum(prod(list(each.shape)[1:]) * each.element_type.size for each in tensors)
        self.max_blocks: int = int(part.backend.settings.kv_cache_gb * 1e9) // block_bytes
        self._allocated = 0

    def new_cache(self, max_idle: int) -> Cache:
        return BlockCache(self.block_size, self.max_blocks, max_idle, self.copy_block)

    def copy_block(self, source: int, target: int) -> None:
        self._grow(target + 1)
        for tensor in self._tensors.values():
            tensor.data[target] = tensor.data[source]

    def forward(self, chunks: Sequence[Chunk]) -> list[Floats]:
        lengths = [chunk.past + len(chunk.embeddings) for chunk in chunks]
        tables = [chunk.blocks[: ceil(length / BLOCK_SIZE)] for chunk, length in zip(chunks, lengths, strict=True)]
        for chunk, table in zip(chunks, tables, strict=True):
            self._clear(table[ceil(chunk.past / BLOCK_SIZE) :])
        ends = np.cumsum([len(chunk.embeddings) for chunk in chunks])
        indices = {
            "past_lens": [chunk.past for chunk in chunks],
            "subsequence_begins": [0, *ends],
            "block_indices": list(chain(*tables)),
            "block_indices_begins": [0, *np.cumsum([len(table) for table in tables])],
            "max_context_len": max(lengths),
        }
        wanted = [np.arange(end - chunk.wanted, end, dtype=np.int64) for chunk, end in zip(chunks, ends, strict=True)]
        inputs = {
            "inputs_embeds": np.concatenate([chunk.embeddings for chunk in chunks]),
            "position_ids": np.ascontiguousarray(np.concatenate([chunk.positions for chunk in chunks], axis=1)),
            "wanted": np.concatenate(wanted),
            **{name: np.array(value, np.int32) for name, value in indices.items()},
            **self._tensors,
        }
        hidden = self._part.run(inputs, self._variant)[:, 0]
        return np.split(hidden, np.cumsum([chunk.wanted for chunk in chunks[:-1]]))

    def _clear(self, blocks: Sequence[int]) -> None:
        """The kernels multiply a block's unused slots by zero, which a leftover NaN would survive."""
        if blocks:
            self._grow(max(blocks) + 1)
            for tensor in self._tensors.values():
                tensor.data[blocks] = 0

    def _grow(self, blocks: int) -> None:
        """With a quarter to spare, since growing copies the cache."""
        if blocks <= self._allocated:
            return
        size = blocks + blocks // 4 + 8
        if blocks <= self.max_blocks:  # Only a sequence that runs alone can ask for more.
            size = min(size, self.max_blocks)
        for name, old in self._tensors.items():
            grown = ov.Tensor(old.element_type, [size, *list(old.shape)[1:]])
            if self._allocated:
                grown.data[: self._allocated] = old.data[: self._allocated]
            self._tensors[name] = grown
        self._allocated = size
