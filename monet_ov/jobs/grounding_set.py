"""Asks a screen agent for each target of a ScreenSpot-style set, and grades by point-in-box."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any

from monet_ov import Model, Reply
from monet_ov.errors import MonetError, notice
from monet_ov.inputs.batch_rows import Job, Row, Source, digest_of
from monet_ov.jobs.targets import Target, read_targets
from monet_ov.jobs.worker import Worker, generate
from monet_ov.manifest import read_manifest
from monet_ov.options import PRESETS, PROMPTS

PLAIN_SYSTEM = "You are a helpful assistant."  # what Qwen's templates say by themselves
# Their authors' grounding prompt is the agent's first step.
ASKED_AS_AGENTS = {"computer-use", "evocua", "fara"}


class GroundingSet:
    def __init__(self, source: Source, worker: Worker, limit: int | None, images: Path | None) -> None:
        self._targets = list(islice(read_targets(source, images), limit))
        if not self._targets:
            raise MonetError(f"{source} has no targets. A grounding set is a JSON file, or a folder of them.")
        _check_boxes(self._targets)
        self.by_id = {target.id: target for target in self._targets}
        self.worker = replace(worker, options=_authors_options(worker), ask=_point_at)

    def jobs(self) -> Iterator[Job]:
        for each in self._targets:
            yield Job(
                id=each.id,
                digest=digest_of([each.instruction, each.file_name]),
                request={"instruction": each.instruction, "screenshot": str(each.screenshot)},
                files=[str(each.screenshot)],
            )

    def graded(self, row: Row) -> Row:
        target = self.by_id[row["id"]]
        point = _point_of(row)
        left, top, right, bottom = target.box
        return row | {
            "instruction": target.instruction,
            "category": target.category,
            "expected": list(target.box),
            "predicted": point,
            "correct": point is not None and left <= point[0] <= right and top <= point[1] <= bottom,
        }


def _check_boxes(targets: list[Target]) -> None:
    """A few bad boxes are the set's own slips. Many mean that it is in another form than its keys say."""
    if off_screen := [target.id for target in targets if not target.is_on_screen]:
        problem = (
            f"{len(off_screen)} of {len(targets)} boxes are off the screen or inverted, as that of {off_screen[0]}."
        )
        if len(off_screen) > 0.02 * len(targets):
            raise MonetError(
                f"{problem} A bbox is [left, top, width, height], or beside img_size [left, top, right, bottom]."
            )
        notice(problem)


def _authors_options(worker: Worker) -> dict[str, Any]:
    """The model's preset, and its full resolution in place of our default cap."""
    manifest = read_manifest(worker.folder)
    options = dict(worker.options)
    if manifest.family.acts:
        options.setdefault("preset", "opencua-grounding")
    elif "system" not in options:
        options.setdefault("preset", "computer-use")
    preset = options.get("preset", "")
    if "max_pixels" not in PRESETS.get(preset, {}):
        options.setdefault("max_pixels", manifest.vision.get("max_pixels"))
    if "grounding" in PROMPTS.get(preset, {}):
        options.setdefault("system", PLAIN_SYSTEM)
    return options


def _point_at(model: Model, instruction: str, screenshot: str, cancel: Any, **options: Any) -> Reply:
    preset = options.get("preset", "")
    if preset in ASKED_AS_AGENTS:
        return model.agent(instruction, **options).step(screenshot, cancel=cancel)
    wording = PROMPTS.get(preset, {}).get("grounding", "{instruction}")
    return generate(
        model, prompt=wording.format(instruction=instruction), images=[screenshot], cancel=cancel, **options
    )


def _point_of(row: Row) -> list[float] | None:
    """The reply's first click; failing that its first point, or the centre of its first box."""
    arguments = [action["args"] for action in row.get("actions", [])]
    clicks = [[args["x"], args["y"]] for args in arguments if "x" in args and "y" in args]
    points = [point["xy"] for point in row.get("points", [])]
    boxes = [box["xyxy"] for box in row.get("boxes", [])]
    centres = [[(left + right) / 2, (top + bottom) / 2] for left, top, right, bottom in boxes]
    return next(iter([*clicks, *points, *centres]), None)
