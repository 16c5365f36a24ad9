import csv
import json

import pytest
import scenes
from drawn_sets import HEADER, drawn_rows, write_table
from helpers import cli, read_rows

from monet_ov import MonetError
from monet_ov.jobs.evaluation import choice_in
from monet_ov.jobs.questions import read_questions


@pytest.mark.parametrize(
    ("answer", "letter"),
    [
        *[
            (answer, "A")
            for answer in ("A", "(A) red", "a.", "A: red", "A red", r"\text{(A)}", "Red.", "The answer is A")
        ],
        *[(answer, None) for answer in ("A blue car", "(A) or (B)", "E", "purple", "", None)],
        ("a cat", "C"),
        ("-1", "D"),
    ],
)
def test_answers(answer, letter):
    assert choice_in(answer, {"A": "red", "B": "1", "C": "A cat", "D": "-1"}) == letter


def test_a_drawn_set_is_scored_by_category_and_resumed(exported, tmp_path):
    drawn = list(drawn_rows(12))
    dataset, output = write_table(tmp_path / "set.tsv", drawn), tmp_path / "rows.jsonl"
    assert "overall" in cli("eval", exported(), dataset, "--output", output, "--limit", 4, "--max-tokens", 40).stdout
    first = output.read_bytes()
    scores = json.loads(cli("eval", exported(), dataset, "--output", output, "--json", "--max-tokens", 40).stdout)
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
    cli("eval", exported(), write_table(tmp_path / "one.tsv", rows[:1]), "--output", output, "--max-tokens", 2)
    before, rows[0][1] = output.read_bytes(), "Which is largest?"
    refused = cli("eval", exported(), write_table(tmp_path / "two.tsv", rows), "--output", output)
    assert "another set" in refused.stderr
    assert output.read_bytes() == before


def test_a_stray_quote_does_not_swallow_rows(tmp_path):
    path = write_table(tmp_path / "set.tsv", drawn_rows(3))
    path.write_text(path.read_text("utf-8").replace("What", '"What'), "utf-8")
    with pytest.raises(MonetError, match="Check its quotes"):
        list(read_questions(path))


def test_tables_as_people_save_them(tmp_path):
    rows = list(drawn_rows(2))
    rows[0][1] = 'Which "one",\nreally?'
    rows[1][-1] = "0"  # VLMEvalKit's way to share a picture.
    clean = list(read_questions(write_table(tmp_path / "set.tsv", rows)))
    assert (clean[0].text, clean[1].images) == (rows[0][1], clean[0].images)
    for settings in [
        dict(encoding="utf-8-sig", lineterminator="\r\n\r\n"),
        dict(delimiter=",", quoting=csv.QUOTE_ALL),
        dict(delimiter=";", header=[f" {name.swapcase()}" for name in HEADER]),
    ]:
        assert list(read_questions(write_table(tmp_path / "set.tsv", rows, **settings))) == clean
    for message, settings in [
        ("not UTF-8", dict(encoding="cp1252")),
        ("lacks the column answer", dict(header=HEADER[:8])),
    ]:
        with pytest.raises(MonetError, match=message):
            list(read_questions(write_table(tmp_path / "set.tsv", rows, **settings)))
