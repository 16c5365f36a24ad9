"""Retrievers with random weights, against transformers' ColQwen2 and plain loops from their authors' code."""

import json
import re
import shutil
from functools import cache
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import openai
import pytest
import random_retrievers as made
import torch
from helpers import ROOT, copy_of, data_url, edit_json, encoded, relative_error
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file, save_file
from servers import ollama_of, raw, serving_here
from stand_in_hub import COMMIT, Hub
from stock import noise
from typer.testing import CliRunner

import monet_ov
from monet_ov import MonetError
from monet_ov.cli.app import app
from monet_ov.exporter.checkpoint import Checkpoint
from monet_ov.manifest import Source, read_manifest
from monet_ov.presets import with_served_defaults
from monet_ov.serving import embeddings

TOLERANCE = 1e-4
QUERY, TEXT = "Which shape is red?", "A red circle, and a blue square."
PAGE, OTHER = noise(160, 112), noise(90, 200, seed=1)
EMBEDDERS = ["transformers", "colpali", "colsmol", "embedding"]
ALL = [*EMBEDDERS, "reranker"]


@pytest.fixture(scope="module")
def published(tmp_path_factory, request):
    """Each retriever's files and its reference, in a folder whose name tells nothing."""

    def colsmol(folder):
        smolvlm = request.getfixturevalue("smolvlm_checkpoint")
        return made.colsmol(folder, Path(hf_hub_download(smolvlm, "config.json")).parent)

    makers = {
        "transformers": made.transformers_colqwen2,
        "colpali": made.colpali_colqwen2,
        "colsmol": colsmol,
        "embedding": made.qwen3_embedding,
        "reranker": made.qwen3_reranker,
    }
    return cache(lambda kind: makers[kind](tmp_path_factory.mktemp("source") / "model"))


@pytest.fixture(scope="module")
def folder(published, tmp_path_factory):
    return cache(
        lambda kind: monet_ov.export(published(kind).folder, tmp_path_factory.mktemp("out"), weight_format="fp32")
    )


@pytest.fixture(scope="module")
def loaded(folder):
    return cache(lambda kind: monet_ov.load(folder(kind), "CPU", exact=True))


@pytest.fixture
def copy(published, tmp_path):
    return lambda kind, name="model": Path(shutil.copytree(published(kind).folder, tmp_path / name))


def assert_close(ours, theirs):
    assert ours.shape == tuple(theirs.shape)
    assert relative_error(ours, theirs.numpy()) < TOLERANCE


def opened(folder, retriever=None):
    return Checkpoint(Source(checkpoint=str(folder)), retriever)


def edit_weights(folder, change):
    save_file(change(load_file(folder / "model.safetensors")), folder / "model.safetensors")


@pytest.mark.parametrize("kind", EMBEDDERS)
def test_vectors(published, loaded, kind):
    theirs, model = published(kind), loaded(kind)
    assert_close(model.embed(QUERY, role="query"), theirs.vectors(QUERY, "query"))
    assert_close(model.embed(TEXT), theirs.vectors(TEXT))
    assert_close(model.embed(PAGE), theirs.vectors(PAGE))
    assert_close(model.embed("", [PAGE]), theirs.vectors(PAGE))  # Now the KV cache holds it.
    assert_close(model.embed(model.prepare(QUERY, role="query")), theirs.vectors(QUERY, "query"))


@pytest.mark.parametrize("kind", ALL)
def test_scores(published, loaded, kind):
    documents = [PAGE, TEXT, OTHER]
    expected = [published(kind).score(QUERY, document) for document in documents]
    assert loaded(kind).rank(QUERY, documents) == pytest.approx(expected, abs=TOLERANCE)
    assert np.diff(sorted(expected)).min() > 10 * TOLERANCE


@pytest.mark.parametrize("kind", ALL)
def test_the_default_export_is_calibrated_on_vectors_and_passes_verify(published, tmp_path, caplog, kind):
    export = monet_ov.export(published(kind).folder, tmp_path / "out")
    calibration = read_manifest(export).calibration
    assert calibration.kl is None
    assert 0 < calibration.vector_error < 0.1
    report = monet_ov.verify(export, device="CPU")
    assert report.passed, report
    assert "vectors" in [stage.name for stage in report.stages]
    assert not re.search("cannot run|unchecked|Leaving out", caplog.text)


def test_verify_notices_another_projection(folder, copy):
    source = copy("transformers")
    edit_weights(source, lambda it: it | {"embedding_proj_layer.weight": -it["embedding_proj_layer.weight"]})
    report = monet_ov.verify(folder("transformers"), checkpoint=source, device="CPU")
    assert [stage.name for stage in report.stages if not stage.passed] == ["vectors"]


def test_a_pictures_positions_are_those_of_training_and_not_transformers_own(published, loaded):
    plain = published("transformers").vectors(PAGE, as_trained=False).numpy()
    assert relative_error(loaded("transformers").embed(PAGE), plain) > 0.1


def test_a_document_longer_than_one_call_of_the_decoder(published, loaded):
    text = "z" * 1100
    assert_close(loaded("colpali").embed(text), published("colpali").vectors(text))


def test_control_tokens_in_a_query_stay_text(loaded):
    model = loaded("colpali")
    assert len(model.embed("<|image_pad|>", role="query")) > len(model.embed("x", role="query")) + 3


def test_qwen3_takes_instructions_several_pictures_and_its_own_pixel_limits(published, loaded):
    theirs, model = published("embedding"), loaded("embedding")
    assert_close(model.embed(TEXT, [PAGE, OTHER]), theirs.vectors([PAGE, OTHER, TEXT]))
    assert theirs.token_ids[-1] == theirs.processor.tokenizer.convert_tokens_to_ids("<|endoftext|>")
    assert_close(model.embed({"image": noise(20, 20), "text": TEXT}), theirs.vectors([noise(20, 20), TEXT]))
    assert_close(model.embed(""), theirs.vectors(""))
    query = theirs.vectors(QUERY, instruction="Find the picture")
    assert_close(model.embed(QUERY, role="query", system=" Find the picture "), query)
    assert model.rank(QUERY, [TEXT], system="Find the picture") == pytest.approx(
        [float(query @ theirs.vectors(TEXT))], abs=TOLERANCE
    )
    expected = published("reranker").score(PAGE, OTHER, "Find its like")
    assert loaded("reranker").rank(PAGE, [OTHER], system="Find its like") == pytest.approx([expected], abs=TOLERANCE)


def test_the_forms_of_a_document(loaded, tmp_path, caplog):
    model, path, pdf = loaded("colpali"), tmp_path / "page.png", tmp_path / "two.pdf"
    PAGE.save(path)
    PAGE.save(pdf, save_all=True, append_images=[OTHER])
    forms = [path, str(path), path.read_bytes(), np.asarray(PAGE), {"image": path}, model.encode_image(PAGE)]
    assert model.rank(QUERY, iter(forms)) == pytest.approx(model.rank(QUERY, [PAGE]) * len(forms), abs=TOLERANCE)
    first, second = model.rank(QUERY, monet_ov.open_pages(pdf), max_pixels=40_000)
    assert first != second
    chosen = [pdf, {"image": pdf, "pages": 1}, {"image": pdf, "pages": 2}]
    assert model.rank(QUERY, chosen, max_pixels=40_000) == pytest.approx([max(first, second), first, second])
    as_text = model.rank(QUERY, [{"text": str(path)}])
    path.unlink()
    assert model.rank(QUERY, [str(path)]) == pytest.approx(as_text)
    assert "ranked as a text" in caplog.text
    assert model.rank(QUERY, []) == []


@pytest.mark.parametrize(
    ("kind", "call", "message"),
    [
        ("colpali", lambda model: model.embed("", [PAGE, OTHER]), "one picture or page at a time"),
        ("colpali", lambda model: model.embed(videos=[[PAGE, PAGE]]), "takes no video"),
        ("colpali", lambda model: model.embed(QUERY, system="Be brief."), "takes no instruction"),
        ("colpali", lambda model: model.embed(QUERY, role="passage"), "role cannot be 'passage'"),
        ("colpali", lambda model: model.rank(QUERY, TEXT), "must be a list"),
        ("colpali", lambda model: model.rank(QUERY, [TEXT, ""]), r"documents\[1\].*is empty"),
        ("colpali", lambda model: model.rank(QUERY, [Path("absent.png")]), r"documents\[0\].*no such file"),
        ("colpali", lambda model: model.rank(QUERY, [{"image": PAGE, "pages": 1.5}]), "pages cannot be 1.5"),
        ("reranker", lambda model: model.embed(TEXT), "cannot make vectors.*rank"),
    ],
)
def test_refusals(loaded, kind, call, message):
    with pytest.raises(MonetError, match=message):
        call(loaded(kind))


def test_a_chat_model_embeds_as_before_and_does_not_rank(monet, caplog):
    np.testing.assert_allclose(monet.embed(QUERY, role="query"), monet.embed(QUERY), atol=1e-5)
    assert "not a retriever" in caplog.text
    with pytest.raises(MonetError, match=r"not a retriever.*--retriever"):
        monet.rank(QUERY, [TEXT])


def test_asked_to_generate_it_says_what_it_is_for(loaded, folder, tmp_path):
    model, export, purpose = loaded("colpali"), str(folder("colpali")), "ColQwen2 is a retriever.*rank"
    PAGE.save(tmp_path / "page.png")
    for call in [
        lambda: model.generate("Hi", system="Be brief."),
        lambda: model.score("Hi", "Hello"),
        lambda: model.convert(tmp_path / "page.png"),
        lambda: model.agent("Click."),
        model.chat,
    ]:
        with pytest.raises(MonetError, match=purpose):
            call()
    (tmp_path / "in.jsonl").write_text('{"prompt": "Hi"}')
    for command in [
        ["run", export, "Hi"],
        ["chat", export],
        ["batch", export, str(tmp_path / "in.jsonl"), str(tmp_path / "out.jsonl")],
    ]:
        result = CliRunner().invoke(app, command, input="/exit\n")
        assert re.search(purpose, result.output + str(result.exception)), command
    hello = [{"role": "system", "content": "Be brief."}, {"role": "user", "content": "Hi"}]
    with serving_here(model) as client:
        for route, body in [("chat/completions", "messages"), ("responses", "input"), ("/api/chat", "messages")]:
            response = raw(client, route, json={body: hello})
            assert (response.status_code, bool(re.search(purpose, response.text))) == (400, True)


@pytest.mark.npuw
def test_on_the_npus_pipeline_one_vector_is_right_and_many_move(laptop, published, folder, caplog):
    expected = published("embedding").vectors(TEXT).numpy()
    with monet_ov.load(folder("embedding"), "CPU,decoder=NPU") as model:
        assert relative_error(model.embed(TEXT), expected) < 0.02  # The pipeline's KV cache is float16.
        assert model._engine.runtime.devices["decoder"] == "NPU"
    with monet_ov.load(folder("colpali"), "CPU,decoder=NPU", exact=True) as model:
        assert_close(model.embed(TEXT), published("colpali").vectors(TEXT))
    assert "An NPU gives only the last token's vector" in caplog.text


@pytest.mark.npuw
def test_on_the_npus_pipeline_the_reranker_is_right(laptop, loaded, folder):
    expected = loaded("reranker").rank(QUERY, [TEXT, PAGE])  # test_scores compares these with the reference's.
    with monet_ov.load(folder("reranker"), "NPU") as model:
        assert model.rank(QUERY, [TEXT, PAGE]) == pytest.approx(expected, abs=0.02)  # The KV cache is float16.
        assert model._engine.runtime.devices["decoder"] == "NPU"


def test_rank_reports_the_progress_of_every_document(loaded):
    reports, pages = [], [noise(112, 112, seed=seed) for seed in (7, 8)]
    loaded("colpali").rank(QUERY, pages, progress=reports.append)
    assert sum(at.stage == "vision" and at.done == at.total for at in reports) == len(pages)


def test_the_manuals_search(loaded, folder, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("scans").mkdir()
    PAGE.save("scans/photo.png")
    OTHER.save("scans/report.pdf", save_all=True, append_images=[PAGE.rotate(180)])
    code = "\n".join(re.findall(r"(?ms)^```python\n(.*?)^```", (ROOT / "docs" / "search.md").read_text("utf-8")))
    stand_ins = {"colsmol": "colpali", "qwen3-vl-reranker": "reranker"}
    models = {name: loaded(kind) for name, kind in stand_ins.items()}
    monkeypatch.setattr(monet_ov, "load", models.get)
    exec(code, variables := {})
    found = SimpleNamespace(**variables)
    assert found.scores == pytest.approx(loaded("colpali").rank(found.question, found.pages), abs=TOLERANCE)
    assert capsys.readouterr().out.splitlines()[0].endswith(found.pages[np.argmax(found.scores)].name)
    assert len(found.pages) == 3


# Recognition


def test_colpalis_merged_layout(tmp_path):
    theirs = made.colpali_colqwen2(tmp_path / "model", is_merged=True)
    edit_json(theirs.folder / "config.json", lambda it: it.pop("architectures"))
    model = monet_ov.load(monet_ov.export(theirs.folder, tmp_path / "out", weight_format="fp32"), "CPU", exact=True)
    assert_close(model.embed(PAGE), theirs.vectors(PAGE))


@pytest.mark.parametrize(
    "names",
    [
        {"vlm.language_model.": "vlm.model.language_model.", "vlm.visual.": "vlm.model.visual."},  # transformers 4.52
        {"vlm.language_model.": "vlm.model."},
        {"vlm.": "", "embedding_proj_layer": "custom_text_proj"},  # colpali-engine 0.3.11
    ],
)
def test_the_names_that_other_releases_give_tensors(published, copy, names):
    source, weights = copy("transformers"), published("transformers").model.state_dict()
    pattern = "|".join(map(re.escape, names))
    edit_weights(source, lambda _: {re.sub(pattern, lambda it: names[it[0]], key): weights[key] for key in weights})
    checkpoint = opened(source)
    assert torch.equal(checkpoint.tensor("lm_head.projection"), weights["embedding_proj_layer.weight"])
    assert torch.equal(checkpoint.tensor("model.language_model.norm.weight"), weights["vlm.language_model.norm.weight"])


def test_an_adapter_on_the_hub_brings_its_base(published, copy, go_offline):
    adapter = copy("colpali")
    edit_json(adapter / "adapter_config.json", lambda it: it.update(base_model_name_or_path="vidore/base"))
    Hub.folders.update(adapter=adapter, base=published("colpali").folder.with_name("model-base"))
    first = opened("vidore/adapter")
    assert (first.source.checkpoint, first.source.lora_commit) == ("vidore/base", COMMIT)
    projection = published("colpali").model.custom_text_proj
    for checkpoint in (first, Checkpoint(first.source, "colqwen2")):  # The second is as `verify` opens it.
        expected = projection.weight + projection.get_delta_weight("default")
        torch.testing.assert_close(checkpoint.tensor("lm_head.projection"), expected)


def test_sentence_transformers_projection_wins(copy):
    source, dense = copy("colpali"), {"linear.weight": torch.ones(64, 96), "linear.bias": torch.zeros(64)}
    made.save_modules(source, Dense={})
    save_file(dense, source / "1_Dense" / "model.safetensors")
    assert torch.equal(opened(source).tensor("lm_head.projection"), dense["linear.weight"])


def test_saved_prompts_win(copy):
    source = copy("transformers")
    edit_json(source / "processor_config.json", lambda it: it.update(query_prefix="Frage: "))
    assert opened(source).retriever.wording["query_prefix"] == "Frage: "
    source = copy("embedding", "tuned")
    (source / "config_sentence_transformers.json").write_text(json.dumps({"prompts": {"query": "Find it."}}))
    wording = opened(source).retriever.wording
    assert list(wording.values()) == ["Find it.", "Represent the user's input."]


@pytest.mark.parametrize(
    ("kind", "file", "text"),
    [
        ("embedding", "chat_template.json", json.dumps({"chat_template": "Represent the user\\'s input."})),
        ("embedding", "scripts/qwen3_vl_embedding.py", ""),
        ("reranker", "additional_chat_templates/reranker.jinja", ""),
        ("reranker", "scripts/qwen3_vl_reranker.py", ""),
    ],
)
def test_each_published_sign_of_a_qwen3_retriever_is_enough(copy, kind, file, text):
    source = copy(kind)
    (source / "modules.json").unlink()
    assert opened(source).retriever is None
    (source / file).parent.mkdir(exist_ok=True)
    (source / file).write_text(text)
    assert opened(source).retriever.name == f"qwen3-vl-{kind}"


def test_where_no_file_tells_the_flag_does(published, copy, tmp_path, caplog):
    source = copy("reranker", "my-reranker")
    (source / "modules.json").unlink()
    assert opened(source).retriever is None
    assert "--retriever qwen3-vl-reranker" in caplog.text
    flags = ["--weight-format", "fp32", "--retriever", "qwen3-vl-reranker"]
    assert CliRunner().invoke(app, ["export", str(source), str(tmp_path / "out"), *flags]).exit_code == 0
    scores = monet_ov.load(tmp_path / "out", "CPU", exact=True).rank(QUERY, [TEXT])
    assert scores == pytest.approx([published("reranker").score(QUERY, TEXT)], abs=TOLERANCE)
    assert monet_ov.verify(tmp_path / "out", device="CPU").passed
    assert opened(published("embedding").folder, "none").retriever is None


def test_what_cannot_be_exported_as_a_retriever(published, copy, tmp_path):
    with pytest.raises(MonetError, match="Use qwen3-vl-embedding or qwen3-vl-reranker or none"):
        opened(published("embedding").folder, "colqwen2")
    with pytest.raises(MonetError, match="has no projection"):
        opened(copy_of("tiny-monet", tmp_path), "colqwen2")
    with pytest.raises(MonetError, match="native layout"):
        monet_ov.export(published("colpali").folder, tmp_path / "out", layout="optimum")
    source = copy("embedding")
    made.save_modules(source, Pooling={"pooling_mode": "mean"})
    with pytest.raises(MonetError, match="otherwise than from the last token"):
        opened(source)
    edit_weights(source, lambda it: it | {"custom_text_proj.weight": torch.zeros(128, 64)})
    with pytest.raises(MonetError, match="late-interaction retriever on Qwen3-VL"):
        opened(source)


# The server


def test_pictures_and_roles_in_v1_embeddings(published, loaded):
    theirs, url = published("embedding"), data_url(encoded(PAGE))
    part = {"type": "image_url", "image_url": {"url": url}}
    items = [TEXT, {"text": TEXT}, {"image": url}, {"image": url.partition(",")[2]}, part, {"content": [part]}]
    with serving_here(loaded("embedding"), system="For the chat models.") as client:
        rows = raw(client, "embeddings", json={"input": items}).json()["data"]
        assert_close(
            np.array([row["embedding"] for row in rows]),
            torch.stack([*[theirs.vectors(TEXT)] * 2, *[theirs.vectors(PAGE)] * 4]),
        )
        extra = {"role": "query", "instruction": "Find it."}
        [row] = client.embeddings.create(
            model="any", input=QUERY, dimensions=8, encoding_format="float", extra_body=extra
        ).data
        start = theirs.vectors(QUERY, instruction="Find it.")[:8]
        assert_close(np.array(row.embedding), start / start.norm())
        # As in vLLM's example.
        messages = [{"role": "user", "content": [part]}, {"role": "assistant", "content": ""}]
        body = {"messages": messages, "continue_final_message": True, "add_special_tokens": True}
        assert_close(
            np.array(raw(client, "embeddings", json=body).json()["data"][0]["embedding"]), theirs.vectors(PAGE)
        )
        assert ollama_of(client).show("any").capabilities == ["embedding", "vision"]


def test_token_vectors_over_http(published, loaded, monkeypatch):
    with serving_here(loaded("colpali")) as client:
        body = {"input": QUERY, "input_type": "query", "encoding_format": "base64"}
        vectors = np.array(raw(client, "embeddings", json=body).json()["data"][0]["embedding"])
        assert_close(vectors, published("colpali").vectors(QUERY, "query"))
        assert "/v1/embeddings" in raw(client, "/api/embed", json={"input": QUERY}).json()["error"]
        monkeypatch.setattr(embeddings, "MAX_TOKEN_VECTORS", 50)
        with pytest.raises(openai.BadRequestError, match="at most 50"):
            client.embeddings.create(model="any", input=[TEXT] * 20)


@pytest.mark.parametrize("kind", ["colpali", "reranker"])
def test_v1_rerank(published, loaded, kind):
    part = {"type": "image_url", "image_url": {"url": data_url(encoded(OTHER))}}
    documents = [TEXT, {"image": data_url(encoded(PAGE))}, {"content": [part]}]
    echoes = [{"text": TEXT}, documents[1], {"multi_modal": [part]}]
    scores = [published(kind).score(QUERY, each) for each in (TEXT, PAGE, OTHER)]
    expected = [
        {"index": index, "relevance_score": pytest.approx(scores[index], abs=TOLERANCE), "document": echoes[index]}
        for index in np.argsort(scores)[::-1]
    ]
    with serving_here(loaded(kind)) as client:
        assert raw(client, "rerank", json={"query": QUERY, "documents": documents}).json()["results"] == expected
        body = {"query": QUERY, "documents": documents, "top_n": 1, "return_documents": False}
        [best] = raw(client, "/v2/rerank", json=body).json()["results"]
        assert best | {"document": expected[0]["document"]} == expected[0] != best


def test_a_served_retriever_takes_only_the_servers_options_for_pictures(loaded):
    model, body = loaded("colpali"), {"query": QUERY, "documents": [{"image": data_url(encoded(PAGE))}]}
    for_replies = {"json_schema": {"type": "object", "properties": {"total": {}}}, "draft_tokens": 2}
    with serving_here(model, max_pixels=3136, **for_replies) as client:
        [result] = raw(client, "rerank", json=body).json()["results"]
    assert [result["relevance_score"]] == pytest.approx(model.rank(QUERY, [PAGE], max_pixels=3136), abs=TOLERANCE)
    assert with_served_defaults({}, model._engine.manifest) == {}  # A large page gets the vectors that Python gives.


def test_rerank_counts_tokens_and_is_behind_the_key_and_the_limits(loaded, tmp_path):
    model, path = loaded("colpali"), str(tmp_path / "private.png")
    PAGE.save(path)
    with serving_here(model) as client:
        body = {"query": QUERY, "documents": [path]}
        tokens = raw(client, "rerank", json=body).json()["usage"]["total_tokens"]
        assert tokens == model.count_tokens(QUERY, role="query") + model.count_tokens(path)  # The name stays text.
        assert raw(client, "rerank", json=body, headers={}).status_code == 401
        for change, message in [
            ({"documents": [{"image": path}]}, "--allow-files"),
            ({"query": {"image": path}}, "--allow-files"),
            ({"documents": ["a"] * 2049}, "limit is 2048"),
            ({"documents": ["a", {"title": "a"}]}, "documents[1]: "),
            ({"documents": [{"content": None}]}, "holds no text"),
            ({"top_n": -1}, "top_n"),
            ({"max_tokens_per_doc": 5}, "not supported"),
        ]:
            response = raw(client, "rerank", json=body | change)
            assert (response.status_code, message in response.text) == (400, True), response.text
