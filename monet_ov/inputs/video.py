"""Chooses a clip's frames and their size, within its token budget."""

import math
from collections import Counter
from itertools import chain
from threading import Event

from monet_ov.arrays import Pixels
from monet_ov.errors import notice
from monet_ov.inputs.frame_list import FrameList, listed_frames
from monet_ov.inputs.processor import Layout, Processor, Size
from monet_ov.inputs.visuals import Planned, Visual, digest
from monet_ov.options import Options

# The limits of Qwen's own preprocessing.
MIN_FRAMES, MAX_FRAMES = 4, 768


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
