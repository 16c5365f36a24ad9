"""The prompts that an export is calibrated on: the built-in ones, or the user's."""

import json
from collections.abc import Iterator
from importlib.resources import files
from itertools import islice
from pathlib import Path
from typing import Any

from monet_ov.errors import MonetError, reported_as
from monet_ov.exporter.quantization import pictures
from monet_ov.inputs.batch_rows import InputFile, read_jobs
from monet_ov.inputs.messages import read_turns
from monet_ov.inputs.processor import Processor
from monet_ov.inputs.prompt import DecoderInput, build_input
from monet_ov.inputs.template import ChatTemplate
from monet_ov.manifest import Manifest
from monet_ov.notices import notice
from monet_ov.options import resolve_options

MAX_ROWS = 64
MAX_ROW_TOKENS = 4096
IMAGE_PIXELS = 448 * 448  # unless a row sets max_pixels
HELD_OUT_EVERY = 4


def calibration_rows(
    path: Path | None, template: ChatTemplate, manifest: Manifest, processor: Processor
) -> tuple[list[DecoderInput], list[DecoderInput]]:
    """Those to calibrate on, and those that are held out to check the result."""
    defaults = {"max_pixels": min(IMAGE_PIXELS, processor.max_pixels)}
    # Calibration makes its own rotary tables, so a short context is no bound here.
    manifest = manifest.model_copy(update={"context_length": MAX_ROW_TOKENS})
    rows = []
    for name, request in _users(path) if path else _built_in():
        with reported_as(f"Cannot calibrate on {name}", MonetError):
            reply = request.pop("reply", "")
            turns = read_turns(request.pop("prompt"), request.pop("images", None), request.pop("videos", None))
            row = build_input(turns, template, manifest, processor, resolve_options(request, defaults), MAX_ROW_TOKENS)
        if any(visual.features is not None for visual in row.visuals):
            raise MonetError(f"Cannot calibrate on {name}: it has saved features, and the tower needs the picture.")
        for token in template.encode(reply):
            row.append(token)
        rows.append(row)
    if len(rows) < 2:
        raise MonetError(f"{path} needs at least two rows, since one is held out to check the calibration.")
    if not any(row.visuals for row in rows):
        raise MonetError(f"{path} has no picture, so it cannot calibrate the vision tower. Add rows with images.")
    rows.sort(key=lambda row: not row.visuals)  # So both sets get pictures, where there are two.
    held_out = rows[1::HELD_OUT_EVERY]
    del rows[1::HELD_OUT_EVERY]
    return rows, held_out


def _built_in() -> Iterator[tuple[str, dict[str, Any]]]:
    for row in json.loads((files(__package__) / "rows.json").read_bytes()):
        if name := row.pop("picture", None):
            row["images"] = [getattr(pictures, name)()]
        yield "the built-in rows", row


def _users(path: Path) -> Iterator[tuple[str, dict[str, Any]]]:
    jobs = list(islice(read_jobs(InputFile.of(path)), MAX_ROWS + 1))
    if len(jobs) > MAX_ROWS:
        notice(f"Calibrating on the first {MAX_ROWS} rows of {path}.")
    for job in jobs[:MAX_ROWS]:
        if job.error:
            raise MonetError(f"Cannot calibrate on {path}: {job.error}")
        yield f"row {job.id} of {path}", job.options | job.request
