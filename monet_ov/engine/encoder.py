"""Encodes images and clips on their caller's thread, one at a time, and remembers the latest results."""

import threading
import time
from collections.abc import Callable

import numpy as np

from monet_ov.arrays import Floats
from monet_ov.engine.request import Request
from monet_ov.inputs.processor import Processor
from monet_ov.inputs.visuals import Visual
from monet_ov.runtime.vision import VisionTower

CACHE_BYTES = 256_000_000  # six 1920x1080 images of a 7B model
POLL_SECONDS = 0.02


class Encoder:
    def __init__(self, tower: VisionTower, processor: Processor, max_cached: int) -> None:
        self._tower = tower
        self._processor = processor
        self._max_cached = max_cached
        self._cache: dict[bytes, Floats] = {}  # least recently used first
        self._cache_lock = threading.Lock()
        self._tower_lock = threading.RLock()

    def features(self, visual: Visual, request: Request, advance: Callable[[int], None]) -> Floats:
        """[tokens, embedding_size]. `advance` is told how many of the tokens are done."""
        if (features := self._known(visual)) is not None:
            return features
        while not self._tower_lock.acquire(timeout=POLL_SECONDS):
            request.check_cancel()
        try:
            if (features := self._known(visual)) is None:  # Another request may have had the same image.
                features = self._encode(visual, request, advance)
                self._remember(visual.key, features)
            return features
        finally:
            self._tower_lock.release()

    def _known(self, visual: Visual) -> Floats | None:
        if visual.features is not None:
            return visual.features
        with self._cache_lock:
            if visual.key in self._cache:
                self._cache[visual.key] = self._cache.pop(visual.key)
            return self._cache.get(visual.key)

    def _remember(self, key: bytes, features: Floats) -> None:
        with self._cache_lock:
            self._cache[key] = features
            while len(self._cache) > 1 and self._is_over_budget():
                del self._cache[next(iter(self._cache))]

    def _is_over_budget(self) -> bool:
        size = sum(each.nbytes for each in self._cache.values())
        return len(self._cache) > self._max_cached or size > CACHE_BYTES

    def _encode(self, visual: Visual, request: Request, advance: Callable[[int], None]) -> Floats:
        began = time.perf_counter()
        compiling_before = request.compile_seconds
        # Tiles and frames take many short runs. A whole image takes one, which may last minutes.
        tokens_per_run = len(visual) if len(visual.frames) == 1 else 0
        request.on_run_advanced = lambda fraction: advance(int(fraction * tokens_per_run))
        advance(0)
        parts = []
        for part in self._processor.encode(visual.frames, visual.layout, self._tower):
            parts.append(part)
            advance(sum(map(len, parts)))
        request.encoded_images += 1
        request.vision_seconds += time.perf_counter() - began - (request.compile_seconds - compiling_before)
        return np.concatenate(parts)
