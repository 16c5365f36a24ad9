"""A job's input file. It is read more than once, so a pipe is copied to disk first."""

import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TextIO

from monet_ov.errors import reported_as


@dataclass(frozen=True)
class Source:
    name: str
    path: Path
    folder: Path  # what its paths are relative to

    @classmethod
    def of(cls, file: Path) -> "Source":
        return cls(str(file), file, file.absolute().parent)

    def __str__(self) -> str:
        return self.name

    @contextmanager
    def open(self) -> Iterator[TextIO]:
        with (
            reported_as(f"Cannot read {self}", OSError),
            reported_as(f"{self} is not UTF-8", UnicodeError, fix="Save it as UTF-8."),
            self.path.open(encoding="utf-8-sig") as file,
        ):
            yield file


@contextmanager
def rereadable(path: Path) -> Iterator[Source]:
    """`-` is standard input. Paths in a pipe are relative to the working directory."""
    is_stdin = path.as_posix() in ("-", "/dev/stdin")
    if not is_stdin and not path.is_fifo():
        yield Source.of(path)
        return
    with TemporaryDirectory() as temporary:
        source = Source("Standard input" if is_stdin else str(path), Path(temporary, "input"), Path.cwd())
        with (
            reported_as(f"Cannot read {path}", OSError),
            nullcontext(sys.stdin.buffer) if is_stdin else path.open("rb") as pipe,
            source.path.open("wb") as copy,
        ):
            shutil.copyfileobj(pipe, copy)
        yield source
