"""Chooses a clip's frames and their size, within its token budget."""

import math
from collections.abc import Iterator, Sequence
from itertools import chain

import numpy as np
from PIL import Image

from monet_ov.errors import MonetError, notice
from monet_ov.inputs.images import Picture
from monet_ov.inputs.processor import Layout, Processor, Size
from monet_ov.inputs.visuals import Planned, Visual, digest
from monet_ov.manifest import Manifest
from monet_ov.options import Options

# The limits of Qwen's own preprocessing.
MIN_FRAMES, MAX_FRAMES = 4, 768


class FrameList:
    """Frames that the caller has sampled already, at `fps`."""

    name = "given as frames"

    def __init__(self, frames: Sequence[object] | np.ndarray, fps: float) -> None:
        if len(frames) == 0:
            raise MonetError("A video given as a list of frames needs at least one.")
        self._frames, self.frame_count, self.seconds = frames, len(frames), len(frames) / fps
        self.size = Picture.of(frames[0]).measure()

    def frames(self, indices: Sequence[int]) -> Iterator[Image.Image]:
        return (Picture.of(self._frames[index]).upright() for index in indices)


def plan_video(source: object, manifest: Manifest, processor: Processor, options: Options) -> Planned:
    from monet_ov.inputs.clips import Clip  # PyAV is slow to import.

    if manifest.tokens.video is None:
        raise MonetError(f"{manifest.family.title} takes images only. Pass the video's frames as images.")
    clip = FrameList(source, options.fps) if isinstance(source, list | tuple | np.ndarray) else Clip(source)
    seconds = clip.seconds or 1 / options.fps
    wanted = clip.frame_count
    if isinstance(clip, Clip):
        # The nudge undoes the rounding of timestamps, which could cost a whole temporal patch.
        wanted = min(max(int(seconds * options.fps + 0.05), MIN_FRAMES), MAX_FRAMES, wanted)
    count, planned_size = processor.sample_video(wanted, clip.size, options, isinstance(clip, FrameList))
    if count <= wanted - processor.temporal_patch_size:
        notice(
            f"The video {clip.name} is sampled at {count / seconds:.2g} frames a second, to keep within "
            f"{options.max_video_tokens} tokens. Raise --max-video-tokens for more."
        )
    indices = np.linspace(0, clip.frame_count - 1, count).round().astype(int).tolist()

    def layout_at(seen_size: Size) -> Layout:
        columns, rows = (length // processor.token_side for length in seen_size)
        grid = (math.ceil(count / processor.temporal_patch_size), rows, columns)
        times = tuple(index * seconds / clip.frame_count for index in indices)
        return Layout(grid=grid, tokens=math.prod(grid), frame_times=times, seconds_per_frame=seconds / count)

    def load() -> Visual:
        images = clip.frames(indices)
        first = next(images)  # Upright, so its sides may be swapped.
        _, seen_size = processor.sample_video(wanted, first.size, options, isinstance(clip, FrameList))
        frames = tuple(frame for image in chain([first], images) for frame in processor.resize(image, seen_size))
        layout = layout_at(seen_size)
        return Visual(key=digest(frames, layout), layout=layout, original_size=first.size, frames=frames)

    return Planned(layout_at(planned_size), load)
