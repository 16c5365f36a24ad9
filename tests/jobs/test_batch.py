import json
import shutil
import subprocess
import time
from pathlib import Path

import psutil
import pytest
from helpers import CASES, COMMAND, cli, image_and_question, read_rows

from monet_ov import MonetError
from monet_ov.jobs.batch import read_jobs, run_batch
from monet_ov.jobs.runner import Worker

NAMES = ["describe-1", "count-1", "kind-1", "latent-1"]


def write_rows(folder, repeats=1):
    rows = []
    for name in NAMES:
        path, question = image_and_question(name)
        image = Path(shutil.copy(path, folder / f"é {name}.png")).name
        rows += [{"id": f"{name}/{number}", "prompt": question, "images": [image]} for number in range(repeats)]
    (folder / "in.jsonl").write_text("".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows), "utf-8")
    return folder / "in.jsonl"


def texts(path):
    return sorted((row["id"], row["text"]) for row in read_rows(path))


def recorded(repeats=1):
    return sorted((f"{name}/{number}", CASES[name]["text"]) for name in NAMES for number in range(repeats))


@pytest.fixture
def batch(exported):
    return lambda source, output, limit=None: run_batch(
        Worker(exported(), "CPU", True, {}), source, output, limit, None, 1
    )


def test_bad_rows_do_not_stop_the_job(exported, tmp_path):
    source, pair = write_rows(tmp_path), CASES["pair-1"]
    extra = [
        {"id": 5, "messages": pair["messages"]},
        {"id": 6, "prompt": "Hi", "images": ["gone.png"]},
        {"id": 7},
        {"prompt": "Hi", "max_tokens": 1},
    ]
    source.write_text(source.read_text("utf-8") + "\n".join([*map(json.dumps, extra), "{oops"]), "utf-8")
    result = cli("batch", exported(), source, tmp_path / "out.jsonl")
    rows = {row["id"]: row for row in read_rows(tmp_path / "out.jsonl")}

    assert (result.returncode, rows[5]["text"], rows["latent-1/0"]["latent_steps"]) == (0, pair["text"], [10])
    assert "gone.png" in rows[6]["error"]
    assert "Line 9" in rows["line 9"]["error"]
    assert "9 rows" in result.stderr
    assert "3 failed, 1 cut off" in result.stderr


def test_files_as_people_save_them(tmp_path):
    source = write_rows(tmp_path)
    clean, text = list(read_jobs(source)), source.read_text("utf-8")
    source.write_bytes(text.replace("\n", "\r\n\r\n").replace('"prompt"', '"Prompt"').encode("utf-8-sig"))
    assert list(read_jobs(source)) == clean
    for encoding in ("cp1252", "utf-16"):
        source.write_text(text, encoding)
        with pytest.raises(MonetError, match="not UTF-8"):
            list(read_jobs(source))


def test_a_half_written_row_is_made_again(batch, tmp_path):
    source, output = write_rows(tmp_path), tmp_path / "out.jsonl"
    for cut in (1, 40):  # Only the line's end is lost; a part of the row is.
        batch(source, output, limit=2)
        output.write_bytes(output.read_bytes()[:-cut])
        assert batch(source, output).rows == 4
        assert texts(output) == recorded()
        output.unlink()


def test_what_would_lose_data_is_refused(batch, tmp_path):
    source, notes = write_rows(tmp_path), tmp_path / "notes.txt"
    notes.write_text("mine")
    with pytest.raises(MonetError, match="not a result"):
        batch(source, notes)
    with pytest.raises(MonetError, match="is the input file"):
        batch(source, source)
    source.write_bytes(source.read_bytes() * 2)
    with pytest.raises(MonetError, match="duplicate id"):
        batch(source, tmp_path / "out.jsonl")
    assert notes.read_text() == "mine"


def wait_for_rows(process, output):
    while process.poll() is None and not (output.exists() and output.read_bytes().count(b"\n") >= 3):
        time.sleep(0.01)


def test_a_killed_job_neither_loses_nor_repeats_a_row(batch, exported, tmp_path):
    source, output = write_rows(tmp_path, 10), tmp_path / "out.jsonl"
    with subprocess.Popen([COMMAND, "batch", exported(), source, output]) as process:
        wait_for_rows(process, output)
        process.kill()
    assert output.read_bytes().count(b"\n") < 40
    batch(source, output)
    assert texts(output) == recorded(10)


def test_ray_equals_one_process_even_when_a_worker_is_killed(exported, tmp_path):
    source, output = write_rows(tmp_path, 15), tmp_path / "out.jsonl"
    with subprocess.Popen([COMMAND, "batch", exported(), source, output, "--ray", "local", "--exact"]) as process:
        try:
            wait_for_rows(process, output)
            children = psutil.Process(process.pid).children(recursive=True)
            workers = [child for child in children if "Answerer" in " ".join(child.cmdline())]
            workers[0].kill()
            assert output.read_bytes().count(b"\n") < 60
            assert process.wait(240) == 0
        finally:
            process.terminate()
    assert len(workers) == 2
    assert texts(output) == recorded(15)
