"""Chooses a clip's frames and their size, within its token budget."""

from collections.abc import Iterator, Sequence

import numpy as np
from PIL import Image

from monet_ov.errors import MonetError, notice
from monet_ov.inputs.images import Picture
from monet_ov.inputs.visuals import Planned, Visual, digest, resized
from monet_ov.manifest import Manifest
from monet_ov.models.qwen2_vl.sizing import PixelRange
from monet_ov.options import Options

# The limits of Qwen's own preprocessing.
MIN_FRAMES, MAX_FRAMES = 4, 768
MIN_FRAME_TOKENS, MAX_FRAME_TOKENS = 128, 768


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


def plan_video(source: object, manifest: Manifest, options: Options) -> Planned:
    from monet_ov.inputs.clips import Clip  # PyAV is slow to import.

    if manifest.tokens.video is None:
        raise MonetError(f"{manifest.family.title} takes images only. Pass the video's frames as images.")
    per_slab = manifest.vision.temporal_patch_size
    clip = FrameList(source, options.fps) if isinstance(source, list | tuple | np.ndarray) else Clip(source)
    seconds = clip.seconds or 1 / options.fps
    wanted = clip.frame_count
    if isinstance(clip, Clip):
        # The nudge undoes the rounding of timestamps, which could cost a whole slab.
        wanted = min(max(int(seconds * options.fps + 0.05), MIN_FRAMES), MAX_FRAMES, wanted)
        wanted = wanted // per_slab * per_slab or wanted
    limits, slabs = _fit_budget(clip.size, -(-wanted // per_slab), manifest, options)
    count = min(wanted, slabs * per_slab)
    if count < wanted:
        notice(
            f"The video {clip.name} is sampled at {count / seconds:.2g} frames a second, to keep within "
            f"{options.max_video_tokens} tokens. Raise --max-video-tokens for more."
        )

    def load() -> Visual:
        images = clip.frames(np.linspace(0, clip.frame_count - 1, count).round().astype(int).tolist())
        first = next(images)
        width, height = limits.fit(first.size)
        frames = [resized(first, (width, height)), *(resized(image, (width, height)) for image in images)]
        grid, pace = (slabs, height // limits.side, width // limits.side), per_slab * seconds / count
        return Visual(
            key=digest(frames, grid, pace),
            grid=grid,
            original_size=first.size,
            frames=tuple(frames),
            seconds_per_slab=pace,
        )

    return Planned(slabs * limits.tokens(clip.size), load)


def _fit_budget(size: tuple[int, int], slabs: int, manifest: Manifest, options: Options) -> tuple[PixelRange, int]:
    """Shrink the frames first, down to a legible size, and then drop some."""
    budget = options.max_video_tokens
    ceiling = np.inf if options.max_pixels else MAX_FRAME_TOKENS
    per_frame = min(max(budget // slabs, MIN_FRAME_TOKENS), ceiling, budget)
    allowed = PixelRange.of(manifest.vision, options)
    high = min(allowed.high, max(int(per_frame) * allowed.side**2, allowed.low))
    limits = PixelRange(allowed.low, high, allowed.side)
    if limits.tokens(size) > budget:
        raise MonetError(f"max_video_tokens is {budget}, and one frame takes {limits.tokens(size)}. Raise it.")
    return limits, min(slabs, budget // limits.tokens(size))
