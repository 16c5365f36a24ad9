"""Calibration, and the integer arithmetic that it allows."""

import json
from collections import Counter
from dataclasses import replace

import numpy as np
import openvino as ov
import openvino.opset13 as ops
import pytest
import torch
from helpers import CASES, DATA, ask, assert_recorded_text, copy_of
from hypothesis import given
from hypothesis import strategies as st
from safetensors.torch import load_file, save_file

import monet_ov
from monet_ov import MonetError, samples
from monet_ov.exporter.quantization import calibration, statistics
from monet_ov.exporter.quantization import rows as calibration_rows
from monet_ov.exporter.quantization.rounding import round_weight
from monet_ov.exporter.quantization.transform import Transform
from monet_ov.manifest import read_manifest
from monet_ov.runtime import cpu, devices, integers

SOURCE = samples.checkpoint()
NAMES = ["describe-1", "describe-2", "count-1", "latent-1", "latent-4-1", "pair-1"]
# With 7-bit codes, every CPU can run each way of multiplying.
FORMS = {
    "this CPU's form": None,
    "convolutions": integers.PLAIN_AVX2,
    "matrix multiplications": integers.PLAIN_AVX512,
    "as with AMX": replace(integers.AMX_DECODER, top_code=63),
}


def right_answers(export, activations="int8"):
    """By default with the integers that a full-size decoder takes, and the sample's is too narrow for."""
    model = monet_ov.load(export, "CPU", activations=activations)
    return sum(ask(model, CASES[name], max_tokens=40).text == CASES[name]["text"] for name in NAMES)


def integer_operations(model):
    """As the CPU plugin reports them, by part."""
    runtime = model._engine.runtime
    counts = []
    for part in (runtime.vision.part, runtime._decoder):
        [graph] = part.graphs.values()
        details = [node.get_rt_info() for stage in graph.stages for node in stage.get_runtime_model().get_ops()]
        kinds = Counter((each["layerType"].astype(str), each["runtimePrecision"].astype(str)) for each in details)
        counts.append(kinds["FullyConnected", "u8"] + kinds["Convolution", "u8"])
    return counts


@given(st.sampled_from([1, 7, 60, 64, 100, 576, 3420, 4304]), st.booleans())
def test_a_transform_leaves_the_result_the_same(width, is_smoothed):
    torch.manual_seed(width)
    rows, weight = torch.randn(5, width), torch.randn(3, width)
    transform = Transform(width, torch.rand(width) + 0.1 if is_smoothed else None)
    result = transform.of_input(rows) @ transform.of_weight(weight).T
    torch.testing.assert_close(result, rows @ weight.T, atol=2e-3, rtol=0)
    torch.testing.assert_close(transform.undone(transform.of_input(rows)), rows, atol=1e-4, rtol=0)


@pytest.mark.parametrize("calls", [3, 50, 1000])
def test_statistics_keep_a_bounded_sample_of_the_tokens(calls):
    gathered = statistics.InputStatistics(width=2)
    gathered.add(torch.tensor([[0.0, 1.0]]))  # as a latent step
    for _ in range(calls):
        gathered.add(torch.tensor([[1.0, 0.0]]).expand(100, 2))
    assert gathered.squares.tolist() == [100 * calls, 1]
    assert 2 * statistics.KEPT_TOKENS < len(gathered.rows) <= statistics.MOST_KEPT_TOKENS
    assert gathered.rows.sum(1).eq(1).all()
    assert calls > calibration_rows.MAX_ROWS or gathered.rows[:, 1].sum() == 1


def test_the_search_for_int4_scales_lowers_the_error():
    rows = torch.randn(64, 256, generator=torch.Generator().manual_seed(0))
    plain, searched = (torch.mul(*round_weight(rows, "int4", search)).flatten(1) - rows for search in (False, True))
    assert searched.norm() < 0.97 * plain.norm()


@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
def test_the_largest_codes_do_not_saturate(form):
    rng = np.random.default_rng(0)
    codes = rng.choice([-127, 127], (32, 128)).astype(np.int8)
    rows = np.concatenate([codes[:4] * 3.0, np.zeros((1, 128))]).astype(np.float32)
    weight = ops.multiply(ops.convert(ops.constant(codes, name="w"), np.float16), np.full((32, 1), 0.5, np.float16))
    parameter = ops.parameter([-1, 128], np.float32)
    model = ov.Model([ops.matmul(parameter, ops.convert(weight, np.float32), False, True)], [parameter])
    integers.multiply_in_integers(model, {"w": codes.sum(1)}, form or integers.fastest_form("decoder"))
    result = ov.Core().compile_model(model, "CPU", {"INFERENCE_PRECISION_HINT": "f32"})(rows)[0]
    np.testing.assert_allclose(result, rows @ codes.T * 0.5, rtol=1e-5, atol=1)


@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
def test_every_checked_matrix_runs_in_integers_and_gives_the_recorded_replies(exported, monkeypatch, form):
    if form:
        monkeypatch.setattr(cpu, "fastest_form", lambda _part: form)
    export = exported("tiny-monet", "int8")
    model = monet_ov.load(export, "CPU", activations="int8")
    for case in (case for case in CASES.values() if case["fixture"] == "tiny-monet"):
        reply = ask(model, case)
        assert_recorded_text(reply.text, case)
        assert reply.stats.activations == "int8"
    assert min(integer_operations(model)) > 0
    assert sum(integer_operations(model)) == len(read_manifest(export).calibration.integer_matrices)


@pytest.mark.skipif(not devices.has_amx(), reason="needs a CPU with AMX")
def test_a_decoder_stays_off_the_kernel_of_amx(exported):
    model = monet_ov.load(exported("tiny-monet", "int8"), "CPU", activations="int8")
    ask(model, CASES["count-1"], max_tokens=1)
    [graph] = model._engine.runtime._decoder.graphs.values()
    details = [node.get_rt_info() for stage in graph.stages for node in stage.get_runtime_model().get_ops()]
    kernels = {each["primitiveType"].astype(str) for each in details}
    assert {kernel for kernel in kernels if kernel.startswith("brgemm") and "I8" in kernel} == {"brgemm_avx512_I8"}


@pytest.mark.parametrize(
    ("weight_format", "settings"),
    [("int8", {"activations": "float"}), ("int8", {"exact": True, "activations": "int8"}), ("fp16", {}), ("fp32", {})],
)
def test_what_stays_in_float(exported, weight_format, settings):
    model = monet_ov.load(exported("tiny-monet", weight_format), "CPU", **settings)
    assert ask(model, CASES["count-1"]).stats.activations == "float"
    assert integer_operations(model) == [0, 0]


@pytest.mark.parametrize("is_wide_enough", [False, True])
def test_auto_leaves_a_narrow_decoder_in_float(exported, monkeypatch, is_wide_enough):
    export = exported("tiny-monet", "int8")
    monkeypatch.setattr(cpu, "_gains_by_integers", lambda: True)
    if is_wide_enough:
        monkeypatch.setattr(cpu, "NARROWEST_INTEGER_DECODER", read_manifest(export).hidden_size)
    model = monet_ov.load(export, "CPU")
    ask(model, CASES["count-1"], max_tokens=1)
    assert [count > 0 for count in integer_operations(model)] == [True, is_wide_enough]


def test_an_unchecked_export_never_takes_integers():
    export = DATA / "format-1" / "export"
    assert ask(monet_ov.load(export, "CPU"), CASES["count-1"]).stats.activations == "float"
    with pytest.raises(MonetError, match="calibrated"):
        monet_ov.load(export, "CPU", activations="int8")
    with pytest.raises(MonetError, match="activations cannot be 'int4'"):
        monet_ov.load(export, "CPU", activations="int4")


@pytest.fixture(scope="module")
def outliers(tmp_path_factory):
    """The same function as tiny-monet, with a few channels before each MLP matrix 1,024 times the rest."""
    folder = copy_of("tiny-monet", tmp_path_factory.mktemp("outliers"))
    weights = {name: tensor.clone() for name, tensor in load_file(folder / "model.safetensors").items()}
    channels = [3, 40, 77, 101]
    for mlp in {name.partition("gate_proj")[0] for name in weights if "gate_proj" in name}:
        norm = mlp.replace("mlp.", "norm2." if mlp.startswith("visual") else "post_attention_layernorm.")
        for writer in (f"{norm}weight", f"{mlp}up_proj.weight", f"{mlp}up_proj.bias"):
            if writer in weights:
                weights[writer][channels] *= 1024
        for reader in ("gate_proj", "up_proj", "down_proj"):
            weights[f"{mlp}{reader}.weight"][:, channels] /= 1024
    save_file(weights, folder / "model.safetensors")
    return folder


def without_smoothing(monkeypatch):
    monkeypatch.setattr(calibration, "smoothing_for", lambda *_: None)


def test_outlier_channels_do_no_harm(outliers, tmp_path):
    export = monet_ov.export(outliers, tmp_path)
    assert right_answers(export, "auto") == right_answers(export, "int8") == len(NAMES)


def test_they_do_without_smoothing_and_the_checks(outliers, tmp_path, monkeypatch):
    without_smoothing(monkeypatch)
    for limit in ("MATRIX_ERROR_LIMIT", "KL_LIMIT", "LATENT_ERROR_LIMIT"):
        monkeypatch.setattr(calibration, limit, np.inf)
    assert right_answers(monet_ov.export(outliers, tmp_path)) < len(NAMES) / 2


def test_a_matrix_that_would_suffer_keeps_float_activations(outliers, tmp_path, monkeypatch):
    without_smoothing(monkeypatch)
    for limit in ("KL_LIMIT", "LATENT_ERROR_LIMIT"):
        monkeypatch.setattr(calibration, limit, np.inf)
    record = read_manifest(monet_ov.export(outliers, tmp_path)).calibration
    assert not [name for name in record.integer_matrices if "gate_proj" in name or "up_proj" in name]
    assert not [name for name in record.float_matrices if "attn" in name]


@pytest.mark.parametrize(("limit", "figure"), [("KL_LIMIT", "kl"), ("LATENT_ERROR_LIMIT", "latent_error")])
def test_past_an_end_to_end_limit_matrices_return_to_float(exported, tmp_path, monkeypatch, limit, figure):
    usual = getattr(read_manifest(exported("tiny-monet", "int8")).calibration, figure)
    monkeypatch.setattr(calibration, limit, usual / 2)
    record = read_manifest(monet_ov.export(SOURCE, tmp_path)).calibration
    assert record.float_matrices
    assert getattr(record, figure) <= usual / 2
    assert right_answers(tmp_path) == len(NAMES)


def test_the_worst_int4_matrices_stay_int8_within_15_percent(exported, tmp_path):
    plain = monet_ov.export(SOURCE, tmp_path, weight_format="int4", calibration="none")
    calibrated = exported("tiny-monet", "int4")
    sizes = [sum(path.stat().st_size for path in folder.glob("*.bin")) for folder in (plain, calibrated)]
    assert sizes[0] < sizes[1] < 1.15 * sizes[0]
    assert read_manifest(calibrated).calibration.kept_int8
    assert read_manifest(plain).calibration is None
    features = monet_ov.load(plain, "CPU").encode_image(samples.picture())
    with pytest.raises(MonetError, match="another"):
        monet_ov.load(calibrated, "CPU").generate("What?", [features])


def write_rows(path, rows):
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return path


def test_the_users_own_rows(tmp_path):
    rows = [{"messages": CASES[name]["messages"]} for name in [*NAMES, "video-1"]] + [{"prompt": "Hello."}]
    export = monet_ov.export(SOURCE, tmp_path / "out", calibration=write_rows(tmp_path / "rows.jsonl", rows))
    assert read_manifest(export).calibration.rows == 6
    assert right_answers(export) == len(NAMES)


@pytest.mark.parametrize(
    ("rows", "settings", "message"),
    [
        ([{"prompt": "Hi"}], {}, "at least two rows"),
        ([{"prompt": "Hi"}, {"prompt": "Ho"}], {}, "no picture"),
        ([{"prompt": "Hi", "images": ["absent.png"]}], {}, "Cannot calibrate on row .*absent.png"),
        ([{"text": "Hi"}], {}, "needs either a prompt"),
        ([], {"weight_format": "fp16"}, "int8 and int4"),
    ],
)
def test_rows_that_cannot_calibrate(tmp_path, rows, settings, message):
    with pytest.raises(MonetError, match=message):
        monet_ov.export(SOURCE, tmp_path / "out", calibration=write_rows(tmp_path / "rows.jsonl", rows), **settings)
    assert not (tmp_path / "out").exists()
