"""What a job needs to know of a file before it asks about it."""

from pathlib import Path

from PIL import Image

from monet_ov.inputs.documents import first_page, open_pages
from monet_ov.options import Pages

# Only for finding files in a folder. A file is read by its content, whatever its name.
SUFFIXES = {
    ".pdf",
    ".tif",
    ".tiff",
    ".png",
    ".jpg",
    ".jpeg",
    ".jfif",
    ".webp",
    ".gif",
    ".bmp",
    ".avif",
    ".heic",
    ".heif",
}


def list_pages(path: Path, pages: Pages | None = None) -> list[int]:
    """The numbers of the file's pages that `pages` selects; [1] for a plain image. Nothing is decoded.

    Ask about one of them with `model.generate(prompt, [path], pages=number)`.
    """
    return [picture.page or 1 for picture in open_pages(path, pages)]


def picture_size(path: Path) -> tuple[int, int]:
    """The upright width and height, from the header."""
    return first_page(path).measure()


def read_picture(path: Path) -> Image.Image:
    """Upright and in RGB, as a reply's coordinates refer to it."""
    return first_page(path).upright()
