"""JSON Lines in, JSON Lines out."""

from collections.abc import Iterator
from functools import partial
from itertools import islice
from pathlib import Path

from monet_ov.errors import MonetError, needs_install
from monet_ov.jobs.batch_rows import read_job
from monet_ov.jobs.job import Job
from monet_ov.jobs.results import Results, locked
from monet_ov.jobs.runner import AnswerAll, Run, Summary
from monet_ov.jobs.sources import Source, rereadable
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
    if rows.resolve() == output.resolve():
        raise MonetError(f"{output} is the input file. Choose another name for the output.")
    answer_all: AnswerAll | None = None
    if ray:
        with needs_install("--ray", "ray"):
            from monet_ov.jobs.ray_batch import answer_on_ray
        answer_all = partial(answer_on_ray, worker, ray, workers)
    with locked(output), rereadable(rows) as source:
        run = Run(worker, lambda: islice(read_jobs(source), limit), Results(output), retry_failed)
        run.complete(answer_all=answer_all)
        return Summary.of(run.rows())


def read_jobs(source: Source) -> Iterator[Job]:
    with source.open() as file:
        for number, line in enumerate(file, 1):
            if line.strip():
                yield read_job(line, number, source.folder)
