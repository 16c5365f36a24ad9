"""Ollama's routes, through its official client."""

import json
import threading
from pathlib import Path

import numpy as np
import ollama
import pytest
from helpers import CASES, image_and_question
from servers import HELLO, PAINT, ollama_of, raw

from monet_ov.serving import exchange


@pytest.fixture(scope="module")
def api(client):
    with ollama_of(client) as api:
        yield api


def test_a_picture_gets_its_recorded_reply_on_both_routes_streamed_and_not(api):
    case, (path, question) = CASES["describe-1"], image_and_question("describe-1")
    images = [Path(path).read_bytes()]
    messages = [{"role": "user", "content": question, "images": images}]
    whole = api.chat("any", messages, logprobs=True, top_logprobs=2)
    chunks = list(api.chat("any", messages, stream=True))
    generated = api.generate("any", question, images=images)
    parts = list(api.generate("any", question, images=images, stream=True))

    assert whole.message.content == "".join(chunk.message.content for chunk in chunks) == case["text"]
    assert generated.response == "".join(part.response for part in parts) == case["text"]
    assert "".join(entry.token for entry in whole.logprobs) == case["text"]
    assert [chunk.done for chunk in chunks] == [False] * (len(chunks) - 1) + [True]
    for last in (whole, chunks[-1], generated, parts[-1]):
        assert (last.done_reason, last.prompt_eval_count) == ("stop", case["prompt_tokens"])
        assert last.eval_count == len(case["token_ids"])
        assert min(last.total_duration, last.prompt_eval_duration, last.eval_duration) > 0


def test_options_are_ours_by_other_names_and_hardware_is_ignored(api, monet):
    hardware = dict(num_ctx=2048, num_gpu=99, num_thread=1, use_mmap=False, mirostat=0, repeat_last_n=64)
    options = dict(num_predict=6, temperature=3, seed=7, top_k=20, repeat_penalty=1.5)
    reply = api.generate("any", "Hi", system="Be brief.", options=options | hardware, think=False, raw=False)
    expected = monet.generate(
        "Hi", system="Be brief.", max_tokens=6, temperature=3, seed=7, top_k=20, repetition_penalty=1.5
    )
    assert (reply.response, reply.done_reason) == (expected.text, expected.finish_reason)
    assert reply.prompt_eval_count == expected.stats.prompt_tokens


def test_format(api):
    assert json.loads(api.chat("any", HELLO, format=PAINT).message.content)["colour"] in ("red", "blue")
    assert json.loads(api.chat("any", HELLO, format={"const": None}).message.content) is None
    assert api.generate("any", "Hi", format="json", options={"num_predict": 30}).response.startswith("{")


def test_a_call_comes_whole_and_its_result_makes_the_prompt_that_openais_does(api, monet):
    tools = [{"type": "function", "function": {"name": "paint", "parameters": PAINT}}]
    forced = dict(tools=tools, options={"tool_choice": "required", "parallel_tool_calls": False})
    whole = api.chat("any", HELLO, **forced)
    streamed = [
        each for chunk in api.chat("any", HELLO, stream=True, **forced) for each in chunk.message.tool_calls or []
    ]
    [call] = whole.message.tool_calls
    assert (streamed, call.function.name, whole.done_reason) == ([call], "paint", "stop")
    assert call.function.arguments["colour"] in ("red", "blue")

    result = {"role": "tool", "content": "Done."}
    second = api.chat("any", [*HELLO, whole.message, result | {"tool_name": "paint"}], options={"num_predict": 1})
    said = {"role": "assistant", "tool_calls": [{"name": "paint", "arguments": call.function.arguments}]}
    assert second.prompt_eval_count == monet.count_tokens([*HELLO, said, result])


def test_embed_tags_show_ps_and_version(api, client, monet):
    result = api.embed("any", ["a red circle", "Hi"], truncate=True, options={"num_ctx": 512})
    np.testing.assert_allclose(result.embeddings, [monet.embed("a red circle"), monet.embed("Hi")], atol=1e-5)
    assert api.embed("any", "Hi").prompt_eval_count == monet.count_tokens("Hi")
    [listed], [running], shown = api.list().models, api.ps().models, api.show("org/tiny:latest")
    assert listed.model == running.model == "org/tiny:latest"
    assert (listed.details.quantization_level, "vision" in shown.capabilities) == ("FP32", True)
    assert shown.modelinfo[f"{shown.modelinfo['general.architecture']}.context_length"] == running.context_length
    assert all(map(str.isdigit, raw(client, "/api/version", method="GET").json()["version"].split(".")))


@pytest.mark.parametrize(
    ("asked", "message"),
    [
        ({"raw": True}, "parameter raw is not supported"),
        ({"context": [1, 2]}, "parameter context is not"),
        ({"options": {"mirostat": 2}}, "parameter mirostat is not"),
        ({"keep_alive": "soon"}, "keep_alive: give seconds"),
        ({"images": [b"no picture"]}, "Cannot read the image"),
    ],
)
def test_errors_have_ollamas_shape_and_come_before_the_stream(api, asked, message):
    with pytest.raises(ollama.ResponseError, match=message) as caught:
        next(api.generate("any", "Hi", stream=True, **asked))
    assert (caught.value.status_code, type(caught.value.error)) == (400, str)


@pytest.mark.parametrize("route", ["chat", "generate", "embed", "show", "tags", "ps", "version"])
def test_the_key_and_the_origin_guard_every_route(client, route):
    method = "GET" if route in ("tags", "ps", "version") else "POST"
    for headers, status in [({}, 401), ({"Origin": "http://page.example"}, 403)]:
        response = raw(client, f"/api/{route}", method=method, headers=headers)
        assert (response.status_code, type(response.json()["error"])) == (status, str)


def test_bodies_as_curl_sends_them_pass_and_the_limits_hold(client):
    body = json.dumps({"prompt": "Hi", "options": {"num_predict": 1}})
    form = {"Authorization": "Bearer key", "Content-Type": "application/x-www-form-urlencoded"}
    response = raw(client, "/api/generate", content=body, headers=form)
    assert response.headers["content-type"] == "application/x-ndjson"
    assert json.loads(response.text.splitlines()[-1])["done_reason"] == "length"
    assert raw(client, "/api/generate", content=body, headers=form | {"Origin": "http://localhost"}).status_code == 400
    assert raw(client, "/api/chat", content=iter([b" " * 2**20] * 70)).status_code == 413
    named = {"prompt": "Hi", "images": [str(client.base_url.join("/health"))]}
    assert "--allow-urls" in raw(client, "/api/generate", json=named).text


def test_a_stream_is_kept_alive_by_lines_that_parse_and_ends_with_its_error(api, monet, monkeypatch):
    monkeypatch.setattr(exchange, "KEEP_ALIVE_SECONDS", 0.01)
    release = threading.Event()

    def failing(*_arguments, **_options):
        assert release.wait(60)
        yield from ()
        raise KeyError

    monkeypatch.setattr(monet, "stream", failing)
    chunks = api.chat("any", HELLO, stream=True)
    assert (next(chunks).message.content, next(chunks).done) == ("", False)
    release.set()
    with pytest.raises(ollama.ResponseError, match="its log has the cause"):
        list(chunks)
