"""Lays out `extract`'s replies as a table, and keeps its file up to date."""

import operator
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from io import BytesIO
from pathlib import Path
from typing import Any

from monet_ov.errors import MonetError, reported_as
from monet_ov.inputs.batch_rows import Row
from monet_ov.jobs.fields import Field, pointer_step, texts_of
from monet_ov.jobs.owned_file import OwnedFile
from monet_ov.jobs.printed import Conventions, Locale
from monet_ov.jobs.table_formats import WRITERS
from monet_ov.migrations import format_2_table

NO_VALUE = {"", "-", "n/a", "none", "null"}  # what a model writes for a field that the document lacks
BOUNDS = {
    "minimum": operator.ge,
    "maximum": operator.le,
    "exclusiveMinimum": operator.gt,
    "exclusiveMaximum": operator.lt,
}


class Table:
    def __init__(self, path: Path, fields: list[Field], rows: str | None = None, locale: Locale | None = None) -> None:
        """`rows` names the list whose items each get a row."""
        self._suffix = path.suffix.lower()
        if self._suffix not in WRITERS:
            raise MonetError(f"The output's name must end in {', '.join(WRITERS)}, and {path} does not.")
        lists = {".".join(field.path): field for field in fields if field.items}
        if rows is not None and rows not in lists:
            known = f"Give one of {', '.join(lists)}." if lists else 'Write one as in --fields "items[name, price]".'
            raise MonetError(f"--rows takes a field that is a list, and {rows!r:.40} is none. {known}")
        self._file = OwnedFile(path, path.with_name(f".{path.name}.sha256"))
        self._fields = fields
        self._list = lists.get(rows or "")
        self._locale = locale
        self._header = [name for name, _ in self._line({}, _Parsed({}, {}), index=0)]
        if repeated := [name for name, count in Counter(self._header).items() if count > 1]:
            raise MonetError(f"The schema would give two columns named {repeated[0]}. Rename one of the fields.")

    def check_unedited(self, rows: Iterable[Row]) -> None:
        """A table that was copied without its digest is known by its content."""
        if self._file.is_edited() and self._suffix != ".xlsx":
            with reported_as(f"Cannot read {self._file.path}", OSError):
                content = self._file.path.read_bytes()
            expected = BytesIO()
            WRITERS[self._suffix](expected, self._header, self._lines(rows))
            versions = [expected.getvalue(), format_2_table(rows, self._fields, self._suffix)]
            if not content or any(_has_same_lines(content, version) for version in versions):
                self._file.adopt()
        self._file.check_unedited()

    def write(self, rows: Iterable[Row]) -> None:
        with self._file.replacing() as draft, draft.open("wb") as file:
            WRITERS[self._suffix](file, self._header, self._lines(rows))

    def outcomes(self, row: Row) -> Iterator[Row]:
        """The reply once for each of its rows in the table, with a `flaw` where a value could not be parsed."""
        return (row | {"flaw": error} if error and "error" not in row else row for *_, error in self._lines([row]))

    def _lines(self, rows: Iterable[Row]) -> Iterator[list[Any]]:
        for row in rows:
            parsed = _Parsed.of(self._fields, row.get("data"), self._locale)
            items = self._list.value(row.get("data")) if self._list else None
            for index in range(len(items or [None])):
                yield [value for _, value in self._line(row, parsed, index)]

    def _line(self, row: Row, parsed: "_Parsed", index: int) -> Iterator[tuple[str, Any]]:
        """The columns' names and values, for item `index` of the list."""
        yield from [("file", row.get("file")), ("page", row.get("page"))]
        problems = []
        for name, field, data, base in self._places(row.get("data"), index):
            confidence = field.confidence(row.get("confidence") or {}, base)
            yield name, parsed.replaced(field.value(data), base + field.pointer)
            if field.holds_parsed:
                yield f"{name}.printed", field.value(data)
            yield f"{name}.confidence", None if confidence is None else float(f"{confidence:.4g}")
            problems += [f"{name}: {problem}." for problem in parsed.problems_in(base + field.pointer)]
        yield "error", row.get("error") or " ".join(problems) or None

    def _places(self, data: Any, index: int) -> Iterator[tuple[str, Field, Any, str]]:
        """For each field in a row: its column, itself, and the data that it is in with the pointer to that."""
        for field in self._fields:
            if field is not self._list:
                yield field.column, field, data, ""
                continue
            item = (field.value(data) or [None])[index]
            for inner in field.items:
                yield ".".join([field.column, *inner.path]), inner, item, f"{field.pointer}/{index}"


@dataclass(frozen=True)
class _Parsed:
    """One reply's dates and numbers, by JSON pointer."""

    values: dict[str, Any]
    problems: dict[str, str]

    @classmethod
    def of(cls, fields: Sequence[Field], data: Any, locale: Locale | None) -> "_Parsed":
        printed = [(field, pointer, text) for field, pointer, text in texts_of(fields, data) if field.is_parsed]
        conventions = Conventions([(str(field.kind), text) for field, _, text in printed], locale)
        parsed = cls({pointer: None for _, pointer, _ in printed}, {})
        for field, pointer, text in printed:
            try:
                if text.strip().lower() not in NO_VALUE:
                    parsed.values[pointer] = _fitted(conventions.parse(str(field.kind), text), field)
            except ValueError as error:
                parsed.problems[pointer] = str(error)
        return parsed

    def replaced(self, value: Any, pointer: str) -> Any:
        """`value`, which is at `pointer`, with what was parsed in place of what was printed."""
        if isinstance(value, list):
            return [self.replaced(item, f"{pointer}/{index}") for index, item in enumerate(value)]
        if isinstance(value, dict):
            return {key: self.replaced(item, pointer + pointer_step(key)) for key, item in value.items()}
        return self.values.get(pointer, value)

    def problems_in(self, pointer: str) -> list[str]:
        return [problem for key, problem in self.problems.items() if f"{key}/".startswith(f"{pointer}/")]


def _fitted(value: Any, field: Field) -> Any:
    if not isinstance(value, Decimal):
        return value
    for keyword, holds in BOUNDS.items():
        if type(bound := field.schema.get(keyword)) in (int, float) and not holds(value, Decimal(str(bound))):
            raise ValueError(f"{value} is past the schema's {keyword}, {bound}")
    return int(value) if field.kind == "integer" else value


def _has_same_lines(content: bytes, expected: bytes) -> bool:
    """The last may be unfinished."""
    *lines, last = content.splitlines()
    *expected_lines, expected_last = expected.splitlines() or [b""]
    return lines == expected_lines and bool(last) and expected_last.startswith(last)
