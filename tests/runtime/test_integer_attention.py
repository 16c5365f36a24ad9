"""Attention in int8, and GELU as a sigmoid, against torch's own."""

import shutil

import numpy as np
import openvino as ov
import openvino.opset13 as ops
import pytest
import torch
from helpers import CASES, ask, edit_json
from torch.nn import functional

import monet_ov
from monet_ov import samples
from monet_ov.exporter.quantization import attention as imitation
from monet_ov.exporter.quantization.recipes import relative_error
from monet_ov.manifest import read_manifest
from monet_ov.runtime import cpu, integer_attention, integers
from monet_ov.runtime.devices import core
from monet_ov.runtime.gelu import spell_out_gelu
from monet_ov.runtime.integer_attention import attend_in_integers

needs_vnni = pytest.mark.skipif(integers.fastest_form("vision").top_code < 127, reason="The sums would saturate.")
HEADS = 3


def random_inputs(queries, keys, size):
    """Keys and values have large offsets, as in published towers."""
    generator = torch.Generator().manual_seed(0)
    query, key, value = (torch.randn(1, HEADS, count, size, generator=generator) for count in (queries, keys, keys))
    return 1.5 * query, key + torch.linspace(-4, 4, size), value + torch.linspace(1, -1, size)


def attention_graph(shapes, *more_inputs, causal=False):
    given = [ops.parameter(list(shape), np.float32) for shape in shapes]
    return ov.Model([ops.scaled_dot_product_attention(*given, *more_inputs, causal=causal)], given)


def on_cpu(*inputs, is_static=False):
    model = attention_graph(each.shape if is_static else (1, HEADS, -1, each.shape[3]) for each in inputs)
    attend_in_integers(model)
    assert "ScaledDotProductAttention" not in operations(model)
    return torch.from_numpy(core().compile_model(model, "CPU")([each.numpy() for each in inputs])[0])


def operations(model):
    return [node.get_type_name() for node in model.get_ops()]


@needs_vnni
@pytest.mark.parametrize("form", ["at once", "static loop", "dynamic loop"])
@pytest.mark.parametrize(("queries", "keys", "size"), [(1, 1, 64), (4, 4, 16), (1024, 1024, 64), (1027, 900, 72)])
def test_the_cpu_errs_about_as_little_as_calibration_expects(queries, keys, size, form, monkeypatch):
    if form == "static loop":
        monkeypatch.setattr(integer_attention, "MOST_SCORES_AT_ONCE", 0)
    inputs = random_inputs(queries, keys, size)
    expected = functional.scaled_dot_product_attention(*inputs)
    imitated = relative_error(imitation.rounded_attention(*inputs), expected)
    assert imitated < 0.02
    assert relative_error(on_cpu(*inputs, is_static=form != "dynamic loop"), expected) < imitated + 0.005


@pytest.mark.parametrize(("patches", "needs_loop"), [(1024, False), (4096, True), (-1, True)])
def test_only_a_small_tile_has_all_its_scores_in_memory_at_once(patches, needs_loop):
    model = attention_graph([(1, 12, patches, 64)] * 3)
    attend_in_integers(model)
    assert ("Loop" in operations(model)) == needs_loop


@pytest.mark.parametrize("attend", [pytest.param(on_cpu, marks=needs_vnni), imitation.rounded_attention])
def test_thousands_of_tiny_weights_still_count(attend):
    """The first key scores 7 above 6,000 others, which have a quarter of a step each and most of the weight in all."""
    query, key, value = torch.ones(1, HEADS, 2, 16), torch.zeros(1, HEADS, 6001, 16), torch.ones(1, HEADS, 6001, 16)
    key[:, :, 0], value[:, :, 0] = 7 / 4, 0
    assert np.allclose(attend(query, key, value), 6000 / (6000 + np.exp(7)), atol=0.015)


@needs_vnni
def test_each_larger_picture_is_right_while_the_plugins_buffers_grow():
    """OpenVINO can lose the output of a Loop when it enlarges a buffer that a later node shares."""
    given = hidden = ops.parameter([1, HEADS, -1, 16], np.float32)
    for _ in range(3):
        hidden = ops.add(hidden, ops.scaled_dot_product_attention(hidden, hidden, hidden))
    model = ov.Model([hidden], [given])
    attend_in_integers(model)
    request = core().compile_model(model, "CPU").create_infer_request()
    for patches in (8, 100, 600, 1100):
        expected = picture = random_inputs(patches, patches, 16)[0] / 6
        for _ in range(3):
            expected = expected + functional.scaled_dot_product_attention(expected, expected, expected)
        assert relative_error(torch.from_numpy(request.infer([picture.numpy()])[0]), expected) < 0.02


@needs_vnni
def test_a_blank_picture_gives_its_one_value():
    query, value = torch.zeros(1, HEADS, 40, 16), torch.full((1, HEADS, 40, 16), 3.0)
    assert np.allclose(on_cpu(query, value, value), 3)


@pytest.mark.parametrize(
    "model",
    [
        attention_graph([(1, 2, 8, 16)] * 3, np.zeros((8, 8), np.float32)),
        attention_graph([(1, 2, 8, 16)] * 3, causal=True),
        attention_graph([(-1, 2, 8, 16)] * 3),
    ],
    ids=["masked", "causal", "windows"],
)
def test_other_attention_is_left_alone(model):
    attend_in_integers(model)
    assert "ScaledDotProductAttention" in operations(model)


@pytest.mark.parametrize("is_approved", [True, False])
@pytest.mark.parametrize("form", [integers.VNNI_TOWER, integers.PLAIN_AVX2, integers.AMX_TOWER])
def test_it_needs_vnni_and_calibrations_approval(exported, tmp_path, monkeypatch, form, is_approved):
    folder = shutil.copytree(exported("tiny-monet", "int8"), tmp_path / "export")
    edit_json(folder / "monet_ov.json", lambda manifest: manifest["calibration"].update(integer_attention=is_approved))
    monkeypatch.setattr(cpu, "fastest_form", lambda _part: form)
    model = monet_ov.load(folder, "CPU")
    ask(model, CASES["describe-1"], max_tokens=1)
    [graph] = model._engine.runtime.vision.part.graphs.values()
    kinds = {node.get_rt_info()["layerType"].astype(str) for node in graph.compiled.get_runtime_model().get_ops()}
    assert ("TensorIterator" in kinds) == (is_approved and form == integers.VNNI_TOWER)


def test_calibration_approves_only_attention_that_keeps_within_the_limit(exported, tmp_path, monkeypatch):
    assert read_manifest(exported("tiny-monet", "int8")).calibration.integer_attention
    monkeypatch.setattr(imitation, "TOP_CODE", 1)
    calibration = read_manifest(monet_ov.export(samples.checkpoint(), tmp_path)).calibration
    assert not calibration.integer_attention
    assert not calibration.faults


@pytest.mark.parametrize(("mode", "approximate"), [("TANH", "tanh"), ("ERF", "none")])
def test_gelu_stays_the_same_function(mode, approximate):
    values = torch.cat([torch.linspace(-12, 12, 999), torch.tensor([-1e4, -100, 100, 1e4])])
    given = ops.parameter([len(values)], np.float32)
    model = ov.Model([ops.gelu(given, mode)], [given])
    spell_out_gelu(model)
    assert ("Gelu" in operations(model)) == (mode == "ERF")
    result = core().compile_model(model, "CPU", {"INFERENCE_PRECISION_HINT": "f32"})(values.numpy())[0]
    assert np.allclose(result, functional.gelu(values, approximate=approximate), rtol=1e-5, atol=1e-5)
