"""Encodes images and clips on their caller's thread, one at a time, and remembers the latest results."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import numpy as np
from cachetools import LRUCache

from monet_ov.arrays import Floats
from monet_ov.inputs.processor import Processor
from monet_ov.inputs.visuals import Visual
from monet_ov.notices import current_observer
from monet_ov.runtime.runtime import VisionTower

CACHE_BYTES = 256_000_000  # six 1920x1080 images of a 7B model
POLL_SECONDS = 0.1  # for a cancel


class Encoder:
    def __init__(self, tower: VisionTower, processor: Processor, max_cached: int) -> None:
        self._tower = tower
        self._processor = processor
        self._cache: LRUCache[bytes, Floats] = LRUCache(
            CACHE_BYTES,  # An entry counts as at least its share of the budget, and as no more than all of it.
            getsizeof=lambda features: min(max(features.nbytes, CACHE_BYTES // max_cached), CACHE_BYTES),
        )
        self._cache_lock = threading.Lock()
        self._turns = threading.Condition()
        self._queue: list[object] = []  # a ticket for each thread that wants the tower

    def features(self, visual: Visual, advance: Callable[[int], None]) -> tuple[Floats, float]:
        """[tokens, embedding_size], and the seconds that encoding took, or 0. `advance` hears of the tokens done."""
        if (features := self._known(visual)) is not None:
            return features, 0.0
        with self._turn():
            if (features := self._known(visual)) is not None:  # Another request had the same image.
                return features, 0.0
            began = time.perf_counter()
            features = self._encode(visual, advance)
            with self._cache_lock:
                self._cache[visual.key] = features
            return features, time.perf_counter() - began

    @contextmanager
    def _turn(self) -> Iterator[None]:
        """First come, first served: with a lock, a request of many pictures would keep the tower to itself."""
        ticket = object()
        try:
            with self._turns:
                self._queue.append(ticket)
                while self._queue[0] is not ticket:
                    self._turns.wait(POLL_SECONDS)
                    current_observer().check_cancel()
            yield
        finally:
            with self._turns:
                self._queue = [each for each in self._queue if each is not ticket]
                self._turns.notify_all()

    def _encode(self, visual: Visual, advance: Callable[[int], None]) -> Floats:
        advance(0)
        parts = []
        for part in self._processor.encode(visual.frames, visual.layout, self._tower):
            parts.append(part)
            advance(sum(map(len, parts)))
        return np.concatenate(parts)

    def _known(self, visual: Visual) -> Floats | None:
        with self._cache_lock:
            return self._cache.get(visual.key) if visual.features is None else visual.features
