"""Arrays, deep greys and transparency to 8-bit RGB."""

import numpy as np
from PIL import ExifTags, Image

from monet_ov.errors import MonetError


def from_array(array: np.ndarray) -> Image.Image:
    pixels = array[..., 0] if array.ndim == 3 and array.shape[2] == 1 else array
    is_grey = pixels.ndim == 2 and pixels.dtype in (np.uint8, np.uint16)
    is_colour = pixels.ndim == 3 and pixels.shape[2] in (3, 4) and pixels.dtype == np.uint8
    if not pixels.size or not (is_grey or is_colour):
        raise MonetError(
            f"Cannot use a {array.dtype} array of shape {array.shape} as an image. Pass uint8 values from 0 to 255, "
            "channels last: (height, width), (height, width, 3) for RGB or (height, width, 4) for RGBA."
        )
    return Image.fromarray(pixels)


def to_rgb(image: Image.Image) -> Image.Image:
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
    if getattr(image, "tag_v2", {}).get(ExifTags.Base.BitsPerSample) == (12,):  # Pillow opens this TIFF as 16-bit.
        ranges = (4095,)
    white = next((top for top in ranges if values.min() >= 0 and values.max() <= top), None)
    if white is None:
        raise ValueError("its values are outside 0 to 65535. Save it with 8 or 16 bits")
    return Image.fromarray((values * (255 / white)).round().astype(np.uint8))
