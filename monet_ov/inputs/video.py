"""Chooses a clip's frames and their size, within its token budget."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain
from threading import Event

import numpy as np
from PIL import Image

from monet_ov.arrays import Pixels
from monet_ov.errors import MonetError, raise_if_cancelled
from monet_ov.inputs.documents import first_page
from monet_ov.inputs.images import Picture
from monet_ov.inputs.processor import Layout, Processor, Size
from monet_ov.inputs.timeline import Timeline
from monet_ov.inputs.visuals import Planned, Visual, digest
from monet_ov.notices import notice
from monet_ov.options import Options

# The limits of Qwen's own preprocessing.
MIN_FRAMES, MAX_FRAMES = 4, 768

FRAMES_URL = re.compile(r"data:video/jpeg;base64,", re.IGNORECASE)  # vLLM's form: the frames follow, between commas


def plan_video(
    source: object,
    processor: Processor,
    options: Options,
    max_frames: int | None = None,
    cancel: Event | None = None,
) -> Planned:
    from monet_ov.inputs.clips import Clip  # PyAV is slow to import.

    listed = listed_frames(source)
    clip = Clip(source) if listed is None else FrameList(listed, options.fps)
    is_presampled = listed is not None
    seconds = clip.timeline.seconds or 1 / options.fps
    wanted = clip.timeline.frame_count
    if not is_presampled:
        # The nudge undoes the rounding of timestamps, which could cost a whole temporal patch.
        wanted = int(min(max(seconds * options.fps + 0.05, MIN_FRAMES), MAX_FRAMES, clip.timeline.most_samples))
    wanted = min(wanted, max_frames or wanted)
    count, planned_size = processor.sample_video(wanted, clip.size, options, is_presampled)
    if count <= wanted - processor.temporal_patch_size:
        notice(
            f"The video {clip.name} is sampled at {count / seconds:.2g} frames a second, to keep within "
            f"{options.max_video_tokens} tokens. Raise --max-video-tokens for more."
        )
    indices, times = clip.timeline.sample(count)
    repeats = Counter(indices)  # A frame that stays on screen is decoded once.

    def layout_at(seen_size: Size) -> Layout:
        columns, rows = (length // processor.token_side for length in seen_size)
        grid = (math.ceil(count / processor.temporal_patch_size), rows, columns)
        return Layout(grid=grid, tokens=math.prod(grid), frame_times=tuple(times), seconds_per_frame=seconds / count)

    def load() -> Visual:
        images = clip.frames(list(repeats), cancel)
        first = next(images)  # Upright, so its sides may be swapped.
        _, seen_size = processor.sample_video(wanted, first.size, options, is_presampled)
        frames: list[Pixels] = []
        for image, repeat in zip(chain([first], images), repeats.values(), strict=True):
            frames += processor.resize(image, seen_size) * repeat
        layout = layout_at(seen_size)
        return Visual(key=digest(frames, layout), layout=layout, original_size=first.size, frames=tuple(frames))

    if isinstance(clip, FrameList):
        return Planned(layout_at(planned_size), load, image_pixels=clip.source_pixels(indices))
    return Planned(layout_at(planned_size), load, video_pixels=len(repeats) * math.prod(clip.size))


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
