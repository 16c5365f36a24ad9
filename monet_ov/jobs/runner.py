"""Runs rows through a model into a JSON Lines file, so that a stopped job loses and repeats none."""

import json
import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TextIO

from tqdm import tqdm

import monet_ov
from monet_ov.errors import MonetError, notice, reported_as

Row = dict[str, Any]


@dataclass(frozen=True)
class Job:
    id: Any
    request: dict[str, Any] = field(default_factory=dict)  # keywords of `generate`
    error: str | None = None  # why the row could not be read


@dataclass(frozen=True)
class Worker:
    """What it takes to answer jobs, in a form that can be sent to another process."""

    folder: Path
    device: str
    exact: bool
    options: dict[str, Any]

    def load(self) -> Callable[[Job], Row]:
        model = monet_ov.load(self.folder, self.device, exact=self.exact)
        model.stream("", **self.options)  # Bad options fail the job now, not every row later.

        def answer(job: Job) -> Row:
            if job.error:
                return {"id": job.id, "error": job.error}
            try:
                return {"id": job.id, **model.generate(**self.options | job.request).to_dict()}
            except MonetError as error:
                return {"id": job.id, "error": str(error)}

        return answer


@contextmanager
def open_text(path: Path) -> Iterator[TextIO]:
    with (
        reported_as(f"Cannot read {path}", OSError),
        reported_as(f"{path} is not UTF-8", UnicodeError, fix="Save it as UTF-8."),
        path.open(encoding="utf-8-sig") as file,
    ):
        yield file


def key_of(row_id: Any) -> str:
    return json.dumps(row_id, sort_keys=True)


def run_jobs(
    ids: Sequence[Any], jobs: Iterable[Job], answer_all: Callable[[Iterator[Job]], Iterable[Row]], output: Path
) -> Iterator[Row]:
    """Append a row for each job that `output` lacks, then yield its rows for `ids`, which are those of `jobs`."""
    wanted = {key_of(row_id) for row_id in ids}
    done = {key_of(row["id"]) for row in read_rows(output)} & wanted
    if done:
        notice(f"{output} already holds {len(done)} of these rows, which are kept as they are.")
    pending = (job for job in jobs if key_of(job.id) not in done)
    if done != wanted or not output.exists():
        with reported_as(f"Cannot write {output}", OSError), output.open("ab") as file:
            for row in tqdm(answer_all(pending), total=len(wanted), initial=len(done), unit="row"):
                if key_of(row["id"]) not in done:  # Ray may repeat a row after it loses a worker.
                    done.add(key_of(row["id"]))
                    file.write(json.dumps(row, ensure_ascii=False).encode(errors="backslashreplace") + b"\n")
                    file.flush()
                    os.fsync(file.fileno())
    return (row for row in read_rows(output) if key_of(row["id"]) in wanted)


def read_rows(path: Path) -> Iterator[Row]:
    """Also mends the last line, which a kill may have left unfinished."""
    if not path.exists():
        return
    with reported_as(f"Cannot resume from {path}", OSError), path.open("r+b") as file:
        for number, line in enumerate(file, 1):
            try:
                row = json.loads(line) if line.strip() else None
            except ValueError:
                if not line.endswith(b"\n") and b'{"id": '.startswith(line[:7]):
                    file.truncate(file.tell() - len(line))
                    return
                row = {}
            if row is None:
                continue
            if not (isinstance(row, dict) and "id" in row and row.keys() & {"error", "finish_reason"}):
                raise MonetError(f"Line {number} of {path} is not a result of monet-ov. Choose another output file.")
            if not line.endswith(b"\n"):
                file.write(b"\n")
            yield row
