"""Escape codes are shown as text."""

import json
import sys

import pytest
from helpers import cli
from PIL import Image
from typer.testing import CliRunner

from monet_ov import Piece
from monet_ov.cli.app import app
from monet_ov.cli.printing import echoed, print_json, print_table, say

HOSTILE = "a\x1b[2Jb\x9b31mc\rd\x07\x7f"
SHOWN = r"a\x1b[2Jb\x9b31mc\x0dd\x07\x7f"


def test_tables_and_messages(capsys):
    print_table([(HOSTILE, 1), ("two\nlines", 2)])
    say(HOSTILE)
    assert capsys.readouterr() == (f"{SHOWN}  1\n" + r"two\x0alines".ljust(len(SHOWN)) + "  2\n", f"{SHOWN}\n")


def test_json_keeps_its_value(capsys):
    print_json({HOSTILE: [HOSTILE, "é"]})
    line = capsys.readouterr().out.removesuffix("\n")
    assert line.isprintable()
    assert json.loads(line) == {HOSTILE: [HOSTILE, "é"]}


def test_usage_errors():
    output = CliRunner().invoke(app, ["run", "model", "Hi", HOSTILE], color=True).output
    assert SHOWN in output


@pytest.mark.skipif(sys.platform == "win32", reason="Windows allows no such file name")
def test_file_names_in_notices_and_errors(exported, tmp_path):
    frames = [Image.new("L", (56, 56), level) for level in (0, 255)]
    frames[0].save(tmp_path / f"{HOSTILE}.gif", save_all=True, append_images=frames[1:])
    (tmp_path / f"{HOSTILE}.png").write_bytes((tmp_path / f"{HOSTILE}.gif").read_bytes()[:50])
    result = cli("run", exported(), "Hi", "-i", f"{HOSTILE}.gif", "-i", f"{HOSTILE}.png", cwd=tmp_path)
    notice, error = result.stderr.splitlines()
    assert f"{SHOWN}.gif has several frames" in notice
    assert error.startswith(f"Error: Cannot read the image {SHOWN}.png")


def test_a_thought_is_printed_apart_from_the_answer(capsys):
    list(echoed([Piece("", thought="Hm\x1b[2J"), Piece("Yes")]))
    assert capsys.readouterr() == ("Yes", "Hm\\x1b[2J\n\n")
