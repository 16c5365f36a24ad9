"""Qwen3.5 against stock transformers and its own processor, on random weights and the published files."""

import gc
import json
import shutil
import weakref
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import openvino as ov
import openvino.opset13 as ops
import pytest
import torch
import transformers
from helpers import PUBLISHED, edit_json, needs_published
from openvino._offline_transformations import paged_attention_transformation
from peft import LoraConfig, get_peft_model
from stock import about, follow_up, noise, prompt_ids, random_qwen3_5, save_qwen3, stock_reply

import monet_ov
from monet_ov import MonetError
from monet_ov.models.qwen3_5.export import Exporter
from monet_ov.pretrained.config import read_architecture
from monet_ov.pretrained.reader import Files
from monet_ov.runtime import backend, chunked_delta, cpu, delta_rule, recurrent, snapshot_cache
from monet_ov.runtime.paged import PagedDecoder
from monet_ov.runtime.stateful import StatefulDecoder

TOLERANCE = 1e-3
PICTURE = noise(500, 380)
ONE = about(PICTURE)
PROMPTS = {
    "text": [{"role": "user", "content": "Describe a red circle."}],
    "one image": ONE,
    "two images": about(noise(200, 150), noise(90, 310, seed=1)),
    "a second turn": follow_up(ONE, "Noise.", "What colour?"),
}
REAL_TEMPLATE = PUBLISHED / "Qwen3.5-0.8B" / "chat_template.jinja"


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """With the real template where it is at hand, and else with one that also drops a reply's empty thought."""
    folder = save_qwen3(random_qwen3_5(), tmp_path_factory.mktemp("source"))
    template = json.loads((folder / "chat_template.json").read_text())["chat_template"]
    template = template.replace("assistant\n{% endif %}", "assistant\n<think>\n\n</think>\n\n{% endif %}")
    (folder / "chat_template.jinja").write_text(REAL_TEMPLATE.read_text() if PUBLISHED.exists() else template)
    (folder / "chat_template.json").unlink()
    for name in ("tokenizer.json", "tokenizer_config.json"):
        text = (folder / name).read_text()
        (folder / name).write_text(text.replace("abs_vis_token>", "think>").replace("abs_vis_token_pad", "pad"))
    return folder


@pytest.fixture(scope="module")
def export(source, tmp_path_factory):
    return monet_ov.export(source, tmp_path_factory.mktemp("export"), weight_format="fp32")


@pytest.fixture(params=["paged", "stateful"])
def model(request, export, monkeypatch):
    if request.param == "stateful":
        monkeypatch.setattr(cpu.Cpu, "new_decoder", lambda _self, *given: StatefulDecoder(*given))
        monkeypatch.setattr("monet_ov.runtime.stateful.MAX_MASKED", 8)  # So that long rewinds trim the cache.
    with exact(export) as model:
        yield model


def exact(export, **settings):
    return monet_ov.load(export, "CPU", exact=True, **settings)


def ask(model, messages, **options):
    return model.generate(messages, **{"max_tokens": 6, "logprobs": 0, "temperature": 0} | options)


def distance(reply, expected):
    """Between log-probabilities; infinite if the greedy tokens differ."""
    if reply.token_ids != expected.token_ids:
        return np.inf
    return np.abs(np.subtract([each.logprob for each in reply.logprobs], expected.logprobs)).max()


def test_prompts_and_replies_are_those_of_transformers(source, model):
    for messages in PROMPTS.values():
        expected = stock_reply(source, messages, 6)
        assert prompt_ids(model, messages) == expected.prompt_ids
        assert distance(ask(model, messages), expected) < TOLERANCE


@needs_published
@pytest.mark.parametrize("size", ["0.8B", "4B-reconstructed"])
def test_a_checkpoint_without_its_own_sampling_gets_that_of_the_model_cards(export, tmp_path, size):
    folder = shutil.copytree(export, tmp_path / "export")
    shutil.copy(PUBLISHED / f"Qwen3.5-{size}" / "chat_template.jinja", folder)
    edit_json(folder / "monet_ov.json", lambda manifest: manifest["files"].pop("chat_template.jinja"))

    def sampling(**given):
        options = exact(folder)._engine.options(given)
        return options.temperature, options.top_p, options.top_k, options.presence_penalty

    direct, thinking, greedy = (0.7, 0.8, 20, 1.5), (1.0, 0.95, 20, 1.5), (0, 1, 0, 0)
    assert sampling() == (direct if size == "0.8B" else thinking)
    assert (sampling(think=False), sampling(chat_template_kwargs={"enable_thinking": True})) == (direct, thinking)
    assert sampling(temperature=0) == sampling(preset="computer-use") == greedy
    assert sampling(think=True, top_k=5) == (1.0, 0.95, 5, 1.5)
    edit_json(folder / "monet_ov.json", lambda manifest: manifest["sampling"].update(temperature=0.6))
    assert sampling() == (0.6, 1, 0, 0)


def test_a_clip(source, export):
    frames = [noise(96, 64, seed) for seed in range(5)]
    messages = [{"role": "user", "content": [{"type": "video", "video": frames}, {"type": "text", "text": "What?"}]}]
    metadata = {"total_num_frames": 5, "fps": 2, "frames_indices": list(range(5))}
    settings = dict(videos=[np.stack(frames)], video_metadata=[metadata], do_sample_frames=False)
    assert distance(ask(exact(export), messages), stock_reply(source, messages, 6, **settings)) < TOLERANCE


def test_a_second_turn_computes_only_what_follows_the_first_header(source, model):
    tokenizer = model._engine.template.tokenizer
    header_end = prompt_ids(model, ONE).index(tokenizer.token_to_id("<think>"))
    ask(model, ONE)
    second = ask(model, PROMPTS["a second turn"])
    assert second.stats.cached_tokens == header_end
    assert second.stats.vision_seconds == 0
    assert distance(second, stock_reply(source, PROMPTS["a second turn"], 6)) < TOLERANCE

    another = about(PICTURE, text="How many?")
    reply = ask(model, another)
    assert reply.stats.cached_tokens == prompt_ids(model, ONE).index(tokenizer.token_to_id("<|vision_end|>"))
    assert distance(reply, stock_reply(source, another, 6)) < TOLERANCE


def test_a_system_prompt_is_read_once(source, export):
    model = exact(export)
    system = {"role": "system", "content": "Answer about shapes. " * 20}
    ask(model, [system, *ONE])
    reply = ask(model, [system, *PROMPTS["text"]])
    assert reply.stats.cached_tokens > prompt_ids(model, [system, *ONE]).index(model._engine.manifest.tokens.stop[-1])
    assert distance(reply, stock_reply(source, [system, *PROMPTS["text"]], 6)) < TOLERANCE


@needs_published
def test_thinking_and_tool_calls_follow_the_published_template(source, export):
    model = exact(export)
    assert ask(model, ONE, think=True).thought
    assert not ask(model, ONE).thought
    parameters = {"properties": {"side": {"enum": ["left"]}, "zoom": {"const": 2}}, "required": ["side", "zoom"]}
    tools = [{"type": "function", "function": {"name": "look", "parameters": parameters}}]
    reply = ask(model, ONE, tools=tools, tool_choice="required", parallel_tool_calls=False, max_tokens=200)
    assert [(call.name, call.arguments) for call in reply.tool_calls] == [("look", {"side": "left", "zoom": 2})]
    assert "<parameter=side>\nleft\n" in model._engine.template.tokenizer.decode(reply.token_ids)


def test_boxes_are_on_a_grid_of_1000(export):
    processor = exact(export)._engine.processor
    assert processor.coordinate_frame(processor.image_layout(6, 9)) == (1000, 1000)


def test_a_chat_goes_on_from_its_snapshot(export):
    chat = exact(export).chat(max_tokens=3, temperature=0)
    first = chat.send("Describe the picture.", [PICTURE])
    assert first.stats.prompt_tokens - 8 < chat.send("And now?").stats.cached_tokens < first.stats.prompt_tokens


def test_the_comparison_notices_a_lost_state(source, export, monkeypatch):
    slots = recurrent._slots
    monkeypatch.setattr(recurrent, "_slots", lambda *given: [snapshot_cache.EMPTY, *slots(*given)[1:]])
    assert distance(ask(exact(export), ONE), stock_reply(source, ONE, 6)) > 10 * TOLERANCE


def test_prompts_in_pieces_at_once_and_with_no_room_to_spare(source, export, monkeypatch):
    monkeypatch.setattr(PagedDecoder, "chunk", 37)
    monkeypatch.setattr(PagedDecoder, "short_chunk", 37)
    expected = [stock_reply(source, messages, 6) for messages in PROMPTS.values()]
    for budget in (2, 0):
        with exact(export, kv_cache_gb=budget) as model, ThreadPoolExecutor(4) as threads:
            replies = threads.map(lambda messages: ask(model, messages), PROMPTS.values())
            assert max(map(distance, replies, expected)) < TOLERANCE


def test_wrong_guesses_are_taken_back(source, model, monkeypatch):
    expected = stock_reply(source, ONE, 12)
    truth = expected.prompt_ids + expected.token_ids

    def two_right_then_two_wrong(_self, entries, most):
        return [*truth[len(entries) : len(entries) + 2], 7, 8][:most]

    monkeypatch.setattr("monet_ov.engine.drafts.LookupDrafter.draft", two_right_then_two_wrong)
    reply = ask(model, ONE, max_tokens=12)
    assert distance(reply, expected) < TOLERANCE
    assert reply.stats.accepted_tokens >= 6
    assert reply.stats.rejected_tokens > 0


def test_the_delta_nets_run_on_fused_operations(model):
    ask(model, PROMPTS["text"])
    [graph] = model._engine.runtime._decoder.graphs.values()
    nodes = [node for stage in graph.stages for node in stage.get_runtime_model().get_ops()]
    kinds = Counter(node.get_rt_info()["layerType"].astype(str) for node in nodes)
    assert kinds["GatedDeltaNet"] == 3 or kinds["PagedGatedDeltaNet"] == kinds["PagedCausalConv1D"] == kinds["If"] == 3


@pytest.fixture(scope="module")
def delta_rules(export):
    """One layer's paged kernel alone, compiled as it is and with the branch that reads a prompt in chunks."""
    decoder = ov.Core().read_model(export / "decoder.xml")
    paged_attention_transformation(decoder)
    kernel, *_ = delta_rule.kernels_of(decoder)
    given = [
        ops.parameter(it.get_partial_shape(), it.get_element_type(), f"{it.get_index()}") for it in kernel.inputs()
    ]
    for port, parameter in zip(kernel.inputs(), given, strict=True):
        port.replace_source_output(parameter.output(0))
    plain = ov.Model([kernel], given)
    chunked = plain.clone()
    chunked_delta.read_prompts_in_chunks(chunked)
    float32 = {"INFERENCE_PRECISION_HINT": "f32"}
    return [ov.Core().compile_model(model, "CPU", float32).create_infer_request() for model in (plain, chunked)]


@pytest.mark.parametrize("has_equal_keys", [False, True])
@pytest.mark.parametrize(
    ("lengths", "intervals", "prompts"),
    [
        ([1], [0], 0),
        ([1], [0], 1),
        ([192], [0], 1),
        ([1, 5, 333], [0, 1, 0], 1),
        ([200, 256], [0, 0], 1),
        ([191, 260], [0, 1], 0),
    ],
)
def test_chunks_give_the_outputs_and_the_states_of_the_kernel(delta_rules, lengths, intervals, prompts, has_equal_keys):
    random = np.random.default_rng(0)
    slots = [1 + (length if interval else 1) for length, interval in zip(lengths, intervals, strict=True)]
    rows = [sum(lengths)] * 3 + [sum(slots)] + [sum(lengths)] * 2
    shapes = [list(port.partial_shape.get_min_shape())[1:] for port in delta_rules[0].model_inputs]
    query, key, value, pool, rates, beta = (
        random.normal(size=(count, *shape)).astype(np.float32) for count, shape in zip(rows, shapes, strict=False)
    )
    log_decay, beta = -np.exp(3 * rates - 5), 1 / (1 + np.exp(-beta))
    if has_equal_keys:
        key[:], log_decay[:], beta[:] = key[0], 0, 0.99
    indices = [np.cumsum([0, *lengths]), range(sum(slots)), np.cumsum([0, *slots]), [7] * len(lengths), intervals]
    expected_pool, written_pool = pool.copy(), pool.copy()

    def inputs(pool, *more):
        return [query, key, value, pool, log_decay, beta, *(np.array(each, np.int32) for each in [*indices, *more])]

    plain, chunked = delta_rules
    expected_outputs = plain.infer(inputs(expected_pool), share_inputs=True)[0]
    outputs, state = chunked.infer(inputs(written_pool, [len(pool) - 2] * prompts), share_inputs=True).to_tuple()
    written_pool[len(pool) - prompts :] = state
    assert not np.allclose(expected_pool, pool)
    np.testing.assert_allclose(outputs, expected_outputs, atol=1e-4)
    np.testing.assert_allclose(written_pool, expected_pool, atol=1e-4)


def test_each_longer_prompt_is_right_while_the_plugins_buffers_grow(source, export):
    with exact(export) as model:
        for seed, side in enumerate((100, 300, 500, 700)):
            messages = about(noise(side, side, seed=seed))
            assert distance(ask(model, messages, max_tokens=2), stock_reply(source, messages, 2)) < TOLERANCE


def test_closing_frees_the_decoder_without_the_garbage_collector(model):
    gc.disable()
    try:
        ask(model, PROMPTS["text"])
        decoder = weakref.ref(model._engine.loaded().loop.scheduler._decoder)
        model.close()
        assert decoder() is None
    finally:
        gc.enable()


def test_every_layer_can_be_tapped(source, model):
    stock = transformers.AutoModelForImageTextToText.from_pretrained(source, dtype=torch.float32)
    expected = stock(torch.tensor([prompt_ids(model, PROMPTS["text"])]), output_hidden_states=True).hidden_states
    reply = ask(model, PROMPTS["text"], hidden_layers=[1, 2, 3])
    for layer, states in reply.hidden_states.items():
        np.testing.assert_allclose(states[0], expected[layer][0, -1].detach(), atol=TOLERANCE)


def test_the_gpu_runs_it_and_the_npu_hands_the_decoder_on(laptop, source, export, caplog):
    expected = stock_reply(source, ONE, 4).token_ids
    reply = monet_ov.load(export, "GPU").generate(ONE, max_tokens=4, temperature=0)
    assert reply.token_ids == expected
    assert reply.stats.devices["decoder"].startswith("GPU")
    assert monet_ov.load(export, "CPU,decoder=NPU").generate(ONE, max_tokens=4, temperature=0).token_ids == expected
    assert "recurrent layers" in caplog.text


@pytest.mark.parametrize("weight_format", ["int8", "int4"])
def test_verify_passes(source, tmp_path, weight_format):
    assert monet_ov.verify(monet_ov.export(source, tmp_path, weight_format=weight_format), device="CPU").passed


def test_an_adapter_is_merged(source, tmp_path):
    base = transformers.AutoModelForImageTextToText.from_pretrained(source, dtype=torch.float32)
    targets = ["in_proj_qkv", "in_proj_a", "out_proj", "q_proj"]
    adapted = get_peft_model(base, LoraConfig(r=2, lora_alpha=2, target_modules=targets, init_lora_weights=False))
    adapted.save_pretrained(tmp_path / "adapter")
    export = monet_ov.export(source, tmp_path / "export", weight_format="fp32", lora=tmp_path / "adapter")
    reply = ask(exact(export), ONE)
    assert distance(reply, stock_reply(source, ONE, 6, adapted.merge_and_unload())) < TOLERANCE
    assert distance(reply, stock_reply(source, ONE, 6)) > 10 * TOLERANCE


def test_a_variant_that_transformers_would_compute_wrongly_is_refused(source, tmp_path):
    variant = shutil.copytree(source, tmp_path / "variant")
    edit_json(variant / "config.json", lambda it: it["text_config"].update(attn_output_gate=False))
    with pytest.raises(MonetError, match="attn_output_gate"):
        monet_ov.export(variant, tmp_path / "export")


@needs_published
@pytest.mark.parametrize("name", ["Qwen3.5-0.8B", "Qwen3.5-4B-reconstructed"])
def test_published_configs_give_the_stock_tensors(name):
    ours = Exporter(read_architecture(Files(PUBLISHED / name)))
    config = transformers.AutoConfig.from_pretrained(PUBLISHED / name)
    with torch.device("meta"):
        stock = transformers.AutoModelForImageTextToText.from_config(config)
    shapes = {name: weight.shape for name, weight in ours.skeleton.named_parameters()}
    assert shapes == {name: weight.shape for name, weight in stock.state_dict().items()}
    assert ours.decoder.rotary_emb.inv_freq[16].item() == pytest.approx(1e7**-0.5)


def test_no_device_rounds_a_delta_nets_output_by_whole_tokens(laptop, source, tmp_path):
    export = monet_ov.export(source, tmp_path)
    edit_json(export / "monet_ov.json", lambda manifest: manifest["calibration"].update(float_matrices=[]))
    for device in ("CPU", "GPU"):
        model = monet_ov.load(export, f"CPU,decoder={device}", activations="int8")
        laptop.clear()
        model.embed("Hello.")
        groups = [
            given[backend.ROUNDING_GROUP]
            for on, given in laptop
            if on.startswith(device) and "KV_CACHE_PRECISION" in given
        ]
        assert groups
        assert max(groups) <= 128
    whole_tokens = model._engine.runtime._stored.row_sums
    assert [name for name in whole_tokens if "in_proj_qkv" in name]
    assert not [name for name in whole_tokens if "linear_attn.out_proj" in name]


def test_a_norm_is_stored_with_its_one_added(export):
    nodes = ov.Core().read_model(export / "decoder.xml").get_ops()
    sums = [node.input_values() for node in nodes if node.get_type_name() == "Add"]
    assert not [ports for ports in sums if all(port.get_node().get_type_name() == "Constant" for port in ports)]


def test_a_checkpoint_that_asks_to_be_greedy_is(source, tmp_path):
    greedy = shutil.copytree(source, tmp_path / "greedy")
    (greedy / "generation_config.json").write_text(json.dumps({"do_sample": False}))
    model = exact(monet_ov.export(greedy, tmp_path / "export", weight_format="fp32"))
    assert model.generate(ONE, max_tokens=6).token_ids == stock_reply(source, ONE, 6).token_ids
