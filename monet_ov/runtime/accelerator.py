"""Keeps the folder of graphs compiled for a GPU or NPU within a budget. OpenVINO itself never deletes one."""

from contextlib import suppress
from pathlib import Path

BUDGET_BYTES = 32_000_000_000  # Each shape holds a copy of the weights: this is four of a 7B model in INT8.


def trim(folder: Path) -> None:
    """Delete the least recently used, but never the latest."""
    with suppress(OSError):  # Another process may be using or trimming the folder; the next compile tries again.
        # OpenVINO names each by its hash. Any other file is the user's.
        files = {path: path.stat() for path in folder.glob("*.blob") if path.stem.isdigit()}
        excess = sum(stat.st_size for stat in files.values()) - BUDGET_BYTES
        oldest_first = sorted(files, key=lambda path: max(files[path].st_atime, files[path].st_mtime))
        for path in oldest_first[:-1]:
            if excess <= 0:
                break
            path.chmod(0o600)  # They are written read-only, and Windows deletes no such file.
            path.unlink()
            excess -= files[path].st_size
