"""A sheet of heat maps on one scale, each over a grey copy of its picture."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageDraw, ImageFont, ImageOps

from monet_ov.arrays import Floats

COLOURS = np.array([(68, 1, 84), (59, 82, 139), (33, 145, 140), (94, 201, 98), (253, 231, 37)])  # viridis, in 5 steps
OPACITY = 0.75  # of the heat
COLUMNS, TICKS = 3, 5
TILE, GAP, LINE, BAR_WIDTH = 400, 14, 21, 560  # pixels
FONT_SIZE = 16


@dataclass(frozen=True)
class HeatMap:
    values: Floats  # [rows, columns]
    background: Image.Image  # from `grey_background`
    caption: tuple[str, str]  # two lines


def grey_background(picture: Image.Image) -> Image.Image:
    """Grey, so that all colour is heat."""
    scale = TILE / max(picture.size)
    size = max(1, round(picture.width * scale)), max(1, round(picture.height * scale))
    return ImageOps.grayscale(picture).resize(size).convert("RGB")


def draw_heat_maps(maps: Sequence[HeatMap], legend: str) -> Image.Image:
    low = min(float(each.values.min()) for each in maps)
    high = max(low + 1e-6, *(float(each.values.max()) for each in maps))
    header = 2 * GAP + (3 + legend.count("\n")) * LINE
    row_height = max(each.background.height for each in maps) + 2 * LINE + GAP
    width = max(2, min(COLUMNS, len(maps))) * (TILE + GAP) + GAP
    sheet = Image.new("RGB", (width, header + math.ceil(len(maps) / COLUMNS) * row_height), "white")
    pen = ImageDraw.Draw(sheet)
    font = ImageFont.load_default(FONT_SIZE)

    pen.text((GAP, GAP + 2 * LINE), legend, fill="#333", font=font)
    sheet.paste(_overlay(np.linspace(0, 1, BAR_WIDTH)[None], Image.new("RGB", (BAR_WIDTH, LINE), "grey")), (GAP, GAP))
    for share in np.linspace(0, 1, TICKS):
        anchor = {0: "la", 1: "ra"}.get(share, "ma")
        label = f"{low + share * (high - low):.2f}"
        pen.text((GAP + share * BAR_WIDTH, GAP + LINE), label, fill="black", font=font, anchor=anchor)

    for index, each in enumerate(maps):
        row, column = divmod(index, COLUMNS)
        x, y = GAP + column * (TILE + GAP), header + row * row_height
        sheet.paste(_overlay((each.values - low) / (high - low), each.background), (x, y))
        caption = "\n".join(_shortened(line, font) for line in each.caption)
        pen.text((x, y + each.background.height + 3), caption, fill="black", font=font)
    return sheet


def _overlay(shares: np.ndarray, background: Image.Image) -> Image.Image:
    """`shares` run from 0 to 1."""
    stops = np.linspace(0, 1, len(COLOURS))
    colours = np.dstack([np.interp(shares, stops, channel) for channel in COLOURS.T])  # [rows, columns, 3]
    heat = Image.fromarray(colours.round().astype(np.uint8)).resize(background.size, Image.Resampling.NEAREST)
    return Image.blend(background, heat, OPACITY)


def _shortened(line: str, font: ImageFont.FreeTypeFont | ImageFont.ImageFont) -> str:
    while font.getlength(line) > TILE:
        line = line[:-1]
    return line
