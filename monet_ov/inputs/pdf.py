"""A PDF's pages, drawn by PDFium at the size that is asked for."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from PIL import Image

from monet_ov.errors import reported_as
from monet_ov.inputs.images import Picture, check_size
from monet_ov.inputs.processor import Size

DPI = 300  # The most detail that a page is taken to hold, unless min_pixels asks for more.
POINTS_PER_INCH = 72

# PDFium allows one call at a time in a process, even on different documents. So each of its objects is also closed
# under this lock, and never left for the garbage collector to close on another thread.
PDFIUM_LOCK = threading.Lock()


@dataclass(frozen=True, kw_only=True)
class PdfPage(Picture):
    """Its own pixels, which boxes refer to, are points. `content` is the file, or the page once it is rendered."""

    page: int
    size: Size

    def measure(self) -> Size:
        """As if it were scanned."""
        width, height = self.size
        return round(width * DPI / POINTS_PER_INCH), round(height * DPI / POINTS_PER_INCH)

    def decode(self, size: Size) -> tuple[Image.Image, Picture]:
        image = self._render(size)
        return image, replace(self, content=image)

    def upright(self) -> Image.Image:
        return self._render(self.size)

    def _render(self, size: Size) -> Image.Image:
        if isinstance(self.content, Image.Image):
            with reported_as(f"Cannot draw {self.name}", ValueError):
                check_size(size)
            return self.content.resize(size, Image.Resampling.LANCZOS)
        from pypdfium2 import PdfBitmap, raw

        width, height = size
        with _open(self.name, self.content) as document:
            check_size(size)
            document.init_forms()  # Or what was typed into a form stays blank.
            page = document[self.page - 1]
            for embedded in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE]):
                check_size(embedded.get_px_size(), "a picture in it")
            # `page.render` has one scale for both axes, and a model's grid of patches needs two.
            with closing(PdfBitmap.new_native(width, height, raw.FPDFBitmap_BGR)) as bitmap:
                bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
                raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, raw.FPDF_ANNOT)
                if document.formenv:
                    raw.FPDF_FFLDraw(document.formenv, bitmap, page, 0, 0, width, height, 0, raw.FPDF_ANNOT)
                image: Image.Image = bitmap.to_pil()
        return image


def pdf_pages(name: str, content: Path | bytes, numbers: Sequence[int]) -> tuple[list[Picture], int]:
    """Those of the pages `numbers` that the file has, and how many it has in all."""
    with _open(name, content) as document:
        count = len(document)
        sizes = {number: document.get_page_size(number - 1) for number in numbers if number <= count}
    pages: list[Picture] = [
        PdfPage(name=f"{name}, page {number}", content=content, page=number, size=_whole_points(*size))
        for number, size in sizes.items()
    ]
    return pages, count


def _whole_points(width: float, height: float) -> Size:
    return max(1, round(width)), max(1, round(height))


@contextmanager
def _open(name: str, content: Path | bytes) -> Iterator[Any]:
    from pypdfium2 import PdfDocument, PdfiumError, raw  # Most requests have no PDF.

    with PDFIUM_LOCK, reported_as(f"Cannot read the PDF {name}", OSError, ValueError):
        try:
            with closing(PdfDocument(content)) as document:
                yield document
        except PdfiumError as error:
            if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
                raise ValueError("it is encrypted. Open it with its password, and save a copy that has none") from None
            raise ValueError("it is damaged, cut off or has no pages. Save or scan it again") from None
