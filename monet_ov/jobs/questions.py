"""Reads a multiple-choice set in VLMEvalKit's table form."""

import ast
import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from string import ascii_uppercase

from monet_ov.errors import MonetError, reported_as
from monet_ov.inputs.batch_rows import Source
from monet_ov.options import PROMPTS

MAX_CELL = 500_000_000  # characters; a cell holds a whole image
MAX_TITLE_LINES = 100
HEADER = re.compile(r'(?i)(?:^|[\t,;])[ "]*+question[ "]*+(?:[\t,;]|$)')
SHORTEST_IMAGE = 64  # A shorter image cell is the index of the row that holds the picture.


@dataclass(frozen=True, kw_only=True)
class Question:
    index: str
    text: str
    hint: str
    choices: dict[str, str]  # by letter
    answer: str
    category: str
    images: list[str]  # data URLs
    image_paths: list[str]  # if there are none of those

    def prompt(self, ask_for_box: bool) -> str:
        hint = f"Hint: {self.hint}\n" if self.hint else ""
        choices = "Options:\n" + "".join(f"{letter}. {choice}\n" for letter, choice in self.choices.items())
        if ask_for_box:
            return f"{hint}{choices}{self.text} Put your final answer in \\boxed{{}}."
        return PROMPTS["multiple-choice"]["question"].format(hint=hint, question=self.text, choices=choices)


def read_questions(source: Source, share_pictures: bool = True) -> Iterator[Question]:
    """Pictures that several rows share cost up to two more passes over the file, and only they are held in memory."""
    pictures = _shared_pictures(source) if share_pictures else {}
    for row in _rows(source):
        cell = pictures.get(row["image"], row["image"])
        subject = f"Row {row['index']} of {source} has a malformed list of images"
        with reported_as(subject, ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            images = [f"data:image;base64,{each}" for each in _listed(cell)]
            image_paths = [] if images else _listed(row.get("image_path", ""))
        yield Question(
            index=row["index"],
            text=row["question"],
            hint=row.get("hint", ""),
            choices={letter: row[letter.lower()] for letter in ascii_uppercase if row.get(letter.lower())},
            answer=row["answer"],
            category=row.get("category") or "none",
            images=images,
            image_paths=image_paths,
        )


def _shared_pictures(source: Source) -> dict[str, str]:
    shared = {row["image"] for row in _rows(source) if 0 < len(row["image"]) <= SHORTEST_IMAGE}
    return {row["index"]: row["image"] for row in _rows(source) if row["index"] in shared} if shared else {}


def _listed(cell: str) -> list[str]:
    return [str(each) for each in ast.literal_eval(cell)] if cell.startswith("[") else [cell] * bool(cell)


def _rows(source: Source) -> Iterator[dict[str, str]]:
    csv.field_size_limit(MAX_CELL)
    with reported_as(f"Cannot read {source}", csv.Error, fix="Check its quotes."), source.open() as file:
        # A spreadsheet may have a title above its header.
        heading = next((line for line in islice(file, MAX_TITLE_LINES) if HEADER.search(line)), "")
        delimiter = max("\t,;", key=heading.count)
        names = [
            "_".join(name.lower().split())
            for name in next(csv.reader([heading], delimiter=delimiter, skipinitialspace=True), [])
        ]
        missing = [name for name in ("question", "a", "b", "answer") if name not in names]
        if missing or not {"image", "image_path"} & {*names}:
            raise MonetError(
                f"{source} lacks the column {(missing or ['image'])[0]}. "
                "Its header must name question, the choices A, B and so on, answer and image."
            )
        if repeated := [name for name in names if name and names.count(name) > 1]:
            raise MonetError(f"{source} has two columns named {repeated[0]}. Remove one.")
        table = csv.reader(file, delimiter=delimiter, skipinitialspace=True, strict=True)
        for number, cells in enumerate(cells for cells in table if any(map(str.strip, cells))):
            if any(map(str.strip, cells[len(names) :])):
                raise MonetError(
                    f"Line {table.line_num} below the header of {source} has more cells than there are columns. "
                    "Check its quotes."
                )
            row = dict.fromkeys(["image", *names], "") | dict(zip(names, map(str.strip, cells), strict=False))
            yield row | {"index": row.get("index") or str(number)}
