"""Finds a greedy reply's next token from half of the output head's bytes.

The upper four bits of each INT8 weight give rough logits. The few tokens that could then still be the best are scored
again, in float32, from their whole rows.
"""

import math
from collections.abc import Callable
from typing import Any, Self

import numpy as np
import openvino as ov
import openvino.opset13 as ops

from monet_ov.runtime.backend import LARGEST_GROUP, ROUNDING_GROUP, SMALLEST_GROUP, Backend, Variant
from monet_ov.runtime.layers import consumers
from monet_ov.runtime.stored import StoredModel
from monet_ov.utils.arrays import Floats

# The lower four bits of a weight are spread evenly from 0 to 15.
LOW_BITS_MEAN, LOW_BITS_DEVIATION = 7.5, 4.61
MARGIN = 5  # standard deviations of a rough logit. The best token lies further out once in three million steps.
SMALLEST_HEAD_BYTES = 100_000_000  # With a smaller head, rescoring takes the time that the rough logits save.
SOFT_CAP = ["Divide", "Tanh", "Multiply"]  # the nodes of Gemma's tanh(logits / cap) * cap
BLOCK_ROWS = 512  # Temporary arrays of so many rows stay in the processor's cache.


class Shortlist:
    """An INT8 output head's matrix, from which rough logits are made, and the best tokens' exact ones."""

    def __init__(self, codes: Any, scales: Any, soft_cap: float | None) -> None:
        """Take the head graph's INT8 constant `codes`, [vocabulary, hidden], and the constant of each row's scale."""
        self._soft_cap = soft_cap  # A cap only draws logits together, so the margins hold under it.
        self._codes = codes
        self._scales: Floats = scales.data[:, 0].astype(np.float32)
        self._margins = MARGIN * LOW_BITS_DEVIATION * np.abs(self._scales)  # for a hidden state of length 1
        self._group = math.gcd(LARGEST_GROUP, codes.shape[1])

    @property
    def rough_head(self) -> Variant:
        """The way to compile the head's graph so that it gives rough logits."""
        # Stored, this would form a cycle, which keeps the head's file mapped after a close.
        return Variant("upper four bits", self._keep_upper_bits, {ROUNDING_GROUP: self._group})

    @classmethod
    def of(cls, stored: StoredModel) -> Self | None:
        """Return the shortlist of an export's head, or None if its matrix is small or is not INT8.

        It is also None if anything but a soft cap follows the multiplication.
        """
        head = stored.graphs["head"].read()
        constants = {node.get_element_type(): node for node in head.get_ops() if node.get_type_name() == "Constant"}
        codes, scales = constants.get(ov.Type.i8), constants.get(ov.Type.f16)
        if codes is None or codes.get_byte_size() < SMALLEST_HEAD_BYTES or codes.shape[1] % SMALLEST_GROUP:
            return None
        tail = _after_product(head)
        if [node.get_type_name() for node in tail] not in ([], SOFT_CAP):
            return None
        soft_cap = tail[0].input_value(1).get_node().data.item() if tail else None
        return cls(codes, scales, soft_cap)

    def rescore(self, logits: Floats, hidden: Floats, adjusted: Callable[[Floats], Floats]) -> None:
        """Make `logits`, the head's rough or whole output for the state `hidden`, exact wherever they might be best.

        The best is the largest after `adjusted`, which applies penalties and never lowers a logit for being higher.
        """
        upper_bounds = adjusted(logits + self._margins * np.linalg.norm(hidden))
        leader = np.array([adjusted(logits).argmax()])
        logits[leader] = self._exact(leader, hidden)
        rivals = np.flatnonzero(upper_bounds >= adjusted(logits)[leader])
        for first in range(0, len(rivals), BLOCK_ROWS):
            tokens = rivals[first : first + BLOCK_ROWS]
            logits[tokens] = self._exact(tokens, hidden)

    def _exact(self, tokens: np.ndarray, hidden: Floats) -> Floats:
        """Return the logits of `tokens` for the state `hidden`, computed in float32."""
        # Unlike `@`, this starts no threads that would compete with OpenVINO's.
        logits: Floats = np.einsum("th,h->t", self._codes.data[tokens].astype(np.float32), hidden)
        logits *= self._scales[tokens]
        return np.tanh(logits / self._soft_cap) * self._soft_cap if self._soft_cap else logits

    def _keep_upper_bits(self, head: Any) -> None:
        """Edit the graph `head` to take many positions, and to multiply them by its weights' upper four bits."""
        Backend.head_variant.edit(head)
        product = _product(head)
        hidden = product.input_value(0)
        weight = ops.multiply(ops.convert(_upper_bits(self._codes.data), np.float32), 16 * self._scales[:, None])
        rough = ops.matmul(hidden, weight, False, True)
        low_bits = ops.multiply(ops.reduce_sum(hidden, [-1], True), LOW_BITS_MEAN * self._scales)
        product.output(0).replace(ops.add(rough, low_bits).output(0))
        head.validate_nodes_and_infer_types()


def _product(head: Any) -> Any:
    """Return the node of the graph `head` that multiplies by its matrix."""
    return next(node for node in head.get_ops() if node.get_type_name() == "MatMul")


def _after_product(head: Any) -> list[Any]:
    """Return the nodes of the graph `head` that lead from its matrix multiplication to its output, in order."""
    nodes = [_product(head)]
    while nodes[-1].get_type_name() != "Result":
        nodes.append(consumers(nodes[-1])[0])
    return nodes[1:-1]


def _upper_bits(codes: np.ndarray) -> Any:
    """Return an INT4 constant that holds the upper four bits of each value of the INT8 matrix `codes`."""
    tensor = ov.Tensor(ov.Type.i4, codes.shape)
    pairs = codes.view("<u2")
    packed = tensor.data.view(np.uint8).reshape(pairs.shape)
    for first in range(0, len(pairs), BLOCK_ROWS):
        block = pairs[first : first + BLOCK_ROWS]
        packed[first : first + BLOCK_ROWS] = (block >> 4 & 0x0F) | (block >> 8 & 0xF0)
    return ov.op.Constant(tensor, shared_memory=True)
