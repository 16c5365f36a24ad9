"""Writes `extract`'s table, as CSV that Excel opens rightly or as JSON Lines."""

import codecs
import csv
import io
import json
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from monet_ov.errors import MonetError, reported_as
from monet_ov.files import replacing
from monet_ov.inputs.batch_rows import Row
from monet_ov.jobs.fields import Field
from monet_ov.jobs.results import encode_row

# What a spreadsheet would run, in full-width forms too. A negative number is no formula.
FORMULA = re.compile(r"(?!-[\d.,]+\Z)(?:[\t\r\n]|\s*[-=+@\uff0d\uff1d\uff0b\uff20])")


class Table:
    def __init__(self, path: Path, fields: list[Field]) -> None:
        if path.suffix.lower() not in (".csv", ".jsonl"):
            raise MonetError(f"The output's name must end in .csv or .jsonl, and {path} does not.")
        self._path = path
        self._fields = fields
        self._is_csv = path.suffix.lower() == ".csv"
        # Without a byte-order mark, Excel reads a legacy code page.
        self._header = codecs.BOM_UTF8 + _csv_line(self._cells({})) if self._is_csv else b""

    def check_unedited(self, rows: Iterable[Row]) -> None:
        """The table is about to be written afresh from `rows`, so it must hold nothing else."""
        if not self._path.exists():
            return
        known = {b"", *self._header.splitlines(), *(line for row in rows for line in self._line(row).splitlines())}
        with reported_as(f"Cannot read {self._path}", OSError):
            *lines, last = self._path.read_bytes().splitlines() or [b""]
        # A kill may have left the last line unfinished.
        if not known.issuperset(lines) or not any(line.startswith(last) for line in known):
            raise MonetError(
                f"{self._path} was edited, or does not come from this job, and would be overwritten. "
                "Move it away, or choose another --output."
            )

    def write(self, rows: Iterable[Row]) -> None:
        with replacing(self._path) as draft, draft.open("wb") as file:
            file.write(self._header)
            file.writelines(map(self._line, rows))

    def append(self, row: Row) -> None:
        with reported_as(f"Cannot write {self._path}", OSError), self._path.open("ab") as file:
            file.write(self._line(row))

    def _line(self, row: Row) -> bytes:
        cells = self._cells(row)
        return _csv_line(cells.values()) if self._is_csv else encode_row(cells)

    def _cells(self, row: Row) -> dict[str, Any]:
        cells = {"file": row.get("file"), "page": row.get("page")}
        for field in self._fields:
            confidence = field.confidence(row.get("confidence") or {})
            cells[field.column] = field.value(row.get("data"))
            cells[f"{field.column}.confidence"] = None if confidence is None else float(f"{confidence:.4g}")
        return cells | {"error": row.get("error")}


def _csv_line(values: Iterable[Any]) -> bytes:
    line = io.StringIO()
    csv.writer(line).writerow(map(_csv_cell, values))
    return line.getvalue().encode(errors="backslashreplace")


def _csv_cell(value: Any) -> str:
    if isinstance(value, str):
        return f"'{value}" if FORMULA.match(value) else value
    return "" if value is None else json.dumps(value, ensure_ascii=False)
