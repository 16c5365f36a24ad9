"""Reads a multiple-choice set in VLMEvalKit's table form."""

import ast
import csv
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from string import ascii_uppercase

from monet_ov.errors import MonetError, blame

MAX_CELL = 500_000_000  # characters; a cell holds a whole image
SHORTEST_IMAGE = 64  # A shorter image cell is the index of the row that holds the picture.


@dataclass(frozen=True, kw_only=True)
class Question:
    index: str
    text: str
    hint: str
    choices: dict[str, str]  # by letter
    answer: str
    category: str
    images: list[str]  # data URLs or paths

    @property
    def prompt(self) -> str:
        """VLMEvalKit's wording, from its image_mcq.py."""
        hint = f"Hint: {self.hint}\n" if self.hint else ""
        choices = "".join(f"{letter}. {choice}\n" for letter, choice in self.choices.items())
        return f"{hint}Question: {self.text}\nOptions:\n{choices}Please select the correct answer from the options above. \n"


def read_questions(path: Path) -> Iterator[Question]:
    """Only pictures that several rows share are held in memory."""
    shared = {row["image"] for row in _rows(path) if 0 < len(row["image"]) <= SHORTEST_IMAGE}
    pictures = {row["index"]: row["image"] for row in _rows(path) if row["index"] in shared} if shared else {}
    for row in _rows(path):
        cell = pictures.get(row["image"], row["image"])
        with blame(f"Row {row['index']} of {path} has a malformed list of images", ValueError, SyntaxError):
            images = [f"data:image;base64,{each}" for each in _listed(cell)]
            images = images or [str(path.parent / each) for each in _listed(row.get("image_path", ""))]
        yield Question(
            index=row["index"],
            text=row["question"],
            hint=row.get("hint", ""),
            choices={letter: row[letter.lower()] for letter in ascii_uppercase if row.get(letter.lower())},
            answer=row["answer"],
            category=row.get("category") or "none",
            images=images,
        )


def _listed(cell: str) -> list[str]:
    return list(ast.literal_eval(cell)) if cell.startswith("[") else [cell] * bool(cell)


def _rows(path: Path) -> Iterator[dict[str, str]]:
    csv.field_size_limit(MAX_CELL)
    with (
        blame(f"Cannot read {path}", OSError, csv.Error),
        blame(f"{path} is not UTF-8", UnicodeError, fix="Save it as UTF-8."),
        path.open(encoding="utf-8-sig") as file,
    ):
        lines = filter(str.strip, file)
        heading = next(lines, "")
        delimiter = max("\t,;", key=heading.count)
        names = [
            name.strip().lower()
            for name in next(csv.reader([heading], delimiter=delimiter, skipinitialspace=True), [])
        ]
        missing = [name for name in ("question", "a", "b", "answer") if name not in names]
        if missing or not {"image", "image_path"} & {*names}:
            raise MonetError(
                f"{path} lacks the column {(missing or ['image'])[0]}. "
                "Its first line must name question, the choices A, B and so on, answer and image."
            )
        if repeated := [name for name in names if name and names.count(name) > 1]:
            raise MonetError(f"{path} has two columns named {repeated[0]}. Remove one.")
        table = csv.reader(file, delimiter=delimiter, skipinitialspace=True)
        for number, cells in enumerate(cells for cells in table if any(map(str.strip, cells))):
            if any(map(str.strip, cells[len(names) :])):
                raise MonetError(
                    f"Line {table.line_num + 1} of {path} has more cells than there are columns. Check its quotes."
                )
            row = dict.fromkeys(["image", *names], "") | dict(zip(names, map(str.strip, cells), strict=False))
            yield row | {"index": row.get("index") or str(number)}
