"""How `extract` reads and parses dates and amounts, on rendered invoices of known content.

python benchmarks/extraction.py HuggingFaceTB/SmolVLM-500M-Instruct FOLDER > benchmarks/results/extraction.json

FOLDER keeps the invoices and the replies, so a second run only scores them.
"""

import argparse
import csv
import datetime
import json
import random
import resource
import subprocess
import sys
import time
from collections import Counter
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path

from invoices import GOODS, NAMES, SIZE, TRADES
from PIL import Image, ImageDraw, ImageFont

FIELDS = "invoice_date:date, due_date:date, tax:number, total:number"
FIRST_SEED = 1000  # The prompt was chosen on earlier seeds.
# Formats of dates, the marks for groups and decimals, and formats of amounts.
STYLES = {
    "European": (["%d/%m/%Y", "%d.%m.%Y", "%d-%m-%Y", "%d.%m.%y"], [".,", ".,", " ,"], ["{}", "{} EUR", "EUR {}"]),
    "American": (["%m/%d/%Y", "%m-%d-%Y", "%m/%d/%y"], [",."], ["{}", "${}", "USD {}"]),
    "written out": (["%B %d, %Y", "%d %B %Y", "%d %b %Y", "%b %d, %Y"], [",.", ".,"], ["{}", "${}", "{} EUR"]),
}


@dataclass
class Printed:
    value: datetime.date | Decimal
    text: str  # without its currency
    is_ambiguous: bool  # when it stands alone
    settles: bool  # whether it shows how the others of its kind are meant


def invoice(seed: int) -> tuple[Image.Image, str, dict[str, Printed]]:
    rng = random.Random(seed)
    style = list(STYLES)[seed % len(STYLES)]
    date_format, marks, money = map(rng.choice, STYLES[style])
    places = 0 if rng.random() < 0.2 else 2  # Whole amounts give 1,234.

    def date(day: datetime.date) -> Printed:
        is_numeric = style != "written out"
        is_ambiguous = is_numeric and day.day <= 12 and day.day != day.month
        return Printed(day, day.strftime(date_format), is_ambiguous, settles=is_numeric and day.day > 12)

    def amount(number: float) -> Printed:
        text = f"{number:,.{places}f}"
        is_ambiguous = not places and "," in text and marks[0] != " "
        return Printed(
            Decimal(text.replace(",", "")), text.translate(str.maketrans(",.", marks)), is_ambiguous, places > 0
        )

    issued = datetime.date(2020, 1, 1) + datetime.timedelta(rng.randrange(2000))
    items = {name: amount(10 ** rng.uniform(1, 3.8)) for name in rng.sample(GOODS, 3)}
    net = float(sum(item.value for item in items.values()))
    values = {
        "invoice_date": date(issued),
        "due_date": date(issued + datetime.timedelta(rng.choice([14, 30, 45]))),
        "tax": amount(net * 0.2),
        "total": amount(net * 1.2),
    }
    page = Image.new("RGB", (SIZE, SIZE), "white")
    pen = ImageDraw.Draw(page)
    pen.text((30, 26), f"{rng.choice(NAMES)} {rng.choice(TRADES)}", "black", ImageFont.load_default(30))
    lines = [
        (86, f"Invoice number: {rng.randint(10000, 99999)}", ""),
        (118, f"Invoice date: {values['invoice_date'].text}", ""),
        (150, f"Due date: {values['due_date'].text}", ""),
        *((214 + 34 * row, name, money.format(item.text)) for row, (name, item) in enumerate(items.items())),
        (350, "", f"Tax: {money.format(values['tax'].text)}"),
        (390, "", f"Total: {money.format(values['total'].text)}"),
    ]
    for y, left, right in lines:
        pen.text((30, y), left, "black", ImageFont.load_default(22))
        pen.text((SIZE - 30, y), right, "black", ImageFont.load_default(22), anchor="ra")
    for y in (196, 330):
        pen.line((30, y, SIZE - 30, y), "black")
    return page, style, values


def outcome(name: str, row: dict[str, str], values: dict[str, Printed]) -> str:
    def is_read(name: str) -> bool:
        text = row[f"{name}.printed"]
        return text.replace("EUR", "").replace("USD", "").strip("$€ ") == values[name].text

    truth = values[name]
    kind = type(truth.value)
    parsed = row[name] and (Decimal(row[name]) if kind is Decimal else datetime.date.fromisoformat(row[name]))
    if not is_read(name):
        return "not as printed, right all the same" if parsed == truth.value else "misread"
    if parsed != "":
        return "parsed rightly" if parsed == truth.value else "parsed wrongly"
    is_settled = any(type(each.value) is kind and each.settles and is_read(other) for other, each in values.items())
    return "empty, ambiguous" if truth.is_ambiguous and not is_settled else "empty, not ambiguous"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--invoices", type=int, default=102)
    parser.add_argument("--first-seed", type=int, default=FIRST_SEED)
    arguments = parser.parse_args()
    scans, table = arguments.folder / "scans", arguments.folder / "table.csv"
    scans.mkdir(parents=True, exist_ok=True)
    invoices = {seed: invoice(seed) for seed in range(arguments.first_seed, arguments.first_seed + arguments.invoices)}
    for seed, (page, _, _) in invoices.items():
        page.save(scans / f"{seed}.png")

    began = time.perf_counter()
    flags = ["--fields", FIELDS, "--output", table, "--max-pixels", str(SIZE * SIZE)]
    status = subprocess.run([Path(sys.executable).with_name("monet-ov"), "extract", arguments.model, scans, *flags])
    if status.returncode not in (0, 3):
        sys.exit(status.returncode)
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    print(f"{time.perf_counter() - began:.0f} s, {usage.ru_utime + usage.ru_stime:.0f} s of CPU", file=sys.stderr)

    counts: dict[str, Counter[str]] = {name: Counter() for name in (*STYLES, "all")}
    with table.open(encoding="utf-8-sig", newline="") as file:
        for row in csv.DictReader(file):
            _, style, values = invoices[int(Path(row["file"]).stem)]
            for group in (style, "all"):
                counts[group].update(outcome(name, row, values) for name in values)
    print(json.dumps({"invoices": arguments.invoices} | counts, indent=2))


if __name__ == "__main__":
    main()
