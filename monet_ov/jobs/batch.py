"""JSON Lines in, JSON Lines out."""

import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, fields
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

from monet_ov.errors import MonetError, needs_install, reported_as
from monet_ov.jobs.runner import Job, Worker, key_of, open_text, run_jobs
from monet_ov.media import rewrite_media
from monet_ov.options import Options

MEDIA_KEYS = {"images": "images", "image": "images", "videos": "videos", "video": "videos"}
OPTION_KEYS = {option.name for option in fields(Options)}


@dataclass(frozen=True)
class Summary:
    rows: int
    failed: int
    cut_off: int


def run_batch(worker: Worker, source: Path, output: Path, limit: int | None, ray: str | None, workers: int) -> Summary:
    if source.resolve() == output.resolve():
        raise MonetError(f"{output} is the input file. Choose another name for the output.")
    ids = [job.id for job in islice(read_jobs(source), limit)]
    if repeated := [key for key, count in Counter(map(key_of, ids)).items() if count > 1]:
        raise MonetError(f"{source} has a duplicate id, {repeated[0]}. Give each row its own: resuming goes by id.")
    answer = worker.load()  # Even for Ray: a bad folder or option fails here, plainly.
    answer_all: Any = partial(map, answer)
    if ray:
        with needs_install("--ray", "ray"):
            from monet_ov.jobs.ray_batch import answer_on_ray
        answer_all = partial(answer_on_ray, worker, ray, workers)
    rows = run_jobs(ids, islice(read_jobs(source), limit), answer_all, output)
    endings = Counter(row.get("finish_reason", "error") for row in rows)
    return Summary(endings.total(), endings["error"], endings["length"])


def read_jobs(path: Path) -> Iterator[Job]:
    with open_text(path) as file:
        for number, line in enumerate(file, 1):
            if line.strip():
                yield _read_job(line, number, path.absolute().parent)


def _read_job(line: str, number: int, folder: Path) -> Job:
    row_id: Any = f"line {number}"
    try:
        with reported_as(
            f"Line {number} is not a JSON object", ValueError, TypeError, RecursionError, fix="Put one on each line."
        ):
            row = {key.strip().lower(): value for key, value in {**json.loads(line)}.items() if value is not None}
        row_id = row.get("id", row_id)
        if ("prompt" in row) == ("messages" in row):
            raise MonetError(f"Line {number} needs either a prompt or messages.")
        beside = partial(_beside, folder)
        request = {key: row[key] for key in row.keys() & OPTION_KEYS}
        request["prompt"] = rewrite_media(row.get("prompt", row.get("messages")), beside)
        for key in sorted(row.keys() & MEDIA_KEYS):
            request.setdefault(MEDIA_KEYS[key], []).extend(
                beside(row[key] if isinstance(row[key], list) else [row[key]])
            )
    except MonetError as error:
        return Job(row_id, error=str(error))
    return Job(row_id, request)


def _beside(folder: Path, source: Any) -> Any:
    """Paths are relative to the input file."""
    if isinstance(source, list):
        return [_beside(folder, each) for each in source]
    is_relative = isinstance(source, str) and "://" not in source and not source.lower().startswith(("data:", "~/"))
    return str(folder / source) if is_relative else source
