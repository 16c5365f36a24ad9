"""Lets a Hugging Face id stand for a model: it is exported once, into the user's cache."""

import re
import shutil
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from filelock import FileLock
from platformdirs import user_cache_path

from monet_ov.errors import reported_as
from monet_ov.manifest import MANIFEST
from monet_ov.notices import notice

HUB_ID = re.compile(r"\w[\w.-]*/\w[\w.-]*")


@dataclass(frozen=True, kw_only=True)
class CacheEntry:
    kind: Literal["export", "compiled graphs"]
    name: str
    size: int  # in bytes


def cache_folder() -> Path:
    return user_cache_path("monet-ov", appauthor=False)


def resolve(model: str | Path) -> Path:
    """The exported folder that `model` names. A path that exists beats an id of the same spelling."""
    path = Path(model).expanduser()
    hub_id = path.as_posix()
    if path.exists() or not HUB_ID.fullmatch(hub_id) or str(model).startswith("."):
        return path
    folder = cache_folder() / "exports" / hub_id.replace("/", "--")
    if (folder / MANIFEST).exists():
        return folder
    if path.parent.is_dir():  # A mistyped folder, such as exports/monte.
        return path
    from monet_ov.exporter.pipeline import export

    with reported_as(f"Cannot write to the cache, {cache_folder()}", OSError):
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.with_name(f".{folder.name}.lock")):  # Another process may be making it.
            if not (folder / MANIFEST).exists():
                notice(f"Exporting {hub_id} to {folder}. This happens once.")
                export(hub_id, folder)
    return folder


def cache_entries() -> list[CacheEntry]:
    exports = sorted(manifest.parent for manifest in cache_folder().glob(f"exports/*/{MANIFEST}"))
    entries = [CacheEntry(kind="export", name=each.name.replace("--", "/"), size=_size(each)) for each in exports]
    if compiled := sum(_size(each) for each in cache_folder().glob("*") if each.name != "exports"):
        entries.append(CacheEntry(kind="compiled graphs", name="", size=compiled))
    return entries


def clear_cache() -> None:
    with reported_as(f"Cannot clear {cache_folder()}", OSError, fix="Close the programs that use a cached model."):
        for each in cache_folder().glob("*"):  # The folder itself may be a link to another disk.
            if each.is_dir() and not each.is_symlink():
                shutil.rmtree(each)
            else:
                each.unlink()


def _size(path: Path) -> int:
    return sum(file.stat().st_size for file in [path, *path.rglob("*")] if file.is_file())
