"""An export that a stranger has published under a Hugging Face id."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from helpers import CASES, DATA, ask, edit_json
from huggingface_hub import constants, hf_hub_download
from safetensors.numpy import load_file, save
from stand_in_hub import COMMIT, Hub

import monet_ov
from monet_ov import MonetError, samples
from monet_ov.loading import resolve
from monet_ov.manifest import StoredFile, read_manifest
from monet_ov.store import cache

CASE = CASES["describe-1"]
SHARED = "owner/shared"


@pytest.fixture
def published(go_offline, tmp_path):
    """The folder that the hub serves as owner/shared."""
    Hub.folders["shared"] = shutil.copytree(DATA / "format-4" / "export", tmp_path / "published")
    return Hub.folders["shared"]


def edit_manifest(folder, change):
    edit_json(folder / "monet_ov.json", change)


def publish(folder, name, content):
    """Write a file, and list it in the manifest with its true size and digest."""
    (folder / name).write_bytes(content)
    edit_manifest(folder, lambda it: it["files"].update({name: StoredFile.of(folder / name).model_dump()}))


def downloaded():
    return {request.file for request in Hub.requests if request.method == "GET"}


def assert_refused(message):
    with pytest.raises(MonetError, match=message):
        resolve(SHARED)
    assert not cache.cache_entries()


@pytest.mark.parametrize("version", [1, 2, 3, 4])
def test_each_format_is_downloaded_at_one_commit_and_then_works_offline(go_offline, caplog, version):
    Hub.folders["shared"] = DATA / f"format-{version}" / "export"
    assert ask(monet_ov.load(SHARED, "CPU"), CASE).text == CASE["text"]
    assert COMMIT in caplog.text
    assert {request.revision for request in Hub.requests if request.file != "monet_ov.json"} == {COMMIT}
    go_offline()
    shutil.rmtree(constants.HF_HUB_CACHE)
    assert ask(monet_ov.load(SHARED, "CPU"), CASE).text == CASE["text"]


def test_it_needs_none_of_the_export_libraries(published):
    script = f"import sys, monet_ov; monet_ov.load({SHARED!r}, 'CPU').generate('Hi', max_tokens=1); print(*sys.modules)"
    environment = os.environ | {"HF_ENDPOINT": constants.ENDPOINT, "HF_HUB_CACHE": constants.HF_HUB_CACHE}
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, env=environment)
    assert "huggingface_hub" in result.stdout.split(), result.stderr
    assert not set(result.stdout.split()) & {"torch", "transformers", "optimum", "nncf", "monet_ov.exporter"}


def test_the_copy_holds_the_listed_files_and_no_links(published):
    publish(published, "draft.bin", b"a later release's graph")
    (published / "unlisted.txt").write_text("Not in the manifest.")
    listed = json.loads((published / "monet_ov.json").read_bytes())["files"].keys()
    folder = resolve(SHARED)
    assert {path.name for path in folder.glob("[!.]*")} == listed - {"probe.safetensors"} | {"monet_ov.json"}
    assert not any(path.is_symlink() for path in folder.iterdir())
    assert "unlisted.txt" not in downloaded()


def test_a_file_that_the_manifest_leaves_out_is_not_read(published):
    edit_manifest(published, lambda it: it["files"].pop("chat_template.jinja"))
    with pytest.raises(MonetError, match="Cannot read the model's chat template"):
        monet_ov.load(SHARED, "CPU")


@pytest.mark.parametrize(
    "name",
    [
        "../a.bin",
        "/tmp/a.bin",
        "a/b.bin",
        "..\\a.bin",
        "C:a.bin",
        "..",
        "",
        "nul.bin",
        "a.",
        "HEAD.BIN",
        "MONET_OV.json",
    ],
)
def test_a_name_that_is_no_file_of_its_own_in_the_folder_is_refused(published, name):
    edit_manifest(published, lambda it: it["files"].update({name: it["files"]["head.bin"]}))
    assert_refused("cannot be a file in its folder")
    assert downloaded() == {"monet_ov.json"}


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda it: it.update(format_version=99), "owner/shared comes from a newer monet-ov"),
        (lambda it: it.update(model_type="other"), "this release cannot run"),
        (lambda it: it.update(layout="optimum"), "optimum-intel"),
        (lambda it: it.update(files=[]), "is damaged"),
        (lambda it: it.pop("format_version"), "is damaged"),
        (lambda it: it.pop("hidden_size"), "is damaged"),
        (lambda it: it["files"].pop("embeddings.bin"), "does not list embeddings.bin"),
        (lambda it: it["files"]["vision.bin"].update(size=1), "vision.bin is missing, or is not of the size"),
    ],
)
def test_a_manifest_that_cannot_be_run_is_refused_before_the_weights(published, change, message):
    edit_manifest(published, change)
    assert_refused(message)
    assert downloaded() == {"monet_ov.json"}


def test_a_file_with_other_content_is_refused(published):
    (published / "head.bin").write_bytes(bytes((published / "head.bin").stat().st_size))
    assert_refused("head.bin does not match the SHA-256")


def test_a_link_out_of_hugging_faces_cache_is_not_followed(published):
    link = Path(hf_hub_download(SHARED, "head.bin"))
    link.unlink()
    link.symlink_to(published / "head.bin")
    assert_refused("head.bin is a link that leads out")


@pytest.mark.parametrize("entry", ['<__weights_path value="../a.bin" />', '<info name="__weights_path" value="a" />'])
def test_a_graph_that_names_a_file_is_refused(published, entry):
    before, _, after = (published / "head.xml").read_text().rpartition("</rt_info>")
    publish(published, "head.xml", f"{before}{entry}</rt_info>{after}".encode())
    assert_refused("head.xml is not an OpenVINO graph, or names another file")


def test_a_graph_in_another_format_is_refused(published):
    publish(published, "head.xml", b"\x08\x08\x12\x07pytorch")  # the opening of an ONNX file
    assert_refused("head.xml is not an OpenVINO graph")


def test_a_template_cannot_read_a_file(published, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("notes.txt").write_text("private")
    publish(published, "chat_template.jinja", b'{% include "notes.txt" %}')
    with pytest.raises(MonetError, match="no loader"):
        monet_ov.load(SHARED, "CPU").generate("Hi")


def test_its_source_is_opened_only_when_the_user_names_it(published):
    claimed = {"checkpoint": "owner/claimed", "lora": "owner/adapter", "subfolder": "..", "revision": "v9"}
    edit_manifest(published, lambda it: it.update(source=claimed, claimed_source=None))
    for model in (SHARED, resolve(SHARED)):
        with pytest.raises(MonetError, match=r"'owner/claimed', is not opened unasked.*--checkpoint"):
            monet_ov.verify(model)
    assert monet_ov.verify(SHARED, checkpoint=samples.checkpoint(), device="CPU").passed
    assert {request.name for request in Hub.requests} == {"shared"}
    assert read_manifest(resolve(SHARED)).source.commit == COMMIT


def test_the_cpu_and_not_the_publisher_says_what_a_device_should_compute(published, laptop, tmp_path):
    arrays = load_file(published / "probe.safetensors")
    publish(published, "probe.safetensors", save(arrays | {"head": -arrays["head"]}))
    trusting = monet_ov.load(published, "GPU", cache_dir=tmp_path / "trusting")
    shared = monet_ov.load(SHARED, "GPU", cache_dir=tmp_path / "shared")
    assert ask(trusting, CASE, max_tokens=1).stats.devices["head"] == "CPU"
    assert ask(shared, CASE, max_tokens=1).stats.devices["head"].startswith("GPU")
    assert shared._engine.device_check.verdicts.keys() == {"vision", "decoder", "head"}


def test_a_download_that_was_cut_short_goes_on(published):
    hf_hub_download(SHARED, "decoder.bin")
    Hub.statuses["vision.bin"] = 503
    assert_refused("it answers 503")
    Hub.statuses.clear()
    Hub.requests.clear()
    assert ask(monet_ov.load(SHARED, "CPU"), CASE).text == CASE["text"]
    assert "decoder.bin" not in downloaded()


def test_a_folders_manifest_cannot_name_a_file_outside_it_either(published):
    publish(published, "../outside.bin", b"private")
    with pytest.raises(MonetError, match="not a file in its folder"):
        monet_ov.load(published)


def test_exporting_it_says_that_it_is_an_export(published, tmp_path):
    with pytest.raises(MonetError, match="already an export"):
        monet_ov.export(SHARED, tmp_path / "again")
