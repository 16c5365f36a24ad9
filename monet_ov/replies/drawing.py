"""Draws boxes and points on a picture."""

from collections.abc import Sequence
from itertools import cycle

from PIL import Image, ImageDraw, ImageFont

from monet_ov.replies.grounding import Box, Point

COLOURS = ("#e6007e", "#00838f", "#e65100", "#5e35b1", "#2e7d32")


def draw_marks(picture: Image.Image, marks: Sequence[Box | Point]) -> Image.Image:
    pen = ImageDraw.Draw(picture)
    line = max(2, max(picture.size) // 300)
    font = ImageFont.load_default(max(11, max(picture.size) // 45))
    for mark, colour in zip(marks, cycle(COLOURS)):
        if isinstance(mark, Box):
            left, top = mark.xyxy[:2]
            pen.rectangle(mark.xyxy, outline=colour, width=line)
        else:
            left, top = (centre - 3 * line for centre in mark.xy)
            pen.circle(mark.xy, 3 * line, fill=colour, outline="white", width=line)
        if mark.label:
            label = " ".join(mark.label.split())[:80]
            _, _, width, height = font.getbbox(label)
            x, y = max(0, min(left, picture.width - width - 2 * line)), max(0, top - height - line)
            pen.rectangle((x, y, x + width + 2 * line, y + height + line), fill=colour)
            pen.text((x + line, y), label, fill="white", font=font)
    return picture
