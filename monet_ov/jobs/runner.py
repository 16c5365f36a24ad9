"""Runs jobs into a result file, so that a stopped run loses no row and repeats none."""

from collections import Counter
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import partial

from tqdm import tqdm

from monet_ov.errors import MonetError
from monet_ov.inputs.batch_rows import Job, Row, key_of
from monet_ov.jobs.provenance import Provenance, Recorder
from monet_ov.jobs.results import LatentSwap, Results
from monet_ov.jobs.worker import Worker
from monet_ov.notices import notice

AnswerAll = Callable[[Iterable[Job]], Generator[Row, None, None]]


@dataclass(frozen=True)
class Summary:
    rows: int
    failed: int
    cut_off: int
    first_error: str | None

    @classmethod
    def of(cls, rows: Iterable[Row]) -> "Summary":
        endings: Counter[str] = Counter()
        first_error = None
        for row in rows:
            endings["error" if "error" in row else row["finish_reason"]] += 1
            first_error = first_error or row.get("error")
        return cls(endings.total(), endings["error"], endings["length"], first_error)


@dataclass(frozen=True)
class _Earlier:
    """What resuming needs to know of a stored row."""

    provenance: Provenance
    failed: bool
    cut_off: bool
    lacks_latents_file: bool

    @classmethod
    def of(cls, row: Row) -> "_Earlier":
        return cls(
            provenance=Provenance.of(row),
            failed="error" in row,
            cut_off=row.get("finish_reason") == "length",
            lacks_latents_file=bool(row.get("latent_steps")) and "latents_file" not in row,
        )


class Run:
    """One run of a job. The constructor compares the jobs with the stored rows; nothing is written before `started`.

    A row that was made in another way is refused, or with `redo_changed` made again.
    """

    def __init__(
        self,
        worker: Worker,
        read_jobs: Callable[[], Iterable[Job]],
        results: Results,
        retry_failed: bool = False,
        redo_changed: bool = False,
    ) -> None:
        self._worker = worker
        self._given_jobs = read_jobs
        self._results = results
        self._swap = LatentSwap(worker.swap_latents) if worker.swap_latents else None
        self._retry_failed = retry_failed
        self._redo_changed = redo_changed
        self._recorder = Recorder.of(worker)
        self._caveats: Counter[str] = Counter()
        earlier = {key_of(row["id"]): _Earlier.of(row) for row in results}
        self._is_done: dict[str, bool] = {}  # by key, in the input's order
        for job in self._read_jobs():
            if (key := key_of(job.id)) in self._is_done:
                raise MonetError(
                    f"The input has a duplicate id, {key:.80}. Give each row its own: resuming goes by id."
                )
            self._is_done[key] = key in earlier and self._can_keep(earlier[key], job)
        self._stale = {key for key, is_done in self._is_done.items() if key in earlier and not is_done}
        if kept := sum(self._is_done.values()):
            notice(f"{results} already holds {kept} of these rows, which are kept as they are.")
        for caveat, count in self._caveats.items():
            notice(f"{count} of them {caveat}")

    def rows(self) -> Iterator[Row]:
        """The results of these jobs alone."""
        return (row for row in self._results if key_of(row["id"]) in self._is_done)

    def complete(self, finish: Callable[[Row], Row] = dict, answer_all: AnswerAll | None = None) -> None:
        with self.started(finish, answer_all) as new_rows:
            for _ in new_rows:
                pass

    @contextmanager
    def started(self, finish: Callable[[Row], Row], answer_all: AnswerAll | None = None) -> Iterator[Iterator[Row]]:
        """Yield the new rows, each once it is on disk. `finish` may add to a row before that."""
        with self._worker.load() as model:  # Even for Ray: a bad folder or option fails here, plainly.
            self._results.create()
            self._results.drop(self._stale)
            with closing(self._new_rows(finish, answer_all or partial(self._worker.answer_all, model))) as new_rows:
                yield new_rows
        self._results.sort(list(self._is_done))

    def _read_jobs(self) -> Iterable[Job]:
        return map(self._swap, self._given_jobs()) if self._swap else self._given_jobs()

    def _new_rows(self, finish: Callable[[Row], Row], answer_all: AnswerAll) -> Generator[Row, None, None]:
        asked: dict[str, Provenance] = {}

        def pending() -> Iterator[Job]:
            for job in self._read_jobs():
                if self._is_done.get(key := key_of(job.id)) is False:
                    asked[key] = self._recorder.record(job)
                    yield job

        kept = sum(self._is_done.values())
        if kept == len(self._is_done):
            return
        with closing(answer_all(pending())) as rows:
            for row in tqdm(rows, total=len(self._is_done), initial=kept, unit="row", disable=None):
                if provenance := asked.pop(key_of(row["id"]), None):  # Ray may repeat a row after it loses a worker.
                    finished = finish(row) | {"provenance": provenance.model_dump()}
                    self._results.append(finished)
                    yield finished

    def _can_keep(self, earlier: _Earlier, job: Job) -> bool:
        """False if the row is to be asked again. Raises if that would replace a good answer."""
        before = earlier.provenance
        if earlier.failed and self._retry_failed:
            return False
        if before.model is None:
            self._caveats["do not record their model and options, so these could not be checked."] += 1
            return True
        now = self._recorder.record(job)
        if self._retry_failed and not earlier.cut_off:
            before = before.with_more_tokens(now)
        differences = list(before.differences(now))
        if not earlier.failed and before.request == now.request and before.has_other_files(now):
            differences.append("a file that has changed since")
        if self._worker.save_latents and earlier.lacks_latents_file:
            differences.append("no --save-latents")
        if not differences:
            if before.arithmetic != now.arithmetic:
                self._caveats[f"were computed with other arithmetic, {before.arithmetic or 'the default'}."] += 1
            return True
        if earlier.failed or self._redo_changed:
            return False
        if job.error:
            raise MonetError(f"Row {key_of(job.id):.80} of {self._results} cannot be checked. {job.error}")
        fix = "Choose another output, or delete this one to start over."
        if str(job.id).startswith("line "):
            fix += " To add or move rows, give each an id."
        raise MonetError(
            f"Row {key_of(job.id):.80} of {self._results} was made with {' and '.join(differences)}. {fix}"
        )
