"""The size at which the model sees a picture."""

import math
from dataclasses import dataclass

from monet_ov.inputs.processor import DEFAULT_MAX_TOKENS, Size
from monet_ov.models.qwen2_vl.config import PatchConfig
from monet_ov.options import Options


@dataclass(frozen=True)
class PixelRange:
    low: int
    high: int
    side: int  # of a token

    @classmethod
    def of(cls, vision: PatchConfig, options: Options) -> "PixelRange":
        """A limit that the caller gave beats one that they did not."""
        usual = min(vision.max_pixels, DEFAULT_MAX_TOKENS * vision.token_side**2)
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
