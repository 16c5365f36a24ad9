"""A PDF or a TIFF of several pages, as one picture for each page."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from PIL import ExifTags, Image

from monet_ov.errors import MonetError, notice
from monet_ov.inputs.images import UNREADABLE_TIFF, Picture, is_tiff
from monet_ov.inputs.pdf import pdf_pages
from monet_ov.pages import MAX_PAGES, Pages, parse_pages

NOT_A_PAGE = 0b101  # The bits of a TIFF's NewSubfileType that mark a thumbnail and a mask.
MAX_FRAMES = 2 * MAX_PAGES


def open_pages(source: object, pages: Pages | None = None) -> list[Picture]:
    """The pages that `pages` selects, not yet decoded. A plain image is its own one picture, whatever `pages` is."""
    picture, numbers = Picture.of(source), parse_pages(pages)
    found, count = _find_pages(picture, numbers)
    if count > MAX_PAGES:
        raise MonetError(f"{picture.name} has more than the limit of {MAX_PAGES} pages. Split it.")
    if not found:
        raise MonetError(f"pages is {pages!r:.80}, and {picture.name} has {count} page{'s' * (count > 1)}.")
    if found[0].page and len(found) < len(numbers) and MAX_PAGES not in numbers:  # That is an open end, as in "5-".
        notice(f"{picture.name} ends at page {count}, so the later pages that were asked for are left out.")
    return found


def first_page(source: object) -> Picture:
    """For calls that take one picture."""
    first, *others = open_pages(source)
    if others:
        notice(f"This call takes one picture, so of {len(others) + 1} pages only {first.name} is used.")
    return first


def _find_pages(picture: Picture, numbers: Sequence[int]) -> tuple[list[Picture], int]:
    """Also returns the number of pages, or a lower bound that is past the last of `numbers`."""
    if picture.page is not None or isinstance(picture.content, Image.Image):
        return [picture], 1
    header = picture.header()
    if is_tiff(header):
        return _tiff_pages(picture, numbers)
    if b"%PDF-" in header:
        return pdf_pages(picture.name, picture.content, numbers)
    return [picture], 1


def _tiff_pages(picture: Picture, numbers: Sequence[int]) -> tuple[list[Picture], int]:
    # A TIFF has no index of its pages, so walk only as far as is needed to see whether one follows the last.
    frames = list(islice(_page_frames(picture), max(numbers) + 1)) or [0]
    if len(frames) == 1:
        return [replace(picture, frame=frames[0])], 1
    pages = [
        replace(picture, name=f"{picture.name}, page {number}", page=number, frame=frames[number - 1])
        for number in numbers
        if number <= len(frames)
    ]
    return pages, len(frames)


def _page_frames(picture: Picture) -> Iterator[int]:
    with picture.open() as tiff:
        for frame in range(MAX_FRAMES):
            try:
                tiff.seek(frame)
            except EOFError:
                return
            except (SyntaxError, TypeError):
                raise ValueError(UNREADABLE_TIFF) from None
            if not tiff.getexif().get(ExifTags.Base.NewSubfileType, 0) & NOT_A_PAGE:
                yield frame
        raise ValueError(f"it has more than the limit of {MAX_FRAMES} pages and thumbnails")
