"""Writes a file so that it appears whole or not at all."""

import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from monet_ov.errors import reported_as


@contextmanager
def replacing(path: str | Path) -> Iterator[Path]:
    """Yield a name beside `path`, with its suffix. What the block writes there takes the place of `path`."""
    target = Path(path).resolve()  # A link keeps pointing at the file.
    draft = target.with_name(f".{secrets.token_hex(4)}.partial{target.suffix}")
    with reported_as(f"Cannot write {path}", OSError):
        try:
            yield draft
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
