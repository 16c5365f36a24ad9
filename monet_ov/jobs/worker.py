"""Answers jobs on threads that share one model, whose scheduler makes a batch of them."""

import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import monet_ov
from monet_ov import Model, Reply
from monet_ov.errors import MonetError, reported_as
from monet_ov.inputs.batch_rows import Job, Row
from monet_ov.jobs.results import save_latents
from monet_ov.options import DEFAULT_PARALLEL

# Rows per thread that may wait for an earlier one. More would keep the threads busier, and lose more to a kill.
LOOK_AHEAD = 4


@dataclass(frozen=True, kw_only=True)
class Worker:
    """What it takes to answer jobs, in a form that can be sent to another process."""

    folder: Path
    device: str = "auto"
    exact: bool = False
    tuning: dict[str, Any] = field(default_factory=dict)  # further keywords of `load`
    parallel: int = DEFAULT_PARALLEL
    options: dict[str, Any] = field(default_factory=dict)
    save_latents: Path | None = None  # a folder to write each row's to
    swap_latents: Path | None = None  # such a folder, from which each row is fed another's
    ask: Callable[..., Reply] = Model.generate  # takes the model, and as keywords a request, its options and `cancel`

    def load(self) -> Model:
        model = monet_ov.load(self.folder, self.device, exact=self.exact, parallel=self.parallel, **self.tuning)
        model.check_options(**self.options)  # Bad options fail the job now, not every row later.
        if self.save_latents:
            with reported_as(f"Cannot make the folder {self.save_latents}", OSError):
                self.save_latents.mkdir(parents=True, exist_ok=True)
        return model

    def answer(self, model: Model, job: Job, cancel: threading.Event | None = None) -> Row:
        if job.error:
            return {"id": job.id, "error": job.error}
        try:
            reply = self.ask(model, **job.request, **(self.options | job.options), cancel=cancel)
            row = {"id": job.id, **reply.to_dict()}
            if self.save_latents:
                row["latents_file"] = save_latents(self.save_latents, job.id, reply.latents)
        except MonetError as error:
            return {"id": job.id, "error": str(error)}
        except Exception as error:  # Such a row would otherwise end the job again at each resume.
            return {"id": job.id, "error": f"Unexpected {type(error).__name__}: {error!s:.300}"}
        return row

    def answer_all(self, model: Model, jobs: Iterable[Job]) -> Generator[Row, None, None]:
        """Yield a row for each job, in order. Closing the generator cancels the rest."""
        pool = ThreadPoolExecutor(self.parallel)
        cancel = threading.Event()
        started: deque[Future[Row]] = deque()
        try:
            for job in jobs:
                started.append(pool.submit(self.answer, model, job, cancel))
                while started and (started[0].done() or len(started) > (self.parallel - 1) * LOOK_AHEAD):
                    yield started.popleft().result()
            while started:
                yield started.popleft().result()
        finally:
            cancel.set()
            pool.shutdown(cancel_futures=True)
