"""What an architecture decides about images and video. Each folder of `models/` has one such processor."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np
from PIL import Image

from monet_ov.arrays import Floats, Ints, Pixels
from monet_ov.options import Options

DEFAULT_MAX_TOKENS = 3072  # For one image. It leaves 1920x1080 whole; Qwen's checkpoints allow five times as many.

Size = tuple[int, int]  # width, height
TowerInputs = Mapping[str, np.ndarray]


@dataclass(frozen=True, kw_only=True)
class Layout:
    """The shape of an image or a clip as the model sees it."""

    grid: tuple[int, int, int]  # temporal patches, rows and columns of tokens
    tokens: int  # rows of features; more than the grid holds where a model adds an overview
    frame_times: tuple[float, ...] = ()  # in seconds; none for an image
    seconds_per_frame: float = 0.0

    @property
    def kind(self) -> str:
        return "video" if self.frame_times else "image"


@dataclass(frozen=True, kw_only=True)
class FrameSampling:
    """Which frames of a video file a model was trained to see. They are spread evenly over its length."""

    fps: float  # unless the request gives one
    min_frames: int
    max_frames: int
    round_count: Callable[[float], int]  # of seconds times fps
    round_index: Callable[[float], int]  # of a place between two frames
    margin_seconds: float = 0  # left off each end of a clip that is too long for `max_frames`


class Tower(Protocol):
    def __call__(self, size: int, static_sizes: Sequence[int], inputs_for: Callable[[int], TowerInputs]) -> Floats:
        """Run the vision graph once, on `inputs_for(size)`, or padded to one of `static_sizes` on an NPU."""


class Processor(Protocol):
    token_side: int  # in pixels
    max_pixels: int  # the largest image that the checkpoint takes
    page_enlargement: float  # how much larger than it is drawn a PDF's page may be seen
    frame_sampling: FrameSampling | None  # None for a model that takes no video
    temporal_patch_size: int  # frames that share a token
    video_markers: tuple[str, str] | None  # the template's tokens around a video, where `expand` replaces them

    def seen_size(self, size: Size, options: Options) -> Size:
        """The size at which the model sees an image: whole tokens on each side."""

    def image_layout(self, rows: int, columns: int) -> Layout:
        """For an image that is seen at so many tokens."""

    def resize(self, image: Image.Image, seen_size: Size) -> tuple[Pixels, ...]:
        """The arrays that `encode` takes for this image or frame: itself, or its tiles."""

    def sample_video(self, frames: int, size: Size, options: Options, is_presampled: bool) -> tuple[int, Size]:
        """How many of the wanted `frames` the budget allows, and the size at which they are seen."""

    def expand(self, layout: Layout) -> list[str | range]:
        """What stands for the template's placeholder: spans of feature rows, and text or whole tokens between them."""

    def positions(self, layout: Layout, span: range) -> Ints:
        """[len(span), (time, row, column)], counted from the span's start."""

    def encode(self, frames: Sequence[Pixels], layout: Layout, tower: Tower) -> Iterator[Floats]:
        """The features in order, [tokens, embedding_size] for each run of the tower."""

    def coordinate_frame(self, layout: Layout) -> Size:
        """The width and height that a reply's coordinates span."""


def sequential_positions(span: range) -> Ints:
    """For decoders that count visual tokens like text."""
    return np.arange(len(span))[:, None].repeat(3, 1)
