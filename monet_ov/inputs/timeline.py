"""When each frame of a clip is on screen, and which to sample."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np


@dataclass(frozen=True)
class Timeline:
    frame_count: int
    seconds: float  # 0 for a file of one frame
    starts: Sequence[float] | None = None  # of each frame, where the rate varies, as in a screen recording

    @classmethod
    def of(cls, starts: Sequence[float], last_duration: float) -> "Timeline":
        """`starts` rise from 0."""
        count = len(starts)
        if count == 1:
            return cls(1, 0.0)
        interval = starts[-1] / (count - 1)
        # Timestamps are rounded, and a camera's jitter, so a rate counts as constant to within half a frame.
        drift = np.abs(np.asarray(starts) - np.arange(count) * interval).max()
        if max(drift, last_duration - interval) < interval / 2:
            return cls(count, count * interval)
        return cls(count, starts[-1] + last_duration, starts)

    @property
    def most_samples(self) -> float:
        """At a constant rate, more would only repeat frames. At a varying one, a held frame has to be repeated."""
        if self.starts is None:
            return self.frame_count
        return max(self.frame_count, self.seconds / float(np.diff(self.starts).min()))

    def sample(self, count: int) -> tuple[list[int], list[float]]:
        """`count` frames' indices, and their times, which are evenly spread from the first frame to the last."""
        if self.starts is None:
            indices = np.linspace(0, self.frame_count - 1, count).round().astype(int).tolist()
            return indices, [index * self.seconds / self.frame_count for index in indices]
        times = np.linspace(0, max(self.starts[-1], self.seconds - self.seconds / count), count)
        on_screen = np.searchsorted(self.starts, times, side="right") - 1
        return on_screen.tolist(), times.tolist()
