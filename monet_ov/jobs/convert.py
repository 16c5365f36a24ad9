"""From files and folders of documents to Markdown, HTML or docling's JSON."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from io import StringIO
from pathlib import Path
from typing import Any

from tokenizers import Tokenizer

from monet_ov import Model, Reply
from monet_ov.convert.document import Page, figures_folder, write_pages
from monet_ov.convert.transcription import transcribe
from monet_ov.errors import MonetError, reported_as
from monet_ov.files import real_path
from monet_ov.inputs.batch_rows import Job, Row, digest_of, key_of
from monet_ov.inputs.documents import open_pages
from monet_ov.jobs.folders import find_documents, page_jobs
from monet_ov.jobs.owned_file import OwnedFile
from monet_ov.jobs.results import Results, locked
from monet_ov.jobs.runner import Run, Summary
from monet_ov.jobs.worker import Worker
from monet_ov.manifest import TOKENIZER, read_manifest
from monet_ov.notices import notice
from monet_ov.presets import PageReader, page_reader

STATE = ".monet-ov"  # in the output folder: each page's reply, and the digest of each file that was written


@dataclass(frozen=True)
class _File:
    source: Path
    target: OwnedFile
    jobs: list[Job]  # one for each page


def convert(
    worker: Worker,
    paths: Sequence[Path],
    output: Path,
    *,
    format: str = "md",
    prompt: str | None = None,
    show: Callable[[str], None] | None = None,
) -> Summary:
    """With `show`, each document goes there, and `output` holds only the replies."""
    read_manifest(worker.folder)
    reader, options = page_reader(worker.options, Tokenizer.from_file(str(worker.folder / TOKENIZER)))
    pages = options.pop("pages", None)
    targets = _targets(paths, output, format)
    # A page's picture and prompt are kept only for as long as a second try may need them.
    tuning = worker.tuning | {"cached_requests": worker.parallel}
    worker = replace(worker, options=options, tuning=tuning, ask=_transcribe)
    with reported_as(f"Cannot make the folder {output}", OSError):
        (real_path(output) / STATE).mkdir(parents=True, exist_ok=True)
    results = Results(output / STATE / "pages.jsonl", shown_as=output)
    outcomes: list[Row] = []

    with locked(results.path):
        files: dict[str, _File] = {}
        for name, (source, path) in targets.items():
            record = output / STATE / f"{digest_of(path.relative_to(output).as_posix())}.sha256"
            if not (target := OwnedFile(path, record)).is_edited():
                files[name] = _File(source, target, list(page_jobs(name, source, prompt or reader.prompt, pages)))
            elif record.exists():
                notice(f"{path} was edited, and is left as it is. Move it away to convert {source} again.")
            else:
                outcomes.append(_failure(f"{path} does not come from this job. Move it away to convert {source}."))

        jobs = [job for file in files.values() for job in file.jobs]
        run = Run(worker, lambda: jobs, results, retry_failed=True, redo_changed=True, unit="page")
        waiting = Counter(job.id[0] for job in jobs if not run.is_kept(job))
        with run.started(dict) as new_rows:
            for name in files.keys() - waiting.keys():
                outcomes += _write(files[name], results, reader, format, show)
            for row in new_rows:
                waiting[name := row["id"][0]] -= 1
                if not waiting[name]:
                    outcomes += _write(files[name], results, reader, format, show)
    return Summary.of(outcomes)


def _transcribe(model: Model, prompt: str, images: list[str], pages: int, **options: Any) -> Reply:
    [page] = open_pages(images[0], pages)
    return transcribe(model.generate, prompt, page, options)


def _targets(paths: Sequence[Path], output: Path, format: str) -> dict[str, tuple[Path, Path]]:
    """Each document and its output, by the document's path inside the folder that was given."""
    found = find_documents(paths, output)
    # Where the output lies among the documents, an earlier run's figures are no documents.
    figures = {real_path(figures_folder(output / name)) for _, inner in found for name in (inner, f"{inner}.md")}
    found = [(source, inner) for source, inner in found if real_path(source.parent) not in figures]
    stems = Counter(str(inner.with_suffix("")).casefold() for _, inner in found)
    targets: dict[str, tuple[Path, Path]] = {}
    sources: dict[str, Path] = {}  # by their output's name, whose case some systems ignore
    for source, inner in found:
        stem = inner.with_suffix("")
        path = output / f"{inner if stems[str(stem).casefold()] > 1 else stem}.{format}"  # a.pdf.md and a.png.md
        if (other := sources.setdefault(str(path).casefold(), source)) != source:
            raise MonetError(
                f"{other} and {source} would both become {path}. Give a folder that holds both, or rename one."
            )
        targets[inner.as_posix()] = source, path
    return targets


def _write(
    file: _File, results: Results, reader: PageReader, format: str, show: Callable[[str], None] | None
) -> list[Row]:
    """Write one document from its pages' replies, and return how each page ended."""
    outcomes: list[Row] = []

    def rows() -> Iterator[Row]:
        return (results.read(key_of(job.id)) for job in file.jobs)

    def pages() -> Iterator[Page]:
        for row in rows():
            page, outcome = _page(file.source, row, reader)
            outcomes.append(outcome)
            yield page

    if all("error" in row for row in rows()):
        return [_failure(row["error"]) for row in rows()]
    path = file.target.path
    try:
        if show:
            write_pages(printed := StringIO(), path.stem, pages(), format, figures=None)
            show(printed.getvalue())
            return outcomes
        with reported_as(f"Cannot make the folder {path.parent}", OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
        with (
            file.target.replacing() as draft,
            draft.open("w", encoding="utf-8", errors="backslashreplace", newline="") as text,
        ):
            write_pages(text, path.stem, pages(), format, figures_folder(path))
    except MonetError as error:
        return [_failure(str(error))] * len(file.jobs)
    return outcomes


def _page(source: Path, row: Row, reader: PageReader) -> tuple[Page, Row]:
    """The page of a stored reply, and how it ended."""
    number = row["id"][1]
    try:
        if "error" in row:
            raise MonetError(row["error"])
        [picture] = open_pages(source, number)
        page = Page.of(picture, row["text"], row["finish_reason"], reader.format)
    except MonetError as error:
        return Page.failed(number, str(error)), _failure(str(error))
    if not page.problem:
        return page, {}
    notice(flaw := f"{source}: {page.problem}")
    return page, {"finish_reason": row["finish_reason"], "flaw": flaw}


def _failure(error: str) -> Row:
    notice(error)
    return {"error": error}
