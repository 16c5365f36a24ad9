"""JSON Lines in, JSON Lines out."""

from functools import partial
from itertools import islice
from pathlib import Path

from monet_ov.errors import MonetError, needs_install
from monet_ov.files import real_path
from monet_ov.inputs.batch_rows import read_jobs, rereadable
from monet_ov.jobs.results import Results, locked
from monet_ov.jobs.runner import AnswerAll, Run, Summary
from monet_ov.jobs.worker import Worker


def run_batch(
    worker: Worker,
    rows: Path,
    output: Path,
    *,
    limit: int | None = None,
    retry_failed: bool = False,
    ray: str | None = None,
    workers: int = 1,
) -> Summary:
    if real_path(rows) == real_path(output):
        raise MonetError(f"{output} is the input file. Choose another name for the output.")
    answer_all: AnswerAll | None = None
    if ray:
        with needs_install("--ray", "ray"):
            from monet_ov.jobs.ray import answer_on_ray
        answer_all = partial(answer_on_ray, worker, ray, workers)
    with locked(output), rereadable(rows) as source:
        run = Run(worker, lambda: islice(read_jobs(source), limit), Results(output), retry_failed)
        run.complete(answer_all=answer_all)
        return Summary.of(run.rows())
