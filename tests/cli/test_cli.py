"""The commands, run as a user runs them."""

import json
import os
import signal
import subprocess
import sys
import tomllib
from importlib.metadata import version
from pathlib import Path

import numpy as np
import pytest
from helpers import CASES, COMMAND, ROOT, cli, image_and_question, numbers
from PIL import Image
from typer.main import get_command
from typer.testing import CliRunner

import monet_ov
from monet_ov import samples
from monet_ov.cli.app import app
from monet_ov.runtime.graph import DeviceFailure, Graph


def test_run_streams_the_reply_to_stdout(exported):
    path, question = image_and_question("latent-4-1")
    result = cli("run", exported(), "-", "-i", path, "--latent-steps", 4, "--device", "cpu", input=question)
    assert (result.stdout, result.stderr) == (CASES["latent-4-1"]["text"] + "\n", "")


def test_run_with_json_and_a_drawing_of_a_cmyk_jpeg(exported, tmp_path):
    path, question = image_and_question("locate-1")
    Image.open(path).convert("CMYK").save(tmp_path / "é.jpg", quality=100)
    reply = json.loads(
        cli("run", exported(), question, "-i", tmp_path / "é.jpg", "--json", "--draw", tmp_path / "out.png").stdout
    )

    [box] = reply["boxes"]
    np.testing.assert_allclose(box["xyxy"], numbers(CASES["locate-1"]["truth"]) * 3, atol=9)
    assert (box["label"], box["image"], reply["latent_steps"]) == ("red circle", 0, [])
    changed = np.abs(np.asarray(Image.open(tmp_path / "out.png"), int) - np.asarray(Image.open(path), int)).max(-1) > 20
    assert changed[box["xyxy"][3] - 1, box["xyxy"][0] + 1]
    assert changed.mean() < 0.03


def test_run_explains_and_honours_its_flags(exported, tmp_path):
    (tmp_path / "schema.json").write_text('{"const": "한글"}', "utf-8-sig")
    flags = [
        "--force-latent",
        "--max-pixels",
        784 * 20,
        "--json-schema",
        tmp_path / "schema.json",
        "--explain",
        tmp_path / "why.png",
    ]
    result = cli(
        "run",
        exported(),
        "What?",
        "-i",
        image_and_question("locate-1")[0],
        "--json",
        *flags,
        env=os.environ | {"PYTHONIOENCODING": "cp1252"},
    )
    reply = json.loads(result.stdout)
    assert reply["data"] == "한글"
    assert reply["stats"]["image_tokens"] <= 20
    assert Image.open(tmp_path / "why.png").width > 500


def test_chat(exported):
    case = CASES["follow-up-1"]
    image, question = case["messages"][0]["content"]
    lines = [
        "/image missing.png",
        f"/image '{image['image']}'",
        question["text"],
        case["messages"][2]["content"],
        "/reset",
        "/exit",
        "Hi",
    ]
    result = cli("chat", exported(), input="\n".join(lines))
    assert result.stdout.splitlines() == [case["messages"][1]["content"], case["text"]]
    assert "missing.png: there is no such file" in result.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="sends SIGINT")
def test_ctrl_c_stops_a_reply_and_not_the_chat(exported, tmp_path):
    (tmp_path / "endless.json").write_text('{"type": "array", "items": {"const": 1}, "minItems": 9000}')
    arguments = [COMMAND, "chat", exported(), "--json-schema", tmp_path / "endless.json", "--max-tokens", "30000"]
    with subprocess.Popen(
        arguments,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        bufsize=0,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as chat:
        for _ in range(2):
            chat.stdin.write(b"Count.\n")
            assert chat.stdout.read(1) == b"["
            chat.send_signal(signal.SIGINT)
            assert not chat.stdout.readline().endswith(b"]\n")
        chat.communicate(b"/exit\n", timeout=30)
    assert chat.returncode == 0


def test_devices_and_bench(exported):
    assert json.loads(cli("devices", "--json").stdout)[0]["name"] == "CPU"
    assert "NPU" in cli("devices").stdout
    figures = json.loads(cli("bench", exported(), "--size", "224x112", "--json").stdout)
    assert figures["image_tokens"] == 32
    assert 0 < figures["vision_seconds"] < figures["first_token_seconds"]
    assert figures["machine"]["versions"]["openvino"] == version("openvino")
    assert (figures["model"]["weight_format"], figures["error"]) == ("fp32", None)


def test_a_report_holds_the_notices_and_the_error_of_a_failed_run(exported, monkeypatch):
    def fail(*_):
        raise DeviceFailure("failed (CL_OUT_OF_RESOURCES)")

    monkeypatch.setattr(Graph, "__call__", fail)
    result = CliRunner().invoke(app, ["bench", str(exported()), "--device", "CPU", "--json"])
    report = json.loads(result.stdout)
    assert result.exit_code == 1
    assert "CL_OUT_OF_RESOURCES" in report["error"]
    assert "CL_OUT_OF_RESOURCES" in report["notices"][0]
    assert report["machine"]["devices"][0]["full_name"]


def test_verify_reports_errors_times_and_the_machine(exported):
    report = json.loads(CliRunner().invoke(app, ["verify", str(exported()), "--device", "CPU", "--json"]).stdout)
    assert (report["passed"], report["stages"][-1]["device"]) == (True, "CPU")
    assert report["stats"]["first_token_seconds"] > 0
    assert report["machine"]["system"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["run", "nowhere", "Hi"], "There is no folder nowhere"),
        (["run", samples.checkpoint(), "Hi"], "is a checkpoint, not an export. Run `monet-ov export"),
        (["run", None, "Hi", "-i", __file__], "test_cli.py: it is in none of the formats"),
        (["run", None, "Hi", "--device", "TPU"], "it found CPU"),
        (["run", None, "Hi", "--draw", "out.png"], "Pass one with --image"),
        (["run", None, "Hi", "--top-p", "2"], "top_p cannot be 2"),
        (["bench", None, "--size", "big"], "as in 1920x1080"),
    ],
)
def test_failures_are_one_line_with_the_cause(exported, arguments, message):
    result = cli(*(argument or exported() for argument in arguments))
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (1, "", 1)
    assert message in result.stderr


def test_version():
    stated = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    assert CliRunner().invoke(app, ["--version"]).output == f"monet-ov {stated}\n"


@pytest.mark.parametrize("name", get_command(app).commands)
def test_each_positional_argument_is_explained_once(name):
    arguments = [each for each in get_command(app).commands[name].params if each.param_type_name == "argument"]
    usage = CliRunner().invoke(app, [name, "--help"], terminal_width=300).output
    lines = usage.partition("Options:")[0].partition("rguments:\n")[2].strip().splitlines()
    assert len(lines) == len(arguments)
    assert all(len(line.split()) > 3 for line in lines)


def test_an_image_from_stdin(exported):
    path, question = image_and_question("count-1")
    result = CliRunner().invoke(app, ["run", str(exported()), question, "-i", "-"], input=Path(path).read_bytes())
    assert result.stdout == CASES["count-1"]["text"] + "\n"
    assert "one stdin" in str(CliRunner().invoke(app, ["run", str(exported()), "-", "-i", "-"]).exception)


def test_a_drawing_that_cannot_be_written_leaves_the_old_one(exported, tmp_path, monkeypatch):
    def fill_the_disk(image, path):
        path.write_bytes(b"half")
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(Image.Image, "save", fill_the_disk)
    (tmp_path / "out.png").write_bytes(b"good")
    path, question = image_and_question("locate-1")
    result = CliRunner().invoke(
        app, ["run", str(exported()), question, "-i", path, "--draw", str(tmp_path / "out.png")]
    )
    assert "No space left" in str(result.exception)
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"good"]


def test_threads_and_properties_reach_load(exported, monkeypatch):
    given, load = {}, monet_ov.load
    monkeypatch.setattr(monet_ov, "load", lambda *where, **keywords: given.update(keywords) or load(*where, **keywords))
    arguments = ["run", str(exported()), "Hi", "--max-tokens", "1", "--threads", "1", "--ov-config"]
    result = CliRunner().invoke(app, [*arguments, "ENABLE_CPU_PINNING=NO", "--ov-config", "PERF_COUNT = NO"])
    assert result.exit_code == 0
    assert (given["threads"], given["ov_config"]) == (1, {"ENABLE_CPU_PINNING": "NO", "PERF_COUNT": "NO"})
    assert "Give KEY=VALUE" in str(CliRunner().invoke(app, [*arguments, "PERF_COUNT"]).exception)


def test_help_imports_nothing_heavy():
    imports = cli("--help", env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"}).stderr
    modules = {line.rpartition("|")[2].strip() for line in imports.splitlines()}
    assert "typer" in modules
    assert not modules & {"numpy", "openvino", "torch", "pydantic", "PIL"}
