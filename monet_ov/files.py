"""Writes a file so that it appears whole or not at all."""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from monet_ov.errors import MonetError, reported_as


def real_path(path: str | Path) -> Path:
    """As `Path.resolve`, whose error for a circle of links depends on Python's version."""
    target = Path(os.path.realpath(path))
    if target.is_symlink():
        raise MonetError(f"{path} is a link that leads back to itself. Remove it, or point it at a file.")
    return target


@contextmanager
def replacing(path: str | Path) -> Iterator[Path]:
    """Yield a name beside `path`, with its suffix. What the block writes there takes the place of `path`."""
    target = real_path(path)  # A link keeps pointing at the file.
    draft = target.with_name(f".{secrets.token_hex(4)}.partial{target.suffix}")
    with reported_as(f"Cannot write {path}", OSError):
        try:
            yield draft
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
