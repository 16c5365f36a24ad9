"""How the stored graphs are rewritten to run fast on the CPU."""

from typing import Any

import numpy as np
import openvino as ov
import openvino.opset13 as ops
from openvino._offline_transformations import paged_attention_transformation

from monet_ov.arrays import Floats, Ints
from monet_ov.runtime.compiler import Variant
from monet_ov.runtime.part import Part


def _drop_padding(model: Any) -> None:
    """Leave padded keys out of full attention instead of masking them: the kernel is a third faster unmasked."""
    if not any(port.any_name == "padding_mask" for port in model.inputs):
        return
    mask = model.input("padding_mask")
    real = ops.reshape(ops.non_zero(ops.equal(ops.reshape(mask, [-1], False), np.float32(0))), [-1], False)
    for attention in [port.get_node() for port in mask.get_target_inputs()]:
        if attention.get_type_name() == "ScaledDotProductAttention":
            query, key, value = attention.input_values()[:3]
            unmasked = ops.scaled_dot_product_attention(query, ops.gather(key, real, 2), ops.gather(value, real, 2))
            attention.output(0).replace(unmasked.output(0))


def _page(model: Any) -> None:
    """Page the attention. Past the last layer's, only the `wanted` last positions go on: no cache needs the rest."""
    paged_attention_transformation(model)
    wanted = ops.parameter([1], np.int64)
    wanted.output(0).get_tensor().set_names({"wanted"})
    model.add_parameters([wanted])
    attention = [node for node in model.get_ordered_ops() if node.get_type_name() == "PagedAttentionExtension"][-1]
    projection = _next(attention, "MatMul")
    residual = _next(projection, "Add")
    for port in (projection.input(0), residual.input(0)):  # each [positions, 1, width]
        kept = ops.slice(port.get_source_output(), ops.negative(wanted), [np.iinfo(np.int64).max], [1], [0])
        port.replace_source_output(kept.output(0))
    model.validate_nodes_and_infer_types()


def _next(node: Any, kind: str) -> Any:
    """The first operation of this kind down the one path from `node`."""
    while node.get_type_name() != kind:
        [port] = node.output(0).get_target_inputs()
        node = port.get_node()
    return node


UNPADDED = Variant("unpadded", _drop_padding)
PAGED = Variant("paged", _page)


class PagedDecoder:
    """The stored graph's attention, turned into OpenVINO's paged form.

    That form skips the masked half of a prompt's attention, stays fast after a cached prefix, and rewinds for free.
    """

    chunk = 2048  # Bounds memory; shorter chunks run a little slower.
    gives_every_position = True

    def __init__(self, part: Part, context_length: int) -> None:
        self._part, self.capacity = part, context_length
        self._pages: dict[str, Any] = {}  # each [pages, kv_heads, page_size, head]
        self._length = 0

    def rewind(self, keep: int, total: int) -> int:
        if keep == 0:
            self._pages = {}
        self._length = keep
        return keep

    def feed(self, embeddings: Floats, positions: Ints, last: int) -> Floats:
        past, self._length = self._length, self._length + len(embeddings)
        pages = self._reserve()
        indices = {
            "past_lens": [past],
            "subsequence_begins": [0, len(embeddings)],
            "block_indices": range(pages),
            "block_indices_begins": [0, pages],
            "max_context_len": self._length,
        }
        inputs = {"inputs_embeds": embeddings, "position_ids": np.ascontiguousarray(positions), **self._pages}
        inputs |= {name: np.array(value, np.int32) for name, value in indices.items()}
        return self._part.run(inputs | {"wanted": np.array([last], np.int64)}, PAGED)[:, 0]

    def _reserve(self) -> int:
        """Grow the cache to hold the sequence, and return how many pages that takes."""
        if not self._pages:
            for port in self._part.graph(PAGED).compiled.inputs:
                if "_cache." in port.any_name:
                    self._pages[port.any_name] = ov.Tensor(port.element_type, port.partial_shape.get_min_shape())
        held, _, page_size, _ = next(iter(self._pages.values())).shape
        needed: int = -(-self._length // page_size)
        if needed > held:
            for name, old in self._pages.items():
                grown = self._pages[name] = ov.Tensor(old.element_type, [needed * 5 // 4 + 8, *list(old.shape)[1:]])
                grown.data[held:] = 0  # The kernels multiply unused slots by zero, which NaN survives.
                if held:
                    grown.data[:held] = old.data
        return needed
