"""Makes the pictures of the built-in calibration rows. Needs matplotlib's fonts and scikit-learn's photos."""

import textwrap
from importlib.resources import files
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont, ImageOps

FOLDER = Path(str(files("monet_ov.exporter.quantization") / "samples"))
SIDE = 512
ARTICLE = (
    "Tide gauges have recorded the height of the sea at fixed points on the coast for more than two centuries. A gauge "
    "measures the water against the land that it stands on, so its record mixes two motions: the rise of the sea, and "
    "the sinking or lifting of the ground [4, 11]. We separate them with satellite receivers mounted beside 38 gauges. "
    "Let h(t) be the monthly mean at a station, and u its vertical velocity. The absolute trend is then b = dh/dt + u, "
    "with a standard error of 0.21 mm per year (see Table 2). Seasonal terms were removed first, by least squares, and "
    "months with fewer than 20 days of readings were left out. Storm surges, which may exceed 1.5 m in shallow bays, "
    "change the result by less than 3%."
)


def font(name, size):
    return ImageFont.truetype(str(files("matplotlib") / f"mpl-data/fonts/ttf/{name}.ttf"), size)


def photo(name):
    return ImageOps.fit(Image.open(str(files("sklearn.datasets") / f"images/{name}.jpg")), (SIDE, SIDE))


def page():
    """A part of a paper, as one tile of a page holds it: a margin, and lines that run off the edge."""
    picture = Image.new("L", (2 * SIDE, 2 * SIDE), "white")
    pen = ImageDraw.Draw(picture)
    pen.text((230, 190), "3.2   Sea level at the coast", font=font("cmb10", 46))
    pen.text((230, 270), textwrap.fill(ARTICLE, 54), font=font("cmr10", 40), spacing=14)
    return picture.reduce(2)


def table():
    """A whole page, as small as a model's overview shows it."""
    picture = Image.new("L", (3 * SIDE, 3 * SIDE), "white")
    pen, rng, serif = ImageDraw.Draw(picture), np.random.default_rng(0), font("STIXGeneral", 34)
    pen.text((150, 110), "Table 2. Trends at ten stations, in mm per year", font=font("STIXGeneralBol", 38))
    rows = [["Station", "Years", "Relative", "Land", "Absolute", "Error"]]
    for row in range(10):
        rows.append([f"No. {7 * row + 3}", str(rng.integers(30, 140)), *map("{:.2f}".format, rng.normal(2, 2, 4))])
    for row, cells in enumerate(rows):
        for column, cell in enumerate(cells):
            left, top = 150 + 205 * column, 190 + 58 * row
            pen.rectangle((left, top, left + 205, top + 58), 255 if row else 215, "black", 2)
            pen.text((left + 190, top + 30), cell, font=serif, anchor="rm")
    pen.text((150, 900), textwrap.fill(ARTICLE, 86), font=serif, spacing=14)
    return picture.reduce(3)


def screen():
    picture = Image.new("RGB", (SIDE, SIDE), (32, 34, 40))
    pen, sans = ImageDraw.Draw(picture), font("DejaVuSans", 14)
    pen.rectangle((0, 0, SIDE, 30), (225, 228, 234))
    pen.text((10, 7), "File    Edit    View    Window    Help", "black", sans)
    pen.rectangle((0, 30, 130, SIDE), "white")
    for row, label in enumerate(["Pictures", "Albums", "Shared", "Downloads", "Bin", "Settings"]):
        pen.rounded_rectangle((10, 48 + 30 * row, 26, 64 + 30 * row), 3, f"hsl({60 * row}, 70%, 50%)")
        pen.text((34, 48 + 30 * row), label, "black", sans)
    picture.paste(photo("china").crop((0, 100, SIDE, 400)).resize((340, 200)), (150, 50))
    log = "$ resize --width 1024 *.jpg\nIMG_2041.jpg  4032x3024  ok\n"
    log += "IMG_2042.jpg  4032x3024  ok\nerror: IMG_2043.jpg is locked"
    pen.text((150, 280), log, (120, 220, 130), font("DejaVuSansMono", 14), spacing=10)
    for left, label, colour in [(280, "Cancel", (90, 94, 104)), (395, "Save", (30, 110, 230))]:
        pen.rounded_rectangle((left, 455, left + 100, 490), 6, colour)
        pen.text((left + 50, 472), label, "white", sans, "mm")
    return picture


if __name__ == "__main__":
    pictures = {
        "temple": photo("china"),
        "flower": photo("flower"),
        "page": page(),
        "table": table(),
        "screen": screen(),
    }
    for name, picture in pictures.items():
        picture.save(FOLDER / f"{name}.jpg", quality=85 if name in ("temple", "flower") else 95)
