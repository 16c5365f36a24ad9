"""Finds boxes and points in a reply, and maps them to the picture's own pixels."""

from collections.abc import Callable
from dataclasses import dataclass

from PIL import Image

from monet_ov.errors import MonetError
from monet_ov.replies.marks import read_marks


@dataclass(frozen=True)
class View:
    """The picture that a reply's coordinates refer to."""

    index: int
    size: tuple[int, int]  # of the upright original
    seen: tuple[int, int]  # the width and height of the model's coordinate frame
    load: Callable[[], Image.Image] | None = None
    visual: object = None  # the picture as the tower took it
    page: int | None = None  # from 1, if the picture is a page of a document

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
    page: int | None = None


@dataclass(frozen=True, kw_only=True)
class Point:
    xy: tuple[int, int]
    label: str | None
    image: int
    page: int | None = None


def find_marks(marked_text: str, view: View) -> tuple[list[Box], list[Point]]:
    boxes, points = [], []
    for numbers, label in read_marks(marked_text):
        corners = [view.to_pixels(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]
        xs = sorted(round(x) for x, _ in corners)
        ys = sorted(round(y) for _, y in corners)
        if len(corners) == 2:
            boxes.append(Box(xyxy=(xs[0], ys[0], xs[1], ys[1]), label=label, image=view.index, page=view.page))
        else:
            points.append(Point(xy=(xs[0], ys[0]), label=label, image=view.index, page=view.page))
    return boxes, points
