"""Tells beforehand whether a GPU can hold a tower's attention in float32."""

from collections.abc import Mapping
from contextlib import suppress
from math import prod
from typing import Any

import numpy as np

from monet_ov.runtime.devices import core
from monet_ov.runtime.layers import attention_nodes

SMALLEST_KNOWN_CAP = 2**30


def largest_buffer(device: str) -> int:
    with suppress(RuntimeError):
        return int(core().get_property(device, "GPU_DEVICE_MAX_ALLOC_MEM_SIZE"))
    return SMALLEST_KNOWN_CAP


def attention_bytes(model: Any, inputs: Mapping[str, np.ndarray]) -> int:
    """Outside float16 the plugin decomposes attention, and keeps [batch, heads, queries, keys] in one buffer."""
    model.reshape({name: list(value.shape) for name, value in inputs.items()})
    shapes = [(list(node.input_value(0).shape), list(node.input_value(1).shape)) for node in attention_nodes(model)]
    return int(max(4 * prod(query[:-1]) * key[-2] for query, key in shapes))
