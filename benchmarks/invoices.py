"""Rendered invoices whose content is known from how they were made. Names and figures are drawn at random."""

import datetime
import random

from PIL import Image, ImageDraw, ImageFilter, ImageFont

SIZE = 512
FIELDS = {
    "vendor": "The company that issued the invoice",
    "invoice_number": "The invoice number",
    "date": "The invoice date, as YYYY-MM-DD",
    "total": "The total amount due, without a currency sign",
}
SCHEMA = {
    "type": "object",
    "properties": {name: {"type": "string", "maxLength": 30, "description": text} for name, text in FIELDS.items()},
    "required": list(FIELDS),
    "additionalProperties": False,
}
NAMES = ["Amber", "Birch", "Cobalt", "Delta", "Ember", "Fjord", "Granite", "Harbor", "Indigo", "Juniper"]
TRADES = ["Tools", "Paper", "Foods", "Freight", "Optics", "Textiles"]
GOODS = ["Copy paper", "Steel bolts", "Desk lamp", "Cable", "Green tea", "Labels", "Toner", "Shelving"]


def invoice(seed: int, blur: float = 0, without: str | None = None) -> tuple[Image.Image, dict[str, str | None]]:
    """A page and its fields. The field `without` is left off the page, and is None."""
    rng = random.Random(seed)
    items = [(name, rng.randint(150, 40000) / 100) for name in rng.sample(GOODS, rng.randint(2, 4))]
    fields: dict[str, str | None] = {
        "vendor": f"{rng.choice(NAMES)} {rng.choice(TRADES)}",
        "invoice_number": str(rng.randint(10000, 99999)),
        "date": str(datetime.date(2020, 1, 1) + datetime.timedelta(rng.randrange(2000))),
        "total": f"{sum(price for _, price in items):.2f}",
    }
    if without:
        fields[without] = None
    page = Image.new("RGB", (SIZE, SIZE), "white")
    pen = ImageDraw.Draw(page)

    def write(x: int, y: int, text: str, size: int = 20, anchor: str = "la") -> None:
        pen.text((x, y), text, fill="black", font=ImageFont.load_default(size), anchor=anchor)

    write(SIZE - 30, 34, "INVOICE", anchor="ra")
    for name, y, label, size in [
        ("vendor", 26, "", 30),
        ("invoice_number", 96, "Invoice number: ", 20),
        ("date", 128, "Date: ", 20),
    ]:
        if fields[name]:
            write(30, y, f"{label}{fields[name]}", size)
    pen.line((30, 180, SIZE - 30, 180), "black")
    for row, (name, price) in enumerate(items):
        write(30, 200 + 34 * row, name)
        write(SIZE - 30, 200 + 34 * row, f"{price:.2f}", anchor="ra")
    pen.line((30, 350, SIZE - 30, 350), "black")
    if fields["total"]:
        write(SIZE - 30, 370, f"Total due: {fields['total']}", 24, "ra")
    return page.filter(ImageFilter.GaussianBlur(blur)), fields
