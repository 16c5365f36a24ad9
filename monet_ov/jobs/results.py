"""A job's output: JSON Lines that one job at a time appends to, and that a kill cannot spoil."""

import json
import os
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from monet_ov.errors import MonetError, reported_as
from monet_ov.files import replacing
from monet_ov.inputs.batch_rows import Row, key_of

ROW_START = b'{"id": '


def encode_row(row: Row) -> bytes:
    return json.dumps(row, ensure_ascii=False).encode(errors="backslashreplace") + b"\n"


@contextmanager
def locked(output: Path) -> Iterator[None]:
    """The system drops the lock when its process ends, however it ends."""
    if output.as_posix() == "-" or (output.exists() and not output.is_file()):
        raise MonetError(f"The output must be a file, so that the job can resume from it, and {output} is not one.")
    target = output.resolve()
    if not target.parent.is_dir():
        raise MonetError(f"Cannot write {output}: there is no folder {output.parent}.")
    lock = FileLock(target.with_name(f".{target.name}.lock"), blocking=False)
    with reported_as(f"Cannot write {output}", OSError):
        try:
            lock.acquire()
        except Timeout:
            raise MonetError(f"Another job is writing to {output}. Wait for it, or choose another output.") from None
    try:
        yield
    finally:
        with suppress(OSError):  # Windows does not remove an open file; there, releasing does.
            Path(lock.lock_file).unlink()
        lock.release()


class Results:
    def __init__(self, path: Path, shown_as: Path | None = None) -> None:
        self.path = path
        self._name = shown_as or path

    def __str__(self) -> str:
        return str(self._name)

    def __iter__(self) -> Iterator[Row]:
        return (row for _, row in self._scan())

    def append(self, row: Row) -> None:
        with reported_as(f"Cannot write {self.path}", OSError), self.path.open("ab") as file:
            file.write(encode_row(row))
            file.flush()
            os.fsync(file.fileno())

    def create(self) -> None:
        if not self.path.exists():
            with reported_as(f"Cannot write {self.path}", OSError):
                self.path.touch()

    def drop(self, keys: Collection[str]) -> None:
        if keys:
            self._rewrite([offset for offset, row in self._scan() if key_of(row["id"]) not in keys])

    def sort(self, keys: Sequence[str]) -> None:
        """Put the rows of `keys` in that order. Other rows stay where they are."""
        ranks = {key: rank for rank, key in enumerate(keys)}
        lines = [(ranks.get(key_of(row["id"])), offset) for offset, row in self._scan()]
        in_order = iter(sorted(line for line in lines if line[0] is not None))
        offsets = [offset if rank is None else next(in_order)[1] for rank, offset in lines]
        if offsets != sorted(offsets):
            self._rewrite(offsets)

    def _rewrite(self, offsets: Sequence[int]) -> None:
        with replacing(self.path) as draft, self.path.open("rb") as old, draft.open("wb") as new:
            for offset in offsets:
                old.seek(offset)
                new.write(old.readline().decode("utf-8-sig").encode())
            new.flush()
            os.fsync(new.fileno())

    def _scan(self) -> Iterator[tuple[int, Row]]:
        """Each row with its offset. Also mends the last line, which a kill may have left unfinished."""
        if not self.path.exists():
            return
        with reported_as(f"Cannot resume from {self.path}", OSError), self.path.open("r+b") as file:
            for number, line in enumerate(file, 1):
                offset = file.tell() - len(line)
                try:
                    text = line.decode("utf-8-sig")
                    if not text.strip():
                        continue
                    row = json.loads(text)
                except (ValueError, RecursionError):
                    if not line.endswith(b"\n") and ROW_START.startswith(line[: len(ROW_START)]):
                        file.truncate(offset)
                        return
                    row = None
                if not (isinstance(row, dict) and "id" in row and row.keys() & {"error", "finish_reason"}):
                    raise MonetError(
                        f"Line {number} of {self.path} is not a result of monet-ov. Choose another output file."
                    )
                if not line.endswith(b"\n"):
                    file.write(b"\n")
                yield offset, row
