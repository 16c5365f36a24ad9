"""Float16's range, imitated by clamping what a float16 device would round to infinity."""

import numpy as np
import openvino.opset13 as ops
import pytest
from helpers import CASES, ask, copy_of, relative_error
from safetensors.torch import load_file, save_file

import monet_ov
from monet_ov.models.qwen2_vl import tower
from monet_ov.runtime.stored import StoredGraph

pytestmark = pytest.mark.overflow
NAMES = ["describe-1", "describe-2", "locate-1", "latent-1", "pair-1"]
GAIN = 2**13


@pytest.fixture
def clamped(monkeypatch):
    read = StoredGraph.read

    def read_clamped(stored):
        model = read(stored)
        for node in model.get_ops():
            inside_a_norm = (
                node.get_type_name() == "Add" and node.input_value(0).get_node().get_type_name() == "ReduceMean"
            )
            if (
                node.get_type_name() in ("MatMul", "Add")
                and node.get_output_element_type(0).is_real()
                and not inside_a_norm
            ):
                consumers, clamp = node.output(0).get_target_inputs(), ops.clamp(node, -65504, 65504)
                for consumer in consumers:
                    consumer.replace_source_output(clamp.output(0))
        return model

    monkeypatch.setattr(StoredGraph, "read", read_clamped)


@pytest.fixture(scope="module")
def loud(tmp_path_factory):
    """tiny-monet with its tower's residual stream multiplied by GAIN, which its norms undo."""
    folder = copy_of("tiny-monet", tmp_path_factory.mktemp("loud"))
    weights = load_file(folder / "model.safetensors")
    writers = [
        name
        for name in weights
        if name.startswith("visual.") and any(part in name for part in ("patch_embed", "attn.proj", "down_proj"))
    ]
    save_file(weights | {name: weights[name] * GAIN for name in writers}, folder / "loud")
    (folder / "loud").replace(folder / "model.safetensors")
    return folder


def right_answers(source, folder):
    model = monet_ov.load(monet_ov.export(source, folder, weight_format="fp32"), "CPU", exact=True)
    return sum(ask(model, CASES[name], max_tokens=40).text == CASES[name]["text"] for name in NAMES)


def test_the_stream_passes_1e5(loud):
    import reference
    from PIL import Image
    from stock import about

    oracle, peaks = reference.Monet(loud), []
    oracle.model.model.visual.blocks[-1].register_forward_hook(
        lambda _module, _inputs, output: peaks.append(output.abs().max().item())
    )
    oracle.prompt(about(Image.open(CASES["describe-1"]["messages"][0]["content"][0]["image"])))
    assert 1e5 < peaks[0] < 1e6


def test_the_tower_answers_rightly_with_its_protection(loud, clamped, tmp_path):
    assert right_answers(loud, tmp_path) == len(NAMES)


def test_the_tower_answers_wrongly_without_it(loud, clamped, tmp_path, monkeypatch):
    monkeypatch.setattr(tower, "RESIDUAL_SCALE", 1.0)
    assert right_answers(loud, tmp_path) < len(NAMES)


def test_latents_of_norm_300_stay_in_range(monet, exported, request):
    def hook(latent):
        return latent * (300 / np.linalg.norm(latent))

    expected = ask(monet, CASES["latent-1"], latent_hook=hook, max_tokens=12).latents[0]
    request.getfixturevalue("clamped")
    ours = ask(
        monet_ov.load(exported(), "CPU", exact=True), CASES["latent-1"], latent_hook=hook, max_tokens=12
    ).latents[0]
    assert relative_error(ours, expected) < 1e-4
