"""Draft heads propose what their authors' forwards do, and change how many calls a reply takes, never its tokens."""

import json
import random
import shutil
from functools import cache
from itertools import cycle
from types import SimpleNamespace

import numpy as np
import pytest
import torch
import transformers
from draft_loops import Eagle3Loop, GlmOcrLoop, Qwen35Loop, load_stock, stock_run
from drafting import GREEDY, PICTURE, SEEDED, assert_heads_change_no_token, dictate_drafts, small_eagle3, with_mtp
from helpers import CASES, PUBLISHED, ask, edit_json, needs_published, relative_error, spoil_graph
from random_families import edit_tensors, save_glm_ocr
from stock import about, follow_up, noise, random_qwen3, save_qwen3
from tokenizers import Tokenizer, models

import monet_ov
from monet_ov import MonetError, samples
from monet_ov.engine import draft_runner
from monet_ov.engine.draft_runner import DraftRunner
from monet_ov.engine.sampling import Sampler
from monet_ov.exporter.checkpoint import Checkpoint
from monet_ov.exporter.draft_head import read_draft_head
from monet_ov.manifest import Source
from monet_ov.models.draft_heads import mtp
from monet_ov.models.draft_heads.eagle3 import Eagle3
from monet_ov.models.model_exporter import parameters_on_meta
from monet_ov.runtime.backend import ModelPart
from monet_ov.runtime.draft_decoder import DraftDecoder
from monet_ov.runtime.paged import PagedDecoder
from monet_ov.runtime.recurrent import PagedRecurrentDecoder

MONET = samples.checkpoint("tiny-monet")
FIRST_TURN = about(PICTURE)
SECOND_TURN = follow_up(FIRST_TURN, "Noise.", "What colour?")


@pytest.fixture(scope="module")
def with_head(tmp_path_factory):
    """A function from a kind of head to its model's checkpoint, their float32 export, and the head's torch loop."""

    @cache
    def make(kind):
        folder, head = tmp_path_factory.mktemp("source"), None
        if kind == "monet":
            source, head = MONET, small_eagle3(MONET, folder)
        elif kind == "eagle3":
            source = save_qwen3(random_qwen3(), folder)
            taps = {"eagle_aux_hidden_state_layer_ids": [2, 0, 1]}
            head = small_eagle3(source, tmp_path_factory.mktemp("head"), (8, 4, 4), interleaved=True, **taps)
        else:
            source = with_mtp(folder) if kind == "qwen3.5" else save_glm_ocr(folder)
        loops = {
            "monet": lambda stock: Eagle3Loop(stock, head, [2, 2, 1]),  # Layers 2, N/2 and N-3, of four.
            "eagle3": lambda stock: Eagle3Loop(stock, head, [2, 0, 1]),
            "qwen3.5": lambda stock: Qwen35Loop(stock, source, "mtp."),
            "glm-ocr": lambda stock: GlmOcrLoop(stock, source, "model.language_model.layers.4."),
        }
        export = monet_ov.export(source, tmp_path_factory.mktemp("export"), weight_format="fp32", draft=head)
        return SimpleNamespace(source=source, export=export, loop=loops[kind])

    return make


def exact(made, **settings):
    return monet_ov.load(made.export, "CPU", exact=True, **settings)


@pytest.fixture
def proposals(monkeypatch):
    """Each of the head's drafts: the entries that it follows, and its tokens with the states that they came from."""
    seen, draft, guess = [], DraftRunner.draft, DraftDecoder.guess

    def recording_draft(self, drafts):
        [sequence] = drafts
        seen.append((list(sequence.inputs.entries), []))
        draft(self, drafts)

    def recording_guess(self, chunks):
        seen[-1][1].extend(guesses := guess(self, chunks))
        return guesses

    monkeypatch.setattr(DraftRunner, "draft", recording_draft)
    monkeypatch.setattr(DraftDecoder, "guess", recording_guess)
    return seen


def follow_the_head(monkeypatch, proposals, control_tokens):
    """Make the sampler take the head's next token two times in three, so that a random head has drafts accepted."""
    rng, pending, started = random.Random(0), [], []

    def sample(_sampler, _logits):
        if len(proposals) > len(started):
            started[:], pending[:] = proposals, [token for token, _ in proposals[-1][1]]
        if pending and pending[0] not in control_tokens and rng.random() < 2 / 3:
            return pending.pop(0)
        pending.clear()
        return rng.randrange(100, 200)

    monkeypatch.setattr(Sampler, "__call__", sample)


def assert_same_drafts(ours, expected):
    assert [token for token, _ in ours] == [token for token, _ in expected]
    assert relative_error([state for _, state in ours], [state for _, state in expected]) < 1e-3


def run_of(stock, source, messages, reply):
    processor = transformers.AutoProcessor.from_pretrained(source, use_fast=False)
    text = processor.apply_chat_template(messages, add_generation_prompt=True)
    return stock_run(stock, processor(text=[text], images=[PICTURE], return_tensors="pt"), reply.token_ids)


@pytest.mark.parametrize("kind", ["monet", "eagle3", "qwen3.5", "glm-ocr"])
def test_drafts_are_those_of_a_plain_loop_in_a_first_turn_and_a_reused_one(with_head, kind, proposals, monkeypatch):
    made = with_head(kind)
    loop = made.loop(stock := load_stock(made.source))
    monkeypatch.setattr(PagedDecoder, "chunk", 23)
    monkeypatch.setattr(PagedDecoder, "short_chunk", 23)
    with exact(made) as model:
        follow_the_head(monkeypatch, proposals, model._engine.template.tokenizer.get_added_tokens_decoder())
        for messages in (FIRST_TURN, SECOND_TURN):
            earlier = len(proposals)
            reply = model.generate(messages, max_tokens=16, draft_tokens=3, latent_steps=0, **GREEDY)
            run = run_of(stock, made.source, messages, reply)
            for entries, drafts in proposals[earlier:]:
                assert_same_drafts(drafts, loop.drafts(run, len(entries), len(drafts)))
            assert len(proposals[earlier][1]) == 3
            assert reply.stats.accepted_tokens > 2
            assert reply.stats.rejected_tokens > 2
            assert reply.notices == []
    assert reply.stats.cached_tokens > 30


def test_positions_whose_states_are_gone_are_left_out_of_the_heads_context(with_head, proposals, monkeypatch):
    made = with_head("qwen3.5")
    monkeypatch.setattr(draft_runner, "KEPT_POSITIONS", 20)
    with exact(made) as model:
        reply = model.generate(FIRST_TURN, max_tokens=5, draft_tokens=2, **GREEDY)
    run = run_of(stock := load_stock(made.source), made.source, FIRST_TURN, reply)
    gone = range(reply.stats.prompt_tokens - 20)
    for entries, drafts in proposals:
        assert_same_drafts(drafts, made.loop(stock).drafts(run, len(entries), len(drafts), left_out=gone))
    assert len(proposals) > 1


@pytest.mark.parametrize("kind", ["eagle3", "qwen3.5"])
def test_a_head_changes_no_token(with_head, kind, monkeypatch):
    assert_heads_change_no_token(lambda: exact(with_head(kind)), monkeypatch)


@pytest.fixture
def multiplied(monkeypatch):
    """Grows by one for each call whose recurrent layers take the path of drafted_delta.py."""
    calls, note = [], PagedRecurrentDecoder._note_drafts
    monkeypatch.setattr(PagedRecurrentDecoder, "_note_drafts", lambda *given: calls.append(1) or note(*given))
    return calls


def test_without_exact_a_seeded_reply_computes_its_drafts_as_single_tokens(
    with_head, multiplied, scripted, monkeypatch
):
    longest_rows, row_inputs = [], PagedDecoder._row_inputs

    def recording(self, *given):
        rows = row_inputs(self, *given)
        longest_rows.append(max(np.diff(rows["subsequence_begins"])))
        return rows

    looping = SEEDED | {"max_tokens": 40, "draft_tokens": 0}
    scripted.samples(cycle(range(100, 110)))  # A loop invites long lookups.
    monkeypatch.setattr(PagedDecoder, "_row_inputs", recording)
    with monet_ov.load(with_head("qwen3.5").export, "CPU") as model:
        seeded = model.generate("Hi", **looping).stats
        assert seeded.accepted_tokens > 10
        assert (set(longest_rows[-seeded.decoder_calls :]), multiplied) == ({1}, [])
        unseeded = model.generate("Hi", **looping | {"seed": None}).stats
        assert max(longest_rows[-unseeded.decoder_calls :]) > 4


def test_recurrent_layers_reach_the_same_states_after_drafts_of_any_length(with_head, multiplied, monkeypatch):
    """Short drafts are multiplied, a long prompt is read in chunks, and all else goes through the plugin's kernel."""
    messages, options = about(noise(600, 450)), GREEDY | {"max_tokens": 20, "hidden_layers": [-1]}
    with exact(with_head("qwen3.5")) as model:
        plain = model.generate(messages, draft_tokens=0, **options)
        assert plain.stats.prompt_tokens > 256
        dictate_drafts(monkeypatch, [plain], wrong_every=9)
        for draft_tokens in (1, 3, 7, 8):
            reply = model.generate(messages, draft_tokens=draft_tokens, **options)
            assert relative_error(reply.hidden_states[-1], plain.hidden_states[-1]) < 1e-4
            assert reply.stats.accepted_tokens > 6
    assert len(multiplied) > 15


def test_a_rejected_draft_costs_recurrent_layers_no_second_pass(with_head, monkeypatch):
    calls, forward = [], PagedDecoder.forward

    def counting(self, chunks, *more):
        if type(self) is PagedDecoder:
            calls.append(len(chunks[0].embeddings))
        return forward(self, chunks, *more)

    with exact(with_head("qwen3.5")) as model:
        model.generate(FIRST_TURN, max_tokens=1)
        dictate_drafts(monkeypatch, [model.generate(FIRST_TURN, max_tokens=20, draft_tokens=0, **GREEDY)])
        monkeypatch.setattr(PagedDecoder, "forward", counting)
        stats = model.generate(FIRST_TURN, max_tokens=20, draft_tokens=5, **GREEDY).stats
    assert min(stats.accepted_tokens, stats.rejected_tokens) > 4
    assert len(calls) == 1 + stats.decoder_calls
    assert sum(calls[1:]) == stats.decoder_calls + stats.accepted_tokens + stats.rejected_tokens


def test_the_head_follows_latent_spans_and_drafts_nothing_inside_them(with_head, proposals):
    made, case = with_head("monet"), CASES["latent-1"]
    with exact(made) as model:
        reply = ask(model, case, draft_tokens=2, prompt_lookup=False)
        start, _ = model._engine.manifest.tokens.latent
    assert reply.token_ids == case["token_ids"]
    assert all(isinstance(entries[-1], int) and entries[-1] != start for entries, _ in proposals)

    entries, drafts = proposals[-1]
    assert sum(isinstance(entry, bytes) for entry in entries) == sum(map(len, case["latents"])) > 0
    stock = load_stock(MONET)
    processor = transformers.AutoProcessor.from_pretrained(MONET, use_fast=False)
    text = processor.apply_chat_template(case["messages"], add_generation_prompt=True)
    images = [case["messages"][-1]["content"][0]["image"]]
    latents = {
        at: torch.tensor(np.frombuffer(it, np.float32)) for at, it in enumerate(entries) if isinstance(it, bytes)
    }
    run = stock_run(stock, processor(text=[text], images=images, return_tensors="pt"), reply.token_ids, latents)
    assert_same_drafts(drafts, made.loop(stock).drafts(run, len(entries), len(drafts)))


@pytest.mark.parametrize("device", ["CPU", "GPU"])
def test_the_decoder_is_compiled_once_and_the_head_only_after_the_first_token(with_head, laptop, device, monkeypatch):
    compiled, compile_part = [], ModelPart._compile
    monkeypatch.setattr(ModelPart, "_compile", lambda part, it: compiled.append(part.name) or compile_part(part, it))
    with monet_ov.load(with_head("monet").export, device) as model:
        pieces = model.stream(CASES["describe-1"]["messages"], latent_steps=0, draft_tokens=2)
        next(pieces)
        assert "draft" not in compiled
        assert list(pieces)[-1].reply.text == CASES["describe-1"]["text"]
        [graph] = model._engine.runtime._decoder.graphs.values()
    assert (compiled.count("decoder"), compiled.count("draft")) == (1, 1)
    assert len(graph.stages) == (2 if device == "CPU" else 1)


def test_a_tapped_decoder_keeps_its_graph_for_single_tokens(with_head, monkeypatch):
    monkeypatch.setattr("monet_ov.runtime.small_decoder.STEPS_WORTH_A_GRAPH", 1)
    with monet_ov.load(with_head("monet").export, "CPU") as model:
        assert ask(model, CASES["latent-1"]).text == CASES["latent-1"]["text"]
        assert "one position" in model._engine.runtime._decoder.graphs


@pytest.mark.npuw
def test_on_an_npu_the_head_stays_off(with_head, laptop):
    with monet_ov.load(with_head("monet").export, "NPU") as model:
        reply = ask(model, CASES["describe-1"], draft_tokens=2)
    assert (reply.text, reply.stats.devices["decoder"]) == (CASES["describe-1"]["text"], "NPU")
    assert reply.stats.decoder_calls == reply.stats.new_tokens - 1


def test_a_head_that_fails_is_turned_off_and_the_reply_goes_on(with_head, tmp_path):
    folder = shutil.copytree(with_head("monet").export, tmp_path / "export")
    spoil_graph(folder / "draft.xml")
    with monet_ov.load(folder, "CPU", exact=True) as model:
        first, second = (ask(model, CASES["describe-1"], draft_tokens=2) for _ in range(2))
    assert first.token_ids == second.token_ids == CASES["describe-1"]["token_ids"]
    assert ("goes on without it" in first.notices[0], second.notices) == (True, [])


def test_verify_says_how_often_the_head_is_right(with_head):
    report = monet_ov.verify(with_head("monet").export, device="CPU")
    [stage] = [stage for stage in report.stages if not stage.passed]
    assert (stage.name, "trained for this model" in stage.detail) == ("draft head", True)


def test_draft_tokens_needs_a_head(monet):
    with pytest.raises(MonetError, match="draft_tokens needs an export with a draft head"):
        monet.stream("Hi", draft_tokens=2)
    assert monet.generate("Hi", draft_tokens=0, max_tokens=1).token_ids


def with_tensors(change):
    return lambda head: edit_tensors(head, change)


def with_settings(**settings):
    return lambda head: edit_json(head / "config.json", lambda config: config.update(settings))


def without(name):
    return with_tensors(lambda tensors: {key: it for key, it in tensors.items() if key != name})


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (with_settings(hidden_size=2048), "hidden_size of 2048, and the model one of 128"),
        (with_settings(vocab_size=151936), "vocab_size of 151936, and the model one of 531"),
        (with_settings(aux_hidden_states_layer_ids=[1, 17, 32]), r"layers \[2, 18, 33\].* the model's 4"),
        (with_settings(eagle_config={"eagle_aux_hidden_state_layer_ids": [0, 1]}), r"layers \[1, 2\]"),
        (with_settings(eagle_config="yes"), "invalid config.json"),
        (with_settings(intermediate_size=64), r"mlp.* where its config.json calls for"),
        (with_settings(rope_scaling={"mrope_section": [1, 2, 3]}), "add up to 16"),
        (with_settings(norm_before_residual=True), "norm_before_residual"),
        (without("d2t"), "lacks the tensor d2t"),
        (without("fc.weight"), "lacks the tensor fc.weight"),
        (with_tensors(lambda it: it | {"d2t": it["d2t"] + 500}), "not among the model's 531"),
        (with_tensors(lambda it: it | {"fc_norm.0.weight": torch.ones(128)}), "fc_norm.0.weight"),
        (with_tensors(lambda it: it | {"norm.weight": torch.full([128], torch.nan)}), "NaN"),
        (lambda head: shutil.copy(MONET / "config.json", head), "is not an EAGLE-3 head"),
        (lambda head: (head / "model.safetensors").unlink(), "has no weights"),
        (shutil.rmtree, "There is no folder"),
    ],
)
def test_a_head_that_does_not_fit_is_refused_before_anything_is_written(tmp_path, spoil, message):
    spoil(head := small_eagle3(MONET, tmp_path / "head"))
    with pytest.raises(MonetError, match=message):
        monet_ov.export(MONET, tmp_path / "export", draft=head)
    assert not (tmp_path / "export").exists()


def test_an_mtp_layer_is_left_out_on_request_or_if_it_is_incomplete(tmp_path, caplog):
    source = with_mtp(tmp_path)
    tokenizer = Tokenizer.from_file(str(source / "tokenizer.json"))
    assert read_draft_head("none", Checkpoint(Source(checkpoint=str(source))), tokenizer) is None
    assert caplog.text == ""
    without("mtp.fc.weight")(source)
    assert read_draft_head(None, Checkpoint(Source(checkpoint=str(source))), tokenizer) is None
    assert "So the export has no draft head" in caplog.text


@needs_published
@pytest.mark.parametrize(("name", "weights"), [("Qwen3-VL-2B", 136.8e6), ("Qwen2.5-VL-7B", 402.8e6)])
def test_the_published_heads_configs_are_read(name, weights):
    settings = json.loads((PUBLISHED / f"eagle3-{name}" / "config.json").read_text())
    with parameters_on_meta():
        head = Eagle3(settings, settings["draft_vocab_size"])
    assert sum(each.numel() for each in head.parameters()) == pytest.approx(weights, rel=1e-3)
    assert np.bincount(head.rotary.axes).tolist() == settings["rope_scaling"]["mrope_section"]
    assert head.config.rope_parameters == {"rope_type": "default", "rope_theta": settings["rope_theta"]}


def test_an_mtp_layer_proposes_the_first_tokens_of_each_script_and_the_added_ones(monkeypatch):
    words = [f"{stem}{number}" for stem in ("a", "я", "中") for number in range(32)]
    tokenizer = Tokenizer(models.WordLevel({word: number for number, word in enumerate(words)}))
    tokenizer.add_special_tokens(["<end>"])
    monkeypatch.setattr(mtp, "FREQUENT_TOKENS", 5)
    assert mtp.frequent_tokens(tokenizer) == [*range(5), *range(32, 36), *range(64, 68), 96]
