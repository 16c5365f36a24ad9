"""A video given as frames that the caller has sampled already."""

import math
import re
from collections.abc import Iterator, Sequence
from threading import Event

import numpy as np
from PIL import Image

from monet_ov.errors import MonetError, raise_if_cancelled
from monet_ov.inputs.documents import first_page
from monet_ov.inputs.images import Picture
from monet_ov.inputs.timeline import Timeline

FRAMES_URL = re.compile(r"data:video/jpeg;base64,", re.IGNORECASE)  # vLLM's form: the frames follow, between commas


def listed_frames(source: object) -> Sequence[object] | np.ndarray | None:
    """None if `source` is a video file."""
    if isinstance(source, str) and (prefix := FRAMES_URL.match(source)):
        return [f"data:image/jpeg;base64,{frame}" for frame in source[prefix.end() :].split(",")]
    return source if isinstance(source, list | tuple | np.ndarray) else None


class FrameList:
    name = "given as frames"

    def __init__(self, frames: Sequence[object] | np.ndarray, fps: float) -> None:
        if len(frames) == 0:
            raise MonetError("A video given as a list of frames needs at least one.")
        self._frames = frames
        self._pictures: dict[int, Picture] = {}
        self.timeline = Timeline(len(frames), len(frames) / fps)
        self.size = self._picture(0).measure()

    def source_pixels(self, indices: Sequence[int]) -> int:
        return sum(math.prod(self._picture(index).measure()) for index in indices)

    def frames(self, indices: Sequence[int], cancel: Event | None) -> Iterator[Image.Image]:
        for index in indices:
            raise_if_cancelled(cancel)
            image, _ = self._picture(index).decode(self.size)
            yield image

    def _picture(self, index: int) -> Picture:
        if index not in self._pictures:  # A URL is fetched once.
            self._pictures[index] = first_page(self._frames[index])
        return self._pictures[index]
