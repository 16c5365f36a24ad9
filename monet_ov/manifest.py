"""monet_ov.json, the file that describes an exported folder."""

import hashlib
import json
from pathlib import Path
from typing import Literal

from pydantic import AliasChoices, BaseModel, Field

from monet_ov.errors import MonetError, reported_as
from monet_ov.families import FAMILIES, Family

MANIFEST = "monet_ov.json"
FORMAT_VERSION = 1
TOKENIZER, CHAT_TEMPLATE = "tokenizer.json", "chat_template.jinja"
MASKED = -65504.0  # The lowest finite float16: -inf turns into NaN on the NPU.

WeightFormat = Literal["int8", "int4", "fp16", "fp32"]


class Source(BaseModel, frozen=True):
    """Where the weights came from, for `verify`."""

    checkpoint: str
    subfolder: str | None = None
    revision: str | None = None
    lora: str | None = None


class VisionSettings(BaseModel, frozen=True):
    min_pixels: int
    max_pixels: int
    mean: tuple[float, float, float]
    std: tuple[float, float, float]
    patch_size: int  # pixels per side of a patch
    merge_size: int  # patches per side of a token
    temporal_patch_size: int = Field(validation_alias=AliasChoices("temporal_patch_size", "frames_per_slab"))
    window_size: int | None  # tokens per side of a window; None: the tower has no windows
    head_size: int
    tokens_per_second: float | None  # None: time positions count slabs

    @property
    def token_side(self) -> int:
        return self.patch_size * self.merge_size


class SpecialTokens(BaseModel, frozen=True):
    image: int
    video: int | None
    stop: tuple[int, ...]
    latent: tuple[int, int] | None  # start, end


class StoredFile(BaseModel, frozen=True):
    size: int
    sha256: str

    @classmethod
    def of(cls, path: Path) -> "StoredFile":
        with path.open("rb") as file:
            return cls(size=path.stat().st_size, sha256=hashlib.file_digest(file, "sha256").hexdigest())


class Manifest(BaseModel, frozen=True):
    format_version: int = FORMAT_VERSION
    model_type: str
    layout: Literal["native", "optimum"]
    weight_format: WeightFormat
    source: Source
    hidden_size: int
    vocab_size: int
    context_length: int
    vision: VisionSettings
    tokens: SpecialTokens
    sampling: dict[str, int | float]  # the checkpoint's defaults, by option name
    files: dict[str, StoredFile] = {}

    @property
    def family(self) -> Family:
        return FAMILIES[self.model_type]

    @property
    def tower_fingerprint(self) -> str:
        return self.files["vision.bin"].sha256


def read_manifest(folder: Path) -> Manifest:
    """Describe the export in `folder`, having checked that this release can run it and that it is whole."""
    path, again = folder / MANIFEST, "Copy or export the model again."
    if not path.is_file():
        raise MonetError(_what_it_is(folder))
    with reported_as(f"{path} is damaged", OSError, ValueError, KeyError, TypeError, fix=again):
        content = json.loads(path.read_bytes())
        if content["format_version"] > FORMAT_VERSION or content["model_type"] not in FAMILIES:
            raise MonetError(
                f"{folder} comes from a newer monet-ov: it holds a {content['model_type']} model in format "
                f"version {content['format_version']}, and this release reads up to version {FORMAT_VERSION}. "
                "Upgrade monet-ov."
            )
        manifest = Manifest.model_validate(content)
    if manifest.layout == "optimum":
        raise MonetError(_optimum_advice(folder))
    for name, stored in manifest.files.items():
        with reported_as(f"Cannot read {folder / name}", OSError, fix=again):
            size = (folder / name).stat().st_size
        if size != stored.size:
            raise MonetError(f"{folder / name} is truncated or changed: {size} bytes, not {stored.size}. {again}")
    return manifest


def _optimum_advice(folder: Path) -> str:
    return (
        f"{folder} is in optimum-intel's layout, which only optimum-intel and OpenVINO GenAI run. "
        "Export the original checkpoint with `monet-ov export CHECKPOINT OUTPUT`."
    )


def _what_it_is(folder: Path) -> str:
    if not folder.is_dir():
        return f"There is no folder {folder}. Check the path, or make one with `monet-ov export CHECKPOINT OUTPUT`."
    if any(folder.glob("openvino_*.xml")):
        return _optimum_advice(folder)
    if (folder / "config.json").is_file():
        return f"{folder} is a checkpoint, not an export. Run `monet-ov export {folder} OUTPUT`, then use OUTPUT."
    return f"{folder} is not an export: it has no {MANIFEST}. Make one with `monet-ov export CHECKPOINT OUTPUT`."
