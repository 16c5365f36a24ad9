"""What `convert` gives: a document and its pages, as Markdown, HTML or docling's JSON."""

import base64
import json
import math
import os
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from html import escape
from pathlib import Path
from typing import Any, Literal, TextIO
from urllib.parse import quote

from PIL import Image

from monet_ov.convert import page_formats
from monet_ov.errors import MonetError, needs_install, reported_as
from monet_ov.files import replacing
from monet_ov.inputs.images import Picture
from monet_ov.inputs.pdf import PdfPage
from monet_ov.replies.drawing import draw_marks
from monet_ov.replies.grounding import Box
from monet_ov.replies.reply import LATENT_MARK, Reply

with needs_install("convert", "convert"):
    from docling_core.types.doc import DocItemLabel, DoclingDocument, ImageRefMode

FORMATS = ("md", "html", "json")
FIGURE = "<!-- image -->"  # docling's mark for one in Markdown
LARGEST_DRAWING = (2048, 2048)
FLAWS = {
    "repetition": "the model began to repeat itself",
    "length": "its reply was cut off, by max_tokens or by the model's context",
}
# No script runs and nothing is fetched, whatever a formula's LaTeX turns into.
POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"


@dataclass(frozen=True, kw_only=True, eq=False)
class Page:
    number: int  # from 1
    markdown: str
    problem: str | None  # why it is incomplete or missing; the page says so too
    reply: Reply | None = field(default=None, repr=False)  # None if it could not be read
    _layout: DoclingDocument = field(repr=False)
    _picture: Picture | None = field(default=None, repr=False)

    @classmethod
    def of(
        cls,
        picture: Picture,
        text: str,
        finish_reason: str,
        format: Literal["doctags", "markdown"],
        reply: Reply | None = None,
    ) -> "Page":
        """From the model's transcription."""
        number = picture.page or 1
        size = picture.size if isinstance(picture, PdfPage) else picture.measure()
        text = text.replace(LATENT_MARK, "")
        # docling-core raises whatever its parts do, for tags that make no sense together.
        with reported_as(f"Cannot read the model's reply for {picture.name}", ValueError, LookupError, RecursionError):
            if format == "doctags":
                layout = page_formats.read_doctags(text, number, size, lambda: _drawn(picture))
                markdown = layout.export_to_markdown(image_placeholder=FIGURE, include_picture_classification=False)
            else:
                markdown = page_formats.unfenced(text)
                layout = page_formats.read_markdown(markdown, number, size)
        problem = f"Page {number} is incomplete: {FLAWS[finish_reason]}." if finish_reason in FLAWS else None
        markdown = _marked(markdown, layout, problem)
        return cls(number=number, markdown=markdown, problem=problem, reply=reply, _layout=layout, _picture=picture)

    @classmethod
    def failed(cls, number: int, error: str) -> "Page":
        problem = f"Page {number} is missing. {error}"
        layout = page_formats.read_markdown("", number, (1, 1))
        return cls(number=number, markdown=_marked("", layout, problem), problem=problem, _layout=layout)

    @property
    def boxes(self) -> list[Box]:
        """Each element's, labelled with its kind. A model that writes Markdown gives none."""
        items = page_formats.items_in(self._layout)
        corners = ((item.label.value, place.bbox.as_tuple()) for item in items for place in item.prov)
        return [
            Box(xyxy=(round(x1), round(y1), round(x2), round(y2)), label=label, image=0, page=self.number)
            for label, (x1, y1, x2, y2) in corners
        ]

    def draw(self) -> Image.Image:
        """The page at its own size, with its boxes on it."""
        if self._picture is None:
            raise MonetError(f"There is no picture to draw on. {self.problem}")
        return draw_marks(self._picture.upright().copy(), self.boxes)

    def _repr_markdown_(self) -> str:
        return self.markdown


@dataclass(frozen=True, kw_only=True, eq=False)
class Document:
    name: str
    pages: list[Page] = field(repr=False)
    notices: list[str]

    @property
    def markdown(self) -> str:
        """With a comment in place of each figure. `save` writes the figures too."""
        return "\n\n".join(page.markdown for page in self.pages if page.markdown)

    @property
    def html(self) -> str:
        """One file, with its figures inside."""
        return _html(self.name, self.pages)

    def to_dict(self) -> dict[str, Any]:
        """docling's JSON, which `DoclingDocument.model_validate` takes."""
        return dict(_joined(self.name, self.pages).export_to_dict())

    def save(self, path: str | Path) -> None:
        """As .md, .html or .json. The figures of NAME.md go in the folder NAME_figures."""
        path = Path(path)
        if (format := path.suffix.lower().lstrip(".")) not in FORMATS:
            raise MonetError(f"A document is saved as .md, .html or .json, and {path} is none of those.")
        with replacing(path) as draft, draft.open("w", encoding="utf-8", newline="") as file:
            write_pages(file, self.name, self.pages, format, figures_folder(path))

    def __str__(self) -> str:
        return self.markdown


def write_pages(file: TextIO, name: str, pages: Iterable[Page], format: str, figures: Path | None) -> None:
    """Markdown is written a page at a time, with its figures in the folder `figures` if there is one."""
    if format == "html":
        file.write(_html(name, pages))
    elif format == "json":
        json.dump(_joined(name, pages).export_to_dict(), file, ensure_ascii=False)
    else:
        texts = (_with_figures(page, figures) if figures else page.markdown for page in pages)
        file.writelines("\n\n" * bool(index) + text for index, text in enumerate(filter(None, texts)))
    file.write("\n")


def figures_folder(path: Path) -> Path:
    return path.with_name(f"{path.stem}_figures")


def _drawn(picture: Picture) -> Image.Image:
    if isinstance(picture, PdfPage):
        return picture.decode(picture.drawing_size(LARGEST_DRAWING, math.inf))[0]
    return picture.upright()


def _marked(markdown: str, layout: DoclingDocument, problem: str | None) -> str:
    """Add the problem to `layout`, and return the Markdown with it."""
    if not problem:
        return markdown
    layout.add_text(DocItemLabel.TEXT, f"[{problem}]")
    closing = "\n```" * (markdown.count("```") % 2)  # Or the mark and all later pages would show as code.
    literal = re.sub(r"([\\`*_\[\]])", r"\\\1", escape(" ".join(problem.split()), quote=False))
    return f"{markdown}{closing}\n\n> **{literal}**".lstrip()


def _with_figures(page: Page, folder: Path) -> str:
    markdown = page.markdown
    for index, figure in enumerate(page._layout.pictures, 1):
        assert figure.image
        path = folder / f"page-{page.number}-{index}.png"
        folder.mkdir(exist_ok=True)
        with replacing(path) as draft:
            draft.write_bytes(base64.b64decode(str(figure.image.uri).partition(",")[2]))
        markdown = markdown.replace(FIGURE, f"![Figure]({quote(os.fsencode(f'{folder.name}/{path.name}'))})", 1)
    return markdown


def _joined(name: str, pages: Iterable[Page]) -> DoclingDocument:
    layouts = [page._layout for page in pages]
    document = DoclingDocument.concatenate(layouts)
    document.name = name
    # docling-core numbers the pages without gaps, and `pages` may have left some out.
    numbers = dict(zip(document.pages, (number for layout in layouts for number in layout.pages), strict=True))
    document.pages = {
        numbers[key]: page.model_copy(update={"page_no": numbers[key]}) for key, page in document.pages.items()
    }
    for place in (place for item in page_formats.items_in(document) for place in item.prov):
        place.page_no = numbers[place.page_no]
    return document


def _html(name: str, pages: Iterable[Page]) -> str:
    document = _joined(name, pages)
    for formula in (item for item in document.texts if item.label == DocItemLabel.FORMULA):
        formula.text = formula.text.replace("\\href", "\\text")  # MathML would make a live link of it.
    html: str = document.export_to_html(image_mode=ImageRefMode.EMBEDDED, include_annotations=False)
    return html.replace("<head>", f'<head>\n<meta http-equiv="Content-Security-Policy" content="{POLICY}">', 1)
