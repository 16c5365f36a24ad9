"""Encodes images and clips, and remembers the latest results."""

import time
from dataclasses import dataclass

import numpy as np

from monet_ov.arrays import Floats
from monet_ov.inputs.visuals import Visual
from monet_ov.manifest import VisionSettings
from monet_ov.models.qwen2_vl.patches import tower_inputs
from monet_ov.models.qwen2_vl.windows import lay_out, window_side
from monet_ov.runtime.vision import VisionTower

CACHE_BYTES = 256_000_000  # six 1920x1080 images of a 7B model
CACHE_ENTRIES = 64


@dataclass
class Work:
    """What one request cost."""

    cached_tokens: int = 0
    encoded_images: int = 0
    vision_seconds: float = 0.0


class Encoder:
    def __init__(self, tower: VisionTower, vision: VisionSettings) -> None:
        self._tower, self._vision = tower, vision
        self._cache: dict[bytes, Floats] = {}  # least recently used first

    def features(self, visual: Visual, work: Work) -> Floats:
        """[tokens, hidden]"""
        if visual.features is not None:
            return visual.features
        features = self._cache.pop(visual.key, None)
        if features is None:
            began = time.perf_counter()
            features = self._encode(visual)
            work.encoded_images += 1
            work.vision_seconds += time.perf_counter() - began
        self._cache[visual.key] = features
        # The newest always stays, since a prefill reads it chunk by chunk.
        while len(self._cache) > 1 and self._is_over_budget():
            del self._cache[next(iter(self._cache))]
        return features

    def _is_over_budget(self) -> bool:
        return len(self._cache) > CACHE_ENTRIES or sum(each.nbytes for each in self._cache.values()) > CACHE_BYTES

    def _encode(self, visual: Visual) -> Floats:
        """One slab at a time: no attention crosses slabs, and memory stays that of one."""
        layout, step = lay_out(*visual.grid[1:], window_side(self._vision)), self._vision.temporal_patch_size

        def encode_slab(start: int) -> Floats:
            frames = visual.frames[start : start + step]
            return self._tower(
                len(layout.tokens), lambda rows: tower_inputs(frames, layout.padded_to(rows), self._vision)
            )

        return np.concatenate([encode_slab(start)[layout.slots()] for start in range(0, len(visual.frames), step)])
