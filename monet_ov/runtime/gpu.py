"""Intel's GPUs, which compute in float16."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from math import prod
from typing import Any

import numpy as np

from monet_ov.notices import notice
from monet_ov.runtime.accelerator import Accelerator
from monet_ov.runtime.backend import EXACT, NO_ROUNDING, Backend, DeviceGraph, InputsFor, Properties
from monet_ov.runtime.decoder import Decoder
from monet_ov.runtime.devices import core
from monet_ov.runtime.graph import DeviceFailure, NotFinite
from monet_ov.runtime.layers import attention_nodes
from monet_ov.runtime.stateful import StatefulDecoder

# Left alone, the plugin keeps an 8-bit cache, which bends latents.
FLOAT16 = {"INFERENCE_PRECISION_HINT": "f16", "KV_CACHE_PRECISION": "f16"}
# The plugin's guard against float16 overflow. It costs a decoder speed and accuracy, so it is only a retry.
SCALED = {"ACTIVATIONS_SCALE_FACTOR": 8.0}
SMALLEST_KNOWN_CAP = 2**30


@dataclass(frozen=True)
class Gpu(Accelerator):
    is_scaled: bool = False

    def properties(self, model: Any) -> Properties:
        if self.exact:
            return dict(EXACT)
        # The plugin rounds a whole token at once, which is safe only where the calibration has tried it.
        is_checked = self.stored.manifest.calibration and not self.has_float_matrices(model)
        rounding = {} if is_checked and self.settings.activations != "float" else NO_ROUNDING
        return {**FLOAT16, **rounding, **(SCALED if self.is_scaled else {})}

    def new_decoder(self, part: DeviceGraph, tapped: Sequence[int]) -> Decoder:
        # In float32, one buffer holds the scores of every head: [heads, chunk, context].
        return StatefulDecoder(part, tapped, chunk=256) if self.exact else StatefulDecoder(part, tapped)

    def after_failure(self, name: str, failure: DeviceFailure) -> Backend:
        if name == "decoder" and isinstance(failure, NotFinite) and not (self.exact or self.is_scaled):
            notice(f"The decoder part {failure} on {self.device}; scaling its activations from now on.")
            return replace(self, is_scaled=True)
        return super().after_failure(name, failure)

    def takes_image(self, size: int, static_sizes: Sequence[int], inputs_for: InputsFor) -> bool:
        if not self.exact:
            return True
        return attention_bytes(self.stored.graphs["vision"].read(), inputs_for(size)) <= largest_buffer(self.device)


def largest_buffer(device: str) -> int:
    with suppress(RuntimeError):
        return int(core().get_property(device, "GPU_DEVICE_MAX_ALLOC_MEM_SIZE"))
    return SMALLEST_KNOWN_CAP


def attention_bytes(model: Any, inputs: Mapping[str, np.ndarray]) -> int:
    """Outside float16 the plugin decomposes attention, and keeps [batch, heads, queries, keys] in one buffer."""
    model.reshape({name: list(value.shape) for name, value in inputs.items()})
    shapes = [(list(node.input_value(0).shape), list(node.input_value(1).shape)) for node in attention_nodes(model)]
    return int(max(4 * prod(query[:-1]) * key[-2] for query, key in shapes))
