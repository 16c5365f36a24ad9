"""Reads a model's transcription of one page, in DocTags or in Markdown, into docling's document."""

import re
from collections.abc import Callable, Iterator

from PIL import Image

from monet_ov.errors import needs_install

with needs_install("convert", "convert"):
    from docling_core.types.doc import (
        DocItem,
        DocItemLabel,
        DoclingDocument,
        DocTagsDocument,
        ImageRef,
        NodeItem,
        Size,
        TableCell,
        TableData,
    )
    from markdown_it import MarkdownIt
    from markdown_it.tree import SyntaxTreeNode

GRID = 500  # DocTags' coordinates run from 0 to this, across and down.
FIGURE_DPI = 144

# The elements that docling-core reads, and shows in its exports. It drops the words of any other.
ELEMENTS = (
    r"title|section_header_level_[1-6]|text|page_header|page_footer|caption|footnote|code|formula|picture|chart|otsl"
    r"|(?:un)?ordered_list|checkbox_(?:un)?selected|inline|document_index"
)
OTHER_TAGS = (
    r"doctag|page_break|list_item|paragraph|references|form|group|smiles|key_value_region|(?:key|value|link|rec)_\d+"
    r"|[felux]cel|[cr]hed|srow|nl"
)
ELEMENT = re.compile(rf"(?s)<(?P<tag>{ELEMENTS})>(?P<content>.*?)(?:</(?P=tag)>|\Z)")
BOX = re.compile(r"<loc_(\d{1,4})>" * 4)
# docling-core strips whatever looks like a tag, such as <stdio.h> or an address. Those brackets are hidden from it.
LITERAL_BRACKET = re.compile(rf"<(?!loc_\d+>|/?(?:{ELEMENTS}|{OTHER_TAGS})>)")
LITERAL_BRACKET_IN_CODE = re.compile(r"<(?!loc_\d+>|_[^<>]+_>|/?(?:caption|footnote)>)")
HIDDEN_BRACKET = "\ufdd0"  # a noncharacter, which Unicode sets aside for such use
FENCED_PAGE = re.compile(r"(?s)(`{3,})(?:markdown|md)\n(.*?)(?:\n\1)?")


def read_doctags(text: str, number: int, size: tuple[int, int], draw: Callable[[], Image.Image]) -> DoclingDocument:
    """`size` is the page's, which boxes will refer to. `draw` is called only if there is a figure to crop."""
    tags = "\n".join(_elements(BOX.sub(_ordered_box, re.sub(r"</?\w*\Z", "", text))))
    blank = Image.new("1", (GRID, GRID))  # Given the real page, docling-core would encode it as a PNG.
    page = DoclingDocument.load_from_doctags(DocTagsDocument.from_doctags_and_image_pairs([tags], [blank]))
    for item in page.texts:
        item.text = item.orig = item.text.replace(HIDDEN_BRACKET, "<")
    for cell in (cell for table in page.tables for cell in table.data.table_cells):
        cell.text = cell.text.replace(HIDDEN_BRACKET, "<")
    if page.pictures:
        image = draw()
        for figure in page.pictures:
            box = figure.prov[0].bbox.resize_by_scale(image.width / GRID, image.height / GRID)
            figure.image = ImageRef.from_pil(image.crop((box.l, box.t, box.r + 1, box.b + 1)), FIGURE_DPI)
            figure.image._pil = None  # Its PNG is enough, and far smaller.
    page.pages.clear()
    page.add_page(number, Size(width=size[0], height=size[1]))
    for place in (place for item in items_in(page) for place in item.prov):
        place.page_no = number
        place.bbox = place.bbox.resize_by_scale(size[0] / GRID, size[1] / GRID)
    return page


def items_in(document: DoclingDocument) -> list[DocItem]:
    return [*document.texts, *document.tables, *document.pictures]


def unfenced(markdown: str) -> str:
    """Models like to put the whole page in a block of code."""
    match = FENCED_PAGE.fullmatch(markdown.strip())
    return (match[2] if match else markdown).strip()


def read_markdown(markdown: str, number: int, size: tuple[int, int]) -> DoclingDocument:
    """Its blocks, as plain text. HTML in it stays text."""
    page = DoclingDocument(name="page")
    page.add_page(number, Size(width=size[0], height=size[1]))
    for block in SyntaxTreeNode(MarkdownIt("commonmark", {"html": False}).enable("table").parse(markdown)).children:
        _add_block(page, block, None)
    return page


def _ordered_box(match: re.Match[str]) -> str:
    """A box that is inside out, or off the page, could not be cropped."""
    x1, y1, x2, y2 = (min(int(each), GRID - 1) for each in match.groups())
    return "".join(
        f"<loc_{each}>" for each in (min(x1, x2), min(y1, y2), max(x1, x2) + (x1 == x2), max(y1, y2) + (y1 == y2))
    )


def _elements(text: str) -> Iterator[str]:
    """Each element in a form of which docling-core keeps every word, even if the reply ends inside it."""
    position = 0
    for match in ELEMENT.finditer(text):
        yield from _as_paragraphs(text[position : match.start()])
        position = match.end()
        tag, content = match["tag"], match["content"]
        if tag not in ("picture", "chart"):  # These hold their kinds as tags.
            content = (LITERAL_BRACKET_IN_CODE if tag == "code" else LITERAL_BRACKET).sub(HIDDEN_BRACKET, content)
        if content.count("<list_item>") > content.count("</list_item>"):
            content += "</list_item>"
        yield f"<{tag}>{content}</{tag}>"
    yield from _as_paragraphs(text[position:])


def _as_paragraphs(text: str) -> Iterator[str]:
    for line in re.split(r"\n|</(?:value_\d+|list_item|paragraph)>", re.sub(r"</key_\d+>\s*", " ", text)):
        line = LITERAL_BRACKET.sub(HIDDEN_BRACKET, line)
        if re.sub(r"<[^<>]*>", "", line).strip():
            yield f"<text>{line.replace('</text>', '')}</text>"


def _add_block(page: DoclingDocument, block: SyntaxTreeNode, parent: NodeItem | None) -> None:
    match block.type:
        case "heading" if block.tag == "h1":
            page.add_title(_plain(block), parent=parent)
        case "heading":
            page.add_heading(_plain(block), level=int(block.tag[1]) - 1, parent=parent)
        case "fence" | "code_block":
            page.add_code(block.content.rstrip("\n"), parent=parent)
        case "paragraph" if formula := re.fullmatch(r"(?s)\$\$(.+)\$\$|\\\[(.+)\\\]", block.children[0].content):
            page.add_formula((formula[1] or formula[2]).strip(), parent=parent)
        case "paragraph":
            page.add_text(DocItemLabel.TEXT, _plain(block), parent=parent)
        case "table":
            page.add_table(_table([row.children for part in block.children for row in part.children]), parent=parent)
        case "bullet_list" | "ordered_list":
            group = page.add_list_group(parent=parent)
            for item in block.children:
                lead = item.children[:1] if item.children and item.children[0].type == "paragraph" else []
                is_numbered = block.type == "ordered_list"
                marker = f"{item.info}." if is_numbered else ""
                added = page.add_list_item("".join(map(_plain, lead)), is_numbered, marker, parent=group)
                for inner in item.children[len(lead) :]:
                    _add_block(page, inner, added)
        case _:
            for inner in block.children:
                _add_block(page, inner, parent)


def _table(rows: list[list[SyntaxTreeNode]]) -> TableData:
    cells = [
        TableCell(
            text=_plain(cell),
            start_row_offset_idx=y,
            end_row_offset_idx=y + 1,
            start_col_offset_idx=x,
            end_col_offset_idx=x + 1,
            column_header=cell.type == "th",
        )
        for y, row in enumerate(rows)
        for x, cell in enumerate(row)
    ]
    return TableData(table_cells=cells, num_rows=len(rows), num_cols=len(rows[0]))


def _plain(node: SyntaxTreeNode) -> str:
    leaves = (each for each in node.walk() if not each.children)
    return "".join(" " if each.type.endswith("break") else each.content for each in leaves)
