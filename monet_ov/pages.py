"""The `pages` option: which pages of a PDF or a TIFF to read, counted from 1."""

import re
from collections.abc import Sequence

from monet_ov.errors import MonetError

Pages = str | int | Sequence[int]

MAX_PAGES = 10_000  # of one file
PAGE_RANGE = re.compile(r"(?P<first>\d{1,9})\s*(?P<dash>[-\N{EN DASH}]\s*(?P<last>\d{1,9})?)?")


def parse_pages(pages: Pages | None) -> list[int]:
    """The page numbers that 3, [1, 3] or "1-3,7,9-" names, each once and in that order. None names every page."""
    if pages is None:
        pages = "1-"
    items = str(pages).split(",") if isinstance(pages, str | int) else [str(number) for number in pages]
    problem = f"pages cannot be {pages!r:.80}. Count from 1 to at most {MAX_PAGES}, as in 2, 1-3,7 or 5-."
    ranges = [_parse_range(item) for item in items]
    # Overlapping ranges get some room, but cannot make the list endless.
    if not ranges or not all(ranges) or sum(map(len, ranges)) > 10 * MAX_PAGES:
        raise MonetError(problem)
    return list(dict.fromkeys(number for numbers in ranges for number in numbers))


def _parse_range(item: str) -> range:
    """Empty if `item` is malformed."""
    match = PAGE_RANGE.fullmatch(item.strip())
    if not match or int(match["first"]) < 1:
        return range(0)
    first = int(match["first"])
    last = int(match["last"] or MAX_PAGES) if match["dash"] else first
    return range(first, min(last, MAX_PAGES) + 1)
