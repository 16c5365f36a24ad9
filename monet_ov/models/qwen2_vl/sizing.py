"""The size at which the model sees a picture."""

import math
from dataclasses import dataclass

from monet_ov.manifest import VisionSettings
from monet_ov.options import Options

DEFAULT_MAX_TOKENS = 3072  # Leaves 1920x1080 whole; the checkpoints allow five times as many.

Size = tuple[int, int]  # width, height


@dataclass(frozen=True)
class PixelRange:
    low: int
    high: int
    side: int  # of a token

    @classmethod
    def of(cls, vision: VisionSettings, options: Options, cap: float = DEFAULT_MAX_TOKENS) -> "PixelRange":
        """A limit that the caller gave beats one that they did not."""
        usual = int(min(vision.max_pixels, cap * vision.token_side**2))
        high = options.max_pixels or max(usual, options.min_pixels or 0)
        return cls(min(options.min_pixels or vision.min_pixels, high), high, vision.token_side)

    def fit(self, size: Size) -> Size:
        """Qwen's resize rule. It also takes thin strips, and never passes `high`."""
        area = size[0] * size[1]
        counts = [round(length / self.side) for length in size]
        if counts[0] * counts[1] * self.side**2 < self.low:
            counts = [math.ceil(length * math.sqrt(self.low / area) / self.side) for length in size]
        if counts[0] * counts[1] * self.side**2 > self.high:
            counts = [max(1, math.floor(length / math.sqrt(area / self.high) / self.side)) for length in size]
        longest = max(1, self.high // self.side**2)
        return min(counts[0], longest) * self.side, min(counts[1], longest) * self.side

    def tokens(self, size: Size) -> int:
        return math.prod(self.fit(size)) // self.side**2
