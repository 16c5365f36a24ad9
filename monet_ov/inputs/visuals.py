"""An image or a clip, resized and ready for the tower."""

import hashlib
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from monet_ov.arrays import Floats, Pixels
from monet_ov.errors import MonetError, notice
from monet_ov.inputs.features import ImageFeatures
from monet_ov.inputs.images import Picture
from monet_ov.inputs.processor import DEFAULT_MAX_TOKENS, Layout, Processor, Size
from monet_ov.manifest import Manifest
from monet_ov.options import Options


@dataclass(frozen=True, eq=False, kw_only=True)
class Visual:
    key: bytes  # a digest of all that decides its features and positions
    layout: Layout
    original_size: Size  # upright
    frames: tuple[Pixels, ...] = ()  # a clip's frames, or an image or its tiles; each [height, width, 3]
    features: Floats | None = None  # given in place of frames
    picture: Picture | None = None

    @property
    def kind(self) -> str:
        return self.layout.kind

    def __len__(self) -> int:
        return self.layout.tokens


@dataclass(frozen=True)
class Planned:
    """A visual whose cost is known before the work of decoding it."""

    layout: Layout  # with rows and columns swapped, if the picture turns out to lie on its side
    load: Callable[[], Visual]


def digest(arrays: Iterable[np.ndarray], *details: object) -> bytes:
    hasher = hashlib.sha256(repr(details).encode())
    for array in arrays:
        hasher.update(np.ascontiguousarray(array).data)
    return hasher.digest()


def plan_image(source: object, manifest: Manifest, processor: Processor, options: Options) -> Planned:
    if isinstance(source, ImageFeatures):
        return _plan_features(source, manifest, processor)
    picture = Picture.of(source)
    if isinstance(picture.content, Path) and picture.content.suffix == ".safetensors":
        return _plan_features(ImageFeatures.load(picture.content), manifest, processor)
    stored_size = picture.measure()
    planned_size = processor.seen_size(stored_size, options)
    uncapped = options.max_pixels or max(processor.max_pixels, options.min_pixels or 0)
    if planned_size != processor.seen_size(stored_size, replace(options, max_pixels=uncapped)):
        notice(
            f"The image {picture.name} is shrunk to the default cap of {DEFAULT_MAX_TOKENS} tokens. "
            f"Raise --max-pixels, up to {processor.max_pixels}, to keep more detail."
        )

    def layout_at(seen_size: Size) -> Layout:
        width, height = seen_size
        return processor.image_layout(height // processor.token_side, width // processor.token_side)

    def load() -> Visual:
        kept = picture.detached()
        image = kept.upright()
        seen_size = processor.seen_size(image.size, options)
        frames, layout = processor.resize(image, seen_size), layout_at(seen_size)
        return Visual(key=digest(frames, layout), layout=layout, original_size=image.size, frames=frames, picture=kept)

    return Planned(layout_at(planned_size), load)


def _plan_features(given: ImageFeatures, manifest: Manifest, processor: Processor) -> Planned:
    if given.fingerprint != manifest.tower_fingerprint:
        raise MonetError("These image features come from another model's vision tower. Encode the image with this one.")
    layout, values = processor.image_layout(*given.grid), np.asarray(given.values, np.float32)
    if values.shape != (layout.tokens, manifest.embedding_size) or not np.isfinite(values).all():
        raise MonetError("These image features are damaged. Encode the image again.")
    visual = Visual(key=digest([values], layout), layout=layout, original_size=given.original_size, features=values)
    return Planned(layout, lambda: visual)
