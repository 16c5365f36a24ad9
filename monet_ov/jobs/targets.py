"""Reads a grounding set in the forms of ScreenSpot, its second version and ScreenSpot-Pro."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

from pydantic import AliasChoices, BaseModel, Field, ValidationError

from monet_ov.errors import MonetError, reported_as
from monet_ov.inputs.batch_rows import Source
from monet_ov.inputs.documents import picture_size

# Where the sets are published with their screenshots, seen from the annotations or from the folder above.
IMAGE_FOLDERS = (".", "images", "screenspot_imgs", "screenspotv2_image")
PLATFORMS = {
    **dict.fromkeys(["ios", "android"], "mobile"),
    **dict.fromkeys(["windows", "macos"], "desktop"),
    **dict.fromkeys(["gitlab", "shop", "forum", "tool"], "web"),
}


@dataclass(frozen=True, kw_only=True)
class Target:
    id: str
    instruction: str
    file_name: str
    screenshot: Path
    size: tuple[int, int]
    box: tuple[float, ...]  # left, top, right, bottom, in the screenshot's pixels
    category: str

    @property
    def is_on_screen(self) -> bool:
        left, top, right, bottom = self.box
        centre = (left + right) / 2, (top + bottom) / 2
        return left <= right and top <= bottom and all(0 <= centre[axis] <= self.size[axis] for axis in (0, 1))


_Edge = Annotated[float, Field(gt=-1e6, lt=1e6)]
_Length = Annotated[int, Field(gt=0, lt=10**6)]


class _Record(BaseModel, coerce_numbers_to_str=True, str_strip_whitespace=True):
    instruction: str = Field(min_length=1)
    img_filename: str = Field(validation_alias=AliasChoices("img_filename", "file_name"))
    bbox: tuple[_Edge, _Edge, _Edge, _Edge]
    id: str | None = None
    data_type: str | None = None
    data_source: str | None = None
    # ScreenSpot-Pro's
    img_size: tuple[_Length, _Length] | None = None
    ui_type: str | None = None
    group: str | None = None

    def category(self) -> str:
        source = PLATFORMS.get((self.data_source or "").lower(), self.data_source)
        return "/".join(filter(None, [self.group or source, self.ui_type or self.data_type])) or "none"

    def box(self, size: tuple[int, int]) -> tuple[float, ...]:
        """Pro gives two corners; the others a corner and a size; the hub's copies two corners as fractions."""
        left, top, third, fourth = self.bbox
        if max(self.bbox) <= 1:
            corners, frame = self.bbox, (1, 1)
        elif self.img_size or self.ui_type:
            corners, frame = self.bbox, self.img_size or size
        else:
            corners, frame = (left, top, left + third, top + fourth), size
        return tuple(edge * size[index % 2] / frame[index % 2] for index, edge in enumerate(corners))


def is_grounding_set(source: Source) -> bool:
    if source.path.is_dir() or source.path.suffix.lower() in (".json", ".jsonl"):
        return True
    with source.open() as file:
        return file.read(1000).lstrip().startswith(("[", "{"))


def read_targets(source: Source, images: Path | None) -> Iterator[Target]:
    """From one JSON or JSON Lines file, or from all those of a folder."""
    for file in _annotation_files(source):
        near = [base / name for base in (file.folder, file.folder.parent) for name in IMAGE_FOLDERS]
        for number, item in enumerate(_items(file), 1):
            subject = f"Item {number} of {file}"
            record = _validated(item, subject)
            screenshot = _find(record.img_filename, [images.absolute()] if images else near, subject)
            size = picture_size(screenshot)
            yield Target(
                id=record.id or f"{file.path.stem}/{number}",
                instruction=record.instruction,
                file_name=record.img_filename,
                screenshot=screenshot,
                size=size,
                box=record.box(size),
                category=record.category(),
            )


def _annotation_files(source: Source) -> list[Source]:
    if not source.path.is_dir():
        return [source]
    folder = source.path / "annotations" if (source.path / "annotations").is_dir() else source.path
    return [Source.of(path) for path in sorted(folder.glob("[!.]*.json"))]


def _items(source: Source) -> list[Any]:
    with source.open() as file:
        text = file.read().strip()
    with reported_as(f"{source} is neither a JSON list nor JSON Lines", ValueError, RecursionError):
        if text.startswith("["):
            return list(json.loads(text))
        return [json.loads(line) for line in text.split("\n") if line.strip()]


def _validated(item: Any, subject: str) -> _Record:
    if not isinstance(item, dict):
        raise MonetError(f"{subject} must be an object with an instruction, an img_filename and a bbox.")
    try:
        return _Record.model_validate({key.strip().lower(): value for key, value in item.items()})
    except ValidationError as error:
        problem = error.errors()[0]
        raise MonetError(f"{subject} has no valid {problem['loc'][0]}. {problem['msg']}.") from None


def _find(name: str, folders: list[Path], subject: str) -> Path:
    with reported_as(f"{subject} names a screenshot that cannot be opened", OSError):
        for folder in folders:
            if (folder / name).is_file():
                return folder / name
    raise MonetError(f"{subject} names the screenshot {name:.200}, which is not in {folders[0]}. Pass --images FOLDER.")
