"""From files and folders of documents to a table of their fields."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from textwrap import shorten
from typing import Any

from monet_ov.errors import MonetError
from monet_ov.files import real_path
from monet_ov.inputs.batch_rows import Job, Row, digest_of, key_of
from monet_ov.inputs.documents import SUFFIXES, list_pages
from monet_ov.jobs.fields import prompt_for, read_fields
from monet_ov.jobs.results import Results, locked
from monet_ov.jobs.runner import Run, Summary
from monet_ov.jobs.table import Table
from monet_ov.jobs.worker import Worker
from monet_ov.notices import notice

# A field has one right value, and digits repeat, so by default there is neither sampling nor a penalty.
GREEDY = {"temperature": 0, "repetition_penalty": 1.0}
WHOLE_FILE, UNREADABLE = "all", "unreadable"  # in an id, in place of a page's number


def extract(
    worker: Worker,
    paths: Sequence[Path],
    output: Path,
    *,
    prompt: str | None = None,
    per_page: bool = False,
    retry_failed: bool = False,
) -> Summary:
    if "json_schema" not in worker.options:
        raise MonetError("extract needs --json-schema FILE, a JSON Schema of the fields to read.")
    fields = read_fields(worker.options["json_schema"])
    table = Table(output, fields)
    files = _find_files(paths, output)
    options = _options(worker.options)
    question = prompt_for(fields, prompt)
    pages = options.pop("pages", None) if per_page else None
    # No document is read twice, so caching more than the shared start of the prompt would only take memory.
    worker = replace(worker, options=options, tuning=worker.tuning | {"cached_requests": 1})
    jobs = [job for name, path in files.items() for job in _jobs(name, path, question, per_page, pages)]

    with locked(output):
        # The table has no room for whole replies and their provenance, so the job resumes from a file beside it.
        results = Results(output.with_name(f"{output.name}.replies"), shown_as=output)
        is_new = not output.exists()  # Then earlier replies are only a cache: none stands in the way.
        run = Run(worker, lambda: jobs, results, retry_failed or is_new, redo_changed=is_new)
        table.check_unedited(results)
        outdated = _outdated(results, jobs, per_page, is_new)
        with run.started(lambda row: _finished(row, files)) as new_rows:
            results.drop(outdated)
            table.write(results)
            for row in new_rows:
                table.append(row)
        table.write(results)
        return Summary.of(run.rows())


def _options(given: dict[str, Any]) -> dict[str, Any]:
    schema = given["json_schema"]
    if "properties" in schema:  # A key that has no column would only cost time.
        schema = schema | {"additionalProperties": schema.get("additionalProperties", False)}
    return {**({} if "preset" in given else GREEDY), "logprobs": 0, **given, "json_schema": schema}


def _find_files(paths: Sequence[Path], output: Path) -> dict[str, Path]:
    """By their path from the output's folder, which is the same however they were named, and wherever both move."""
    files: dict[str, Path] = {}
    for path in paths:
        if not path.exists():
            raise MonetError(f"There is no file or folder {path}.")
        for file in _documents_in(path, output) if path.is_dir() else [path]:
            absolute = real_path(file.parent) / file.name
            home = real_path(output).parent
            name = os.path.relpath(absolute, home) if absolute.drive == home.drive else absolute
            files.setdefault(Path(name).as_posix(), file)
    if not files:
        raise MonetError(f"There is no image or PDF in {', '.join(map(str, paths))}.")
    return files


def _documents_in(folder: Path, output: Path) -> list[Path]:
    found: list[Path] = []
    skipped: list[str] = []
    unreadable: list[OSError] = []
    for parent, folders, names in os.walk(folder, onerror=unreadable.append):
        folders[:] = [name for name in folders if not name.startswith(".")]
        skipped += [name for name in folders if Path(parent, name).is_symlink()]
        for name in (name for name in names if not name.startswith(".")):
            if Path(name).suffix.lower() in SUFFIXES:
                found.append(Path(parent, name))
            elif not name.startswith(output.name):
                skipped.append(name)
    if unreadable:
        raise MonetError(f"Cannot read the folder {unreadable[0].filename}: {unreadable[0].strerror}.")
    if skipped:
        names_shown = shorten(", ".join(sorted(skipped)), 200)
        notice(f"In {folder}, links to folders and files of other types are skipped ({len(skipped)}): {names_shown}")
    return sorted(found)


def _jobs(name: str, path: Path, question: str, per_page: bool, pages: Any) -> Iterator[Job]:
    file = str(path.absolute())
    request = {"prompt": question, "images": [file]}
    job = Job(id=[name, WHOLE_FILE], digest=digest_of(question), request=request, files=[file])
    if not per_page:
        yield job
        return
    try:
        for page in list_pages(path, pages):
            yield replace(job, id=[name, page], options={"pages": page})
    except MonetError as error:
        yield replace(job, id=[name, UNREADABLE], error=str(error))


def _outdated(results: Results, jobs: list[Job], per_page: bool, is_new: bool) -> set[str]:
    """Earlier rows of other files stay, unless their table is gone. A file's error goes once the file can be read."""
    keys = {key_of(job.id) for job in jobs}
    names = {job.id[0] for job in jobs}
    outdated = set()
    for row in results:
        (name, page) = row["id"]
        key = key_of(row["id"])
        if key not in keys and (is_new or (page == UNREADABLE and name in names)):
            outdated.add(key)
        elif per_page == (page == WHOLE_FILE):
            raise MonetError(
                f"{results} was made {'without' if per_page else 'with'} --per-page. Choose another output."
            )
    return outdated


def _finished(row: Row, files: dict[str, Path]) -> Row:
    name, page = row["id"]
    row = row | {"file": str(files[name]), "page": page if isinstance(page, int) else None}
    row.pop("logprobs", None)
    if "error" not in row and row["data"] is None:
        row["error"] = "The reply was cut off before its end. Raise --max-tokens, or bound the fields' lengths."
    return row
