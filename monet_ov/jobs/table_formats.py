"""Writes a table as CSV, JSON Lines or an Excel workbook. A spreadsheet never runs any of its text."""

import codecs
import csv
import json
import re
from collections.abc import Iterable, Sequence
from datetime import date
from decimal import Decimal
from itertools import chain
from typing import IO, Any

from monet_ov.errors import needs_install

Lines = Iterable[Sequence[Any]]

# Where a formula may start: in a cell, and after each character that some locale splits a line at, quoted or not.
# Spreadsheets take the full-width signs too.
FORMULA = re.compile(r'\A(?=[\t\r\n])|(?:\A|(?<=[;|\t\r\n]))(?=[\s"]*+[-=+@\uff0d\uff1d\uff0b\uff20])')
NEGATIVE_NUMBER = re.compile(r"-[\d.,]+")
NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
EXCEL_FIRST_DATE, EXCEL_DIGITS = date(1900, 3, 1), 15


def write_csv(file: IO[bytes], header: Sequence[str], lines: Lines) -> None:
    file.write(codecs.BOM_UTF8)  # Without it, Excel reads a legacy code page.
    writer = csv.writer(codecs.getwriter("utf-8")(file, "backslashreplace"))
    for line in chain([header], lines):
        texts = map(_text, line)
        writer.writerow(text if NEGATIVE_NUMBER.fullmatch(text) else FORMULA.sub("'", text) for text in texts)


def write_jsonl(file: IO[bytes], header: Sequence[str], lines: Lines) -> None:
    for line in lines:
        file.write(_json(dict(zip(header, line, strict=True))).encode(errors="backslashreplace") + b"\n")


def write_xlsx(file: IO[bytes], header: Sequence[str], lines: Lines) -> None:
    with needs_install("An .xlsx table", "schema"):
        from openpyxl import Workbook
        from openpyxl.cell import WriteOnlyCell
        from openpyxl.utils import get_column_letter

    def cell(value: Any) -> Any:
        if _fits_excel(value):
            return value
        text = WriteOnlyCell(sheet, NOT_XML.sub("\N{REPLACEMENT CHARACTER}", _text(value)))
        text.data_type = "s"  # openpyxl takes text that starts with = for a formula.
        return text

    workbook = Workbook(write_only=True)
    sheet = workbook.create_sheet()
    sheet.freeze_panes = "A2"
    for number, name in enumerate(header, 1):  # Too narrow a column shows a date as ####.
        sheet.column_dimensions[get_column_letter(number)].width = max(12, len(name) + 2)
    for line in chain([header], lines):
        sheet.append(list(map(cell, line)))
    workbook.save(file)


WRITERS = {".csv": write_csv, ".jsonl": write_jsonl, ".xlsx": write_xlsx}


def _fits_excel(value: Any) -> bool:
    if isinstance(value, date):
        return value >= EXCEL_FIRST_DATE
    if isinstance(value, int | Decimal):
        return len(Decimal(value).as_tuple().digits) <= EXCEL_DIGITS
    return value is None or isinstance(value, float)


def _text(value: Any) -> str:
    if isinstance(value, Decimal):
        return f"{value:f}"
    return "" if value is None else str(value) if isinstance(value, str | date) else _json(value)


def _json(value: Any) -> str:
    return json.dumps(
        value, ensure_ascii=False, default=lambda each: str(each) if isinstance(each, date) else float(each)
    )
