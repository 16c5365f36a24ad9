"""Drawn pictures for the built-in calibration: stand-ins for a photo, a page and a screen."""

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont

SIZE = (640, 480)
LETTER = """Delivery note 20418                    14 March 2024

The parcel holds the items listed below. Please check
them on arrival and report any damage within 7 days.

  3 x  Steel shelf, 80 cm                      74.85
 12 x  Wall bracket, white                     31.20
  1 x  Box of screws (200)                      9.99

Total, tax included:  116.04 EUR"""


def landscape() -> Image.Image:
    """Overlapping discs of every size have the statistics of a natural photo: the dead-leaves model."""
    rng = np.random.default_rng(0)
    sky = np.linspace([90, 140, 220], [225, 225, 215], SIZE[1])[:, None].repeat(SIZE[0], 1)
    picture = Image.fromarray(sky.astype(np.uint8))
    pen = ImageDraw.Draw(picture)
    for radius in np.minimum(4 * rng.pareto(1.6, 5000) + 2, 70):
        centre = rng.uniform([0, SIZE[1] * 0.4], SIZE)
        colour = np.array([110, 120, 70]) + rng.normal(0, 45) + rng.normal(0, 22, 3)
        pen.circle(centre.tolist(), radius, fill=tuple(colour.clip(0, 255).astype(int).tolist()))
    grainy = np.asarray(picture.filter(ImageFilter.GaussianBlur(0.8))) + rng.normal(0, 4, (SIZE[1], SIZE[0], 1))
    return Image.fromarray(grainy.clip(0, 255).astype(np.uint8))


def page() -> Image.Image:
    picture = Image.new("RGB", SIZE, (250, 248, 242))
    ImageDraw.Draw(picture).text((36, 40), LETTER, fill=(25, 25, 30), font=ImageFont.load_default(22), spacing=16)
    return picture


def screen() -> Image.Image:
    picture = Image.new("RGB", SIZE, (32, 34, 40))
    picture.paste(landscape().resize((400, 300)), (210, 70))
    pen = ImageDraw.Draw(picture)
    font = ImageFont.load_default(20)
    pen.rectangle((0, 0, SIZE[0], 40), fill=(225, 228, 234))
    pen.text((14, 9), "File    Edit    View    Help", fill="black", font=font)
    pen.text((24, 70), "Pictures\nAlbums\nShared\nSettings", fill="white", font=font, spacing=26)
    for left, label, colour in [(350, "Cancel", (90, 94, 104)), (490, "Save", (30, 110, 230))]:
        pen.rounded_rectangle((left, 405, left + 120, 450), 8, fill=colour)
        pen.text((left + 60, 427), label, fill="white", font=font, anchor="mm")
    return picture
