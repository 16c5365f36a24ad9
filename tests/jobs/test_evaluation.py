import csv
import json
import shutil

import numpy as np
import pytest
import scenes
from drawn_sets import HEADER, drawn_rows, write_table
from helpers import DATA, read_rows
from in_process import command
from safetensors.numpy import load_file
from scipy.stats import binomtest

from monet_ov import MonetError
from monet_ov.inputs.batch_rows import InputFile
from monet_ov.jobs.ablations import paired_interval, wilson_interval
from monet_ov.jobs.choice_set import read_questions


def questions_in(path):
    return list(read_questions(InputFile.of(path)))


def test_a_drawn_set_is_scored_by_category_and_resumed(exported, tmp_path):
    drawn = list(drawn_rows(12))
    dataset, output = write_table(tmp_path / "set.tsv", drawn), tmp_path / "rows.jsonl"
    assert (
        "overall" in command("eval", exported(), dataset, "--output", output, "--limit", 4, "--max-tokens", 40).stdout
    )
    first = output.read_bytes()
    scores = json.loads(command("eval", exported(), dataset, "--output", output, "--json", "--max-tokens", 40).stdout)
    rows = read_rows(output)

    right = [
        row["answer"] == list(scenes.COLORS)["ABCDEF".index(scene[-3])] for row, scene in zip(rows, drawn, strict=True)
    ]
    assert output.read_bytes().startswith(first)
    assert (scores["total"], scores["correct"], scores["categories"]["côté"]["correct"]) == (
        12,
        sum(right),
        sum(right[::2]),
    )
    assert scores["unparsed"] == sum(row["answer"] not in scenes.COLORS for row in rows)
    assert scores["latent_share"] == sum("<latent>" in row["text"] for row in rows) / 12
    assert sum(right) >= 6


def test_the_results_of_another_set_are_refused_and_left_as_they_are(exported, tmp_path):
    rows, output = list(drawn_rows(2)), tmp_path / "rows.jsonl"
    command("eval", exported(), write_table(tmp_path / "one.tsv", rows[:1]), "--output", output, "--max-tokens", 2)
    before, rows[0][1] = output.read_bytes(), "Which is largest?"
    with pytest.raises(MonetError, match="another set"):
        command("eval", exported(), write_table(tmp_path / "two.tsv", rows), "--output", output)
    assert output.read_bytes() == before


def test_a_stray_quote_does_not_swallow_rows(tmp_path):
    path = write_table(tmp_path / "set.tsv", drawn_rows(3))
    path.write_text(path.read_text("utf-8").replace("What", '"What'), "utf-8")
    with pytest.raises(MonetError, match="Check its quotes"):
        questions_in(path)


def test_tables_as_people_save_them(tmp_path):
    rows = list(drawn_rows(2))
    rows[0][1] = 'Which "one",\nreally?'
    rows[1][-1] = "0"  # VLMEvalKit's way to share a picture.
    clean = questions_in(write_table(tmp_path / "set.tsv", rows))
    assert (clean[0].text, clean[1].images) == (rows[0][1], clean[0].images)
    for settings in [
        dict(encoding="utf-8-sig", lineterminator="\r\n\r\n"),
        dict(delimiter=",", quoting=csv.QUOTE_ALL),
        dict(delimiter=";", header=[f" {name.swapcase()}" for name in HEADER]),
    ]:
        assert questions_in(write_table(tmp_path / "set.tsv", rows, **settings)) == clean
    assert questions_in(write_table(tmp_path / "set.tsv", [[], HEADER, *rows], ["Questions, 2024"])) == clean
    for message, settings in [
        ("not UTF-8", dict(encoding="cp1252")),
        ("lacks the column answer", dict(header=HEADER[:8])),
    ]:
        with pytest.raises(MonetError, match=message):
            questions_in(write_table(tmp_path / "set.tsv", rows, **settings))


def test_another_model_or_option_never_gets_the_first_runs_score(exported, tmp_path):
    rows, output = list(drawn_rows(1)), tmp_path / "rows.jsonl"
    dataset = write_table(tmp_path / "set.tsv", rows)
    command("eval", exported(), dataset, "--output", output)
    before = output.read_bytes()
    rows[0][-1] = list(drawn_rows(2))[1][-1]
    for arguments, message in [
        ([exported(), dataset, "--latent-steps", 0], r"latent_steps=10 \(now 0\)"),
        ([exported(), dataset, "--system", "Be brief. " * 9], r"system=None \(now 'digest"),
        ([DATA / "format-1" / "export", dataset], "another model"),
        ([exported(), write_table(tmp_path / "redrawn.tsv", rows)], "other media"),
    ]:
        with pytest.raises(MonetError, match=message):
            command("eval", *arguments, "--output", output)
    command("eval", exported(), dataset, "--output", output, "--latent-steps", 10, "--no-prompt-lookup")
    assert output.read_bytes() == before


def test_output_of_the_first_release_resumes_with_a_notice(tmp_path, caplog):
    stored = DATA / "format-1" / "jobs"
    output = shutil.copyfile(stored / "eval-output.jsonl", tmp_path / "rows.jsonl")
    arguments = ["eval", stored.parent / "export", stored / "set.tsv", "--max-tokens", 40, "--json"]
    scores = json.loads(command(*arguments, "--output", output).stdout)
    assert output.read_bytes().startswith((stored / "eval-output.jsonl").read_bytes())
    assert (scores["total"], scores["correct"]) == (3, sum(row["correct"] for row in read_rows(output)))
    assert "2 of them do not record their model" in caplog.text


def test_a_piped_set_is_scored_and_its_escape_codes_stay_text(exported, tmp_path):
    rows = list(drawn_rows(2))
    rows[0][-2] = "\x1b[2Jcleared"
    piped = write_table(tmp_path / "set.tsv", rows).read_bytes()
    table = command("eval", exported(), "-", "--max-tokens", 2, input=piped, color=True).stdout
    assert "\\x1b[2Jcleared" in table
    assert table.splitlines()[-2].split()[:2] == ["overall", "2"]


def test_a_set_whose_every_row_fails_is_an_error(exported, tmp_path):
    rows = [[*row[:-1], "gone.png"] for row in drawn_rows(2)]
    with pytest.raises(MonetError, match=r"Every row failed.*gone\.png"):
        command("eval", exported(), write_table(tmp_path / "set.tsv", rows, [*HEADER[:-1], "image_path"]))


def test_a_set_is_scored_with_its_latents_ablated_or_swapped(exported, tmp_path):
    dataset = write_table(tmp_path / "set.tsv", drawn_rows(3))

    def first_latents(name, *flags):
        output, folder = tmp_path / f"{name}.jsonl", tmp_path / name
        options = ["--force-latent", "--max-tokens", 12, "--save-latents", folder, *flags]
        command("eval", exported(), dataset, "--output", output, *options)
        return [load_file(folder / row["latents_file"])["span.0"][0].tolist() for row in read_rows(output)]

    own = first_latents("own")
    assert first_latents("swapped", "--swap-latents", tmp_path / "own") in (own[1:] + own[:1], own[2:] + own[:2])
    assert {value for latent in first_latents("zeroed", "--ablate", "zero") for value in latent} == {0}


def test_ablate_all_gives_what_four_runs_would(exported, tmp_path):
    dataset, output = write_table(tmp_path / "set.tsv", drawn_rows(4)), tmp_path / "rows.jsonl"
    flags = ["eval", exported(), dataset, "--force-latent", "--max-tokens", 40, "--exact"]
    runs = json.loads(command(*flags, "--ablate", "all", "--output", output, "--json").stdout)["ablations"]
    assert list(runs) == ["intact", "zero", "noise", "swapped"]
    command(*flags, "--ablate", "zero", "--output", tmp_path / "alone.jsonl")
    intact, zero, alone = (read_rows(tmp_path / f"{name}.jsonl") for name in ("rows", "rows.zero", "alone"))
    assert [row["text"] for row in zero] == [row["text"] for row in alone] != [row["text"] for row in intact]
    assert runs["zero"]["change"] == runs["zero"]["accuracy"] - runs["intact"]["accuracy"]

    table = command(*flags, "--ablate", "all", "--output", output).stdout
    assert all(name in table for name in [*runs, "95%"])
    with pytest.raises(MonetError, match="--force-latent"):
        command("eval", exported(), dataset, "--ablate", "all", "--max-tokens", 1, "--latent-steps", 0)


def test_intervals():
    assert wilson_interval(81, 263) == pytest.approx(list(binomtest(81, 263).proportion_ci(method="wilson")))
    # On simulated pairs of runs, the paired interval holds the true change about 95 times in 100.
    outcomes = np.random.default_rng(0).multinomial(60, [0.05, 0.2, 0.75], size=2000)
    intervals = [paired_interval(gained, lost, 60) for gained, lost, _ in outcomes]
    assert 0.93 < np.mean([low <= 0.05 - 0.2 <= high for low, high in intervals]) < 0.97
