"""Any picture, as people have it, to upright RGB."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import pillow_heif
from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError

from monet_ov.errors import MonetError, notice, reported_as
from monet_ov.inputs.processor import Size
from monet_ov.inputs.sources import locate, name_of

pillow_heif.register_heif_opener()

FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF", "AVIF", "HEIF")
MAX_PIXELS = 178_956_970  # Where Pillow itself refuses.
MAX_FILE_BYTES = 1_500_000_000  # That many pixels, uncompressed, at 16 bits.


@dataclass(frozen=True)
class Picture:
    """An image that is decoded only when it is needed."""

    name: str
    content: Path | bytes | Image.Image

    @classmethod
    def of(cls, source: object) -> "Picture":
        if isinstance(source, np.ndarray):
            return cls(name_of(source), _from_array(source))
        content = source if isinstance(source, Image.Image) else locate(source, "image")
        if isinstance(content, Path) and content.stat().st_size > MAX_FILE_BYTES:
            raise MonetError(f"The image {content} is larger than the limit of {MAX_FILE_BYTES / 1e9} GB. Shrink it.")
        return cls(getattr(source, "filename", None) or name_of(source), content)

    def detached(self) -> "Picture":
        """The same picture, whatever happens to its file later."""
        with self._open():
            return replace(self, content=self.content.read_bytes()) if isinstance(self.content, Path) else self

    def measure(self) -> Size:
        """Read the stored size from the header, and say so if there is more than one picture."""
        with self._open() as image:
            # A phone's JPEG may hold a preview or a depth map as a second picture.
            if image.format != "MPO" and getattr(image, "is_animated", False):
                notice(
                    f"The image {self.name} has several frames or pages, and only number {image.tell() + 1} is used. "
                    "Pass the others as images of their own, or an animation as a video."
                )
            return image.size

    def upright(self) -> Image.Image:
        with self._open() as image:
            image.load()
            turned = image.getexif().get(ExifTags.Base.Orientation, 1) != 1
            return _to_rgb(ImageOps.exif_transpose(image) if turned else image)

    @contextmanager
    def _open(self) -> Iterator[Image.Image]:
        # Given a damaged file, Pillow and its plugins raise errors of nearly every kind.
        with (
            reported_as(f"Cannot read the image {self.name}", Exception),
            warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning),
        ):
            if isinstance(self.content, Image.Image):
                yield _checked(self.content)
                return
            try:
                image = Image.open(
                    io.BytesIO(self.content) if isinstance(self.content, bytes) else self.content, formats=FORMATS
                )
            except UnidentifiedImageError:
                raise ValueError(f"it is in none of the formats {', '.join(FORMATS)}. Save it as PNG or JPEG") from None
            with image:
                yield _checked(image)


def _checked(image: Image.Image) -> Image.Image:
    if not 0 < image.width * image.height <= MAX_PIXELS:
        raise ValueError(f"it is {image.width}x{image.height}, and the limit is 1 to {MAX_PIXELS} pixels")
    return image


def _from_array(array: np.ndarray) -> Image.Image:
    pixels = array[..., 0] if array.ndim == 3 and array.shape[2] == 1 else array
    is_grey = pixels.ndim == 2 and pixels.dtype in (np.uint8, np.uint16)
    is_colour = pixels.ndim == 3 and pixels.shape[2] in (3, 4) and pixels.dtype == np.uint8
    if not pixels.size or not (is_grey or is_colour):
        raise MonetError(
            f"Cannot use a {array.dtype} array of shape {array.shape} as an image. Pass uint8 values from 0 to 255, "
            "channels last: (height, width), (height, width, 3) for RGB or (height, width, 4) for RGBA."
        )
    return Image.fromarray(pixels)


def _to_rgb(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I") or image.mode == "F":
        image = _to_8_bits(image)
    if image.has_transparency_data:
        layer, image = image.convert("RGBA"), Image.new("RGB", image.size, "white")
        image.paste(layer, mask=layer)
    return image if image.mode == "RGB" else image.convert("RGB")


def _to_8_bits(image: Image.Image) -> Image.Image:
    """Pillow's own conversion clips at 255, which turns a 16-bit scan white."""
    values = np.asarray(image, np.float32)
    ranges = {"F": (1, 255, 65535), "I": (255, 65535)}.get(image.mode, (65535,))
    white = next((top for top in ranges if values.min() >= 0 and values.max() <= top), None)
    if white is None:
        raise ValueError("its values are outside 0 to 65535. Save it with 8 or 16 bits")
    return Image.fromarray((values * (255 / white)).round().astype(np.uint8))
