"""Short names, `monet-ov models`, and what is said of a model that is too large for the machine."""

import json
import shlex
import shutil
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest
import torch
from helpers import CASES, DATA, PUBLISHED, SMOLVLM, ask, edit_json, needs_published
from in_process import command
from stand_in_hub import Hub
from starlette.exceptions import HTTPException
from transformers import AutoConfig, AutoModelForImageTextToText

import monet_ov
from monet_ov import MonetError, samples
from monet_ov.catalog.named_models import JOBS, NAMED_MODELS
from monet_ov.cli.serving import _folders_by_name
from monet_ov.loading import resolve
from monet_ov.manifest import read_manifest
from monet_ov.serving.pool import Pool
from monet_ov.store import cache
from monet_ov.store.footprint import why_int8_will_not_fit
from monet_ov.store.hub import Repository

STORED = DATA / "format-4" / "export"
CASE = CASES["describe-1"]


@pytest.fixture
def cached(go_offline, tmp_path, monkeypatch):
    """The folder in the cache where a tiny export stands in for SmolVLM's."""
    monkeypatch.chdir(tmp_path)
    return shutil.copytree(STORED, cache.export_folder(SMOLVLM))


@pytest.fixture
def set_memory(monkeypatch):
    def set_memory(gigabytes):
        memory = SimpleNamespace(total=int(gigabytes * 1e9), available=int(gigabytes * 1e9))
        monkeypatch.setattr(psutil, "virtual_memory", lambda: memory)

    return set_memory


def listed():
    return {model["name"]: model for model in json.loads(command("models", "--json").stdout)}


def test_a_short_name_stands_for_its_id(cached):
    assert resolve("smolvlm") == resolve("SmolVLM") == resolve(SMOLVLM) == cached
    assert ask(monet_ov.load("smolvlm", "CPU"), CASE).text == CASE["text"]
    Path("smolvlm").mkdir()  # It is not in the cache, so the name cannot mean it.
    assert SMOLVLM in command("cache", "--remove", "smolvlm").stdout
    assert not cached.exists()


def test_a_path_of_that_name_comes_first(cached):
    with pytest.raises(MonetError, match="There is no folder smolvlm"):
        monet_ov.load("./smolvlm")
    Path("smolvlm").mkdir()
    assert resolve("smolvlm") == Path("smolvlm")
    with pytest.raises(MonetError, match=f"To use the model of that name, give its id, {SMOLVLM}"):
        monet_ov.load("smolvlm")
    with pytest.raises(MonetError, match=r"smolvlm has no config\.json"):
        monet_ov.export("smolvlm", "out")


def test_a_mistyped_name_gets_the_closest(cached):
    with pytest.raises(MonetError, match="Did you mean docling"):
        monet_ov.load("dockling")


def test_export_and_verify_take_a_short_name(go_offline, tmp_path, set_memory):
    set_memory(64)
    folder = monet_ov.export("monet", tmp_path / "out", calibration="none")
    assert read_manifest(folder).source.checkpoint == "NOVAglow646/Monet-7B"
    assert monet_ov.verify(folder, checkpoint="monet", device="CPU").passed


@pytest.mark.parametrize("given", ["smolvlm", SMOLVLM])
def test_a_server_answers_to_the_short_name_and_to_the_id(cached, given):
    pool = Pool(_folders_by_name([given, str(STORED)]).copy, None, {}, takes_any_name=False, idle_seconds=0)
    assert [pool.find(name).name for name in ("smolvlm", "smolvlm:latest", SMOLVLM)] == [given] * 3
    with pytest.raises(HTTPException, match="no model docling"):
        pool.find("docling")


def test_the_list_covers_every_job_and_says_what_has_run():
    models, table = listed(), command("models").stdout
    assert {job for model in models.values() for job in model["jobs"]} == JOBS.keys()
    have_run = {name for name, model in models.items() if model["has_run"]}
    assert have_run == {"smolvlm", "smolvlm-500m", "smolvlm2", "docling"}
    assert all(f"  {name} " in table for name in models)


@pytest.mark.parametrize(("gigabytes", "fits"), [(8, (False, False)), (12, (False, True)), (16, (True, True))])
def test_the_list_says_what_fits(set_memory, gigabytes, fits):
    set_memory(gigabytes)
    models = listed()
    assert (models["monet"]["fits_int8"], models["monet"]["fits_int4"]) == fits
    assert models["smolvlm"]["fits_int8"]


@needs_published
@pytest.mark.parametrize(
    ("name", "folder"),
    [
        ("monet", "Monet-7B-reconstructed"),
        ("qwen3.5-0.8b", "Qwen3.5-0.8B"),
        ("qwen3-vl-2b", "Qwen3-VL-2B-Instruct"),
        ("gemma-4-e2b", "gemma-4-E2B-it"),
        ("minicpm-v", "MiniCPM-V-4.6"),
    ],
)
def test_the_parameter_counts_are_those_of_the_published_configs(name, folder):
    with torch.device("meta"):
        model = AutoModelForImageTextToText.from_config(AutoConfig.from_pretrained(PUBLISHED / folder))
    assert NAMED_MODELS[name].parameters.checkpoint == round(model.num_parameters() / 1e6)


def test_a_named_model_that_will_not_fit_asks_the_hub_nothing(go_offline, set_memory):
    set_memory(12)
    with pytest.raises(MonetError, match=r"will not fit in INT8.*INT4 it needs about 7\.0 GB, which fits") as raised:
        monet_ov.load("monet")
    assert "\n  monet-ov export NOVAglow646/Monet-7B monet-7b-int4 --weight-format int4\n" in str(raised.value)
    assert not Hub.requests


def test_any_id_that_will_not_fit_says_so_before_its_weights_and_the_command_works(
    go_offline, set_memory, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    with monkeypatch.context() as patch:
        size = Repository.size
        patch.setattr(Repository, "size", lambda *given: (found := size(*given)) and found * 5000)  # 18 GB
        set_memory(12)
        with pytest.raises(MonetError, match=r"will not fit in INT8.*which fits") as raised:
            resolve("owner/large")
    assert not [each for each in Hub.requests if each.method == "GET" and each.file.endswith(".safetensors")]
    command(*shlex.split(str(raised.value).splitlines()[1])[1:], "--calibration", "none")
    assert read_manifest(Path("large-int4")).weight_format == "int4"


@pytest.mark.parametrize(
    "settings",
    [
        dict(dtype="float32"),
        dict(vocab_size_per_layer_input=262144, hidden_size_per_layer_input=256, num_hidden_layers=35),
    ],
)
def test_float32_weights_and_a_per_layer_table_take_less_memory_than_their_size_suggests(
    go_offline, set_memory, tmp_path, monkeypatch, settings
):
    size = Repository.size
    monkeypatch.setattr(Repository, "size", lambda *given: (found := size(*given)) and found * 5000)
    Hub.folders["wide"] = shutil.copytree(samples.checkpoint(), tmp_path / "wide")
    edit_json(tmp_path / "wide" / "config.json", lambda it: it.update(settings))
    set_memory(12)
    assert why_int8_will_not_fit("owner/wide") is None


def test_export_warns_and_goes_on_since_it_may_be_for_another_machine(go_offline, set_memory, tmp_path, caplog):
    set_memory(8)
    Hub.statuses["config.json"] = 503
    with pytest.raises(MonetError, match="it answers 503"):
        monet_ov.export("monet", tmp_path / "out")
    assert "is too much as well" in caplog.text
