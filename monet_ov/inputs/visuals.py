"""An image or a clip, resized and ready for the tower."""

import hashlib
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from math import prod
from pathlib import Path

import numpy as np
from PIL import Image

from monet_ov.arrays import Floats, Pixels
from monet_ov.errors import MonetError, notice
from monet_ov.inputs.features import ImageFeatures
from monet_ov.inputs.images import Picture
from monet_ov.manifest import Manifest
from monet_ov.models.qwen2_vl.sizing import DEFAULT_MAX_TOKENS, PixelRange, Size
from monet_ov.options import Options


@dataclass(frozen=True, eq=False, kw_only=True)
class Visual:
    key: bytes  # a digest of all that decides its features and positions
    grid: tuple[int, int, int]  # slabs, rows and columns of tokens
    original_size: Size  # upright
    frames: tuple[Pixels, ...] = ()  # each [height, width, 3]
    features: Floats | None = None  # given in place of frames
    picture: Picture | None = None
    seconds_per_slab: float | None = None  # None for a still image

    @property
    def kind(self) -> str:
        return "image" if self.seconds_per_slab is None else "video"

    def __len__(self) -> int:
        return prod(self.grid)


@dataclass(frozen=True)
class Planned:
    """A visual whose cost is known before the work of decoding it."""

    tokens: int
    load: Callable[[], Visual]


def digest(arrays: Iterable[np.ndarray], *details: object) -> bytes:
    hasher = hashlib.sha256(repr(details).encode())
    for array in arrays:
        hasher.update(np.ascontiguousarray(array).data)
    return hasher.digest()


def resized(image: Image.Image, size: Size) -> Pixels:
    return np.asarray(image.resize(size, Image.Resampling.BICUBIC))


def plan_image(source: object, manifest: Manifest, options: Options) -> Planned:
    if isinstance(source, ImageFeatures):
        return _plan_features(source, manifest)
    picture, limits = Picture.of(source), PixelRange.of(manifest.vision, options)
    if isinstance(picture.content, Path) and picture.content.suffix == ".safetensors":
        return _plan_features(ImageFeatures.load(picture.content), manifest)
    stored_size = picture.measure()
    if limits.fit(stored_size) != PixelRange.of(manifest.vision, options, cap=np.inf).fit(stored_size):
        notice(
            f"The image {picture.name} is shrunk to the default cap of {DEFAULT_MAX_TOKENS} tokens. "
            f"Raise --max-pixels, up to {manifest.vision.max_pixels}, to keep more detail."
        )

    def load() -> Visual:
        kept = picture.detached()
        image = kept.upright()
        width, height = limits.fit(image.size)
        pixels, grid = resized(image, (width, height)), (1, height // limits.side, width // limits.side)
        return Visual(key=digest([pixels], grid), grid=grid, original_size=image.size, frames=(pixels,), picture=kept)

    return Planned(limits.tokens(stored_size), load)


def _plan_features(given: ImageFeatures, manifest: Manifest) -> Planned:
    if given.fingerprint != manifest.tower_fingerprint:
        raise MonetError("These image features come from another model's vision tower. Encode the image with this one.")
    grid, values = (1, *given.grid), np.asarray(given.values, np.float32)
    if values.shape != (prod(grid), manifest.hidden_size) or not np.isfinite(values).all():
        raise MonetError("These image features are damaged. Encode the image again.")
    visual = Visual(key=digest([values], grid), grid=grid, original_size=given.original_size, features=values)
    return Planned(len(visual), lambda: visual)
