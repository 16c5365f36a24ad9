"""Finds boxes and points in a reply, and maps them to the picture's own pixels."""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass

from PIL import Image

from monet_ov.errors import MonetError

NUMBER = r"\s*(-?\d{1,9}(?:\.\d{1,20})?)\s*"
PAIR = rf"\({NUMBER},{NUMBER}\)"
# Qwen2.5-VL: one flat JSON object each, so those before a cut-off or a stray comma still count.
JSON_OBJECT = re.compile(r'\{(?:[^{}"]|"(?:[^"\\]|\\.)*+")*+\}')
XML_POINTS = re.compile(r"<points?\s([^<>]*)>([^<>]*)")
XML_PAIR = re.compile(rf'\bx\d*="{NUMBER}"\s+y\d*="{NUMBER}"')
# Qwen2-VL: a name, then one or more boxes or points.
TOKEN_MARKS = re.compile(rf"<\|object_ref_start\|>([^<]*)<\|object_ref_end\|>|<\|box_start\|>{PAIR}(?:\s*,\s*{PAIR})?")


@dataclass(frozen=True)
class View:
    """The picture that a reply's coordinates refer to."""

    index: int
    size: tuple[int, int]  # of the upright original
    seen: tuple[int, int]  # the width and height of the model's coordinate frame
    load: Callable[[], Image.Image] | None = None
    visual: object = None  # the picture as the tower took it

    def to_pixels(self, x: float, y: float) -> tuple[float, float]:
        width, height = self.size
        return min(max(x * width / self.seen[0], 0.0), width), min(max(y * height / self.seen[1], 0.0), height)


def picture_of(view: View | None) -> Image.Image:
    if view is None or view.load is None:
        raise MonetError("There is no picture to draw on: the prompt had no image, or only its features or a video.")
    return view.load().copy()


@dataclass(frozen=True, kw_only=True)
class Box:
    xyxy: tuple[int, int, int, int]
    label: str | None
    image: int


@dataclass(frozen=True, kw_only=True)
class Point:
    xy: tuple[int, int]
    label: str | None
    image: int


def find_marks(marked_text: str, view: View) -> tuple[list[Box], list[Point]]:
    boxes, points = [], []
    for numbers, label in [*_json_marks(marked_text), *_xml_marks(marked_text), *_token_marks(marked_text)]:
        corners = [view.to_pixels(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]
        xs, ys = (sorted(round(value) for value in axis) for axis in zip(*corners, strict=True))
        if len(corners) == 2:
            boxes.append(Box(xyxy=(xs[0], ys[0], xs[1], ys[1]), label=label, image=view.index))
        else:
            points.append(Point(xy=(xs[0], ys[0]), label=label, image=view.index))
    return boxes, points


Marks = Iterator[tuple[list[float], str | None]]


def _json_marks(text: str) -> Marks:
    for match in JSON_OBJECT.finditer(text):
        with suppress(ValueError, TypeError, OverflowError, RecursionError):
            record = json.loads(match[0])
            label = record.get("label", record.get("text_content"))
            for key, count in [("bbox_2d", 4), ("point_2d", 2)]:
                numbers = [float(value) for value in record.get(key, [])]
                if len(numbers) == count and all(abs(number) < 1e9 for number in numbers):
                    yield numbers, None if label is None else str(label)


def _xml_marks(text: str) -> Marks:
    for attributes, inner in XML_POINTS.findall(text):
        alt = re.search(r'alt="([^"]*)"', attributes)
        for pair in XML_PAIR.findall(attributes):
            yield [float(value) for value in pair], alt[1] if alt else inner or None


def _token_marks(text: str) -> Marks:
    label = None
    for name, *numbers in TOKEN_MARKS.findall(text):
        label = name or label
        if numbers[0]:
            yield [float(value) for value in numbers if value], label
