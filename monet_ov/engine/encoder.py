"""Encodes images and clips, and remembers the latest results."""

import time
from dataclasses import dataclass

import numpy as np

from monet_ov.arrays import Floats
from monet_ov.inputs.processor import Processor
from monet_ov.inputs.visuals import Visual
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
    def __init__(self, tower: VisionTower, processor: Processor) -> None:
        self._tower, self._processor = tower, processor
        self._cache: dict[bytes, Floats] = {}  # least recently used first

    def features(self, visual: Visual, work: Work) -> Floats:
        """[tokens, embedding_size]"""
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
        return np.concatenate(list(self._processor.encode(visual.frames, visual.layout, self._tower)))
