"""A running server, through the official OpenAI client."""

import json
import socket
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import httpx
import numpy as np
import openai
import psutil
import pytest
from helpers import CASES, COMMAND, DATA, copy_of, data_url, edit_json, encoded, numbers
from PIL import Image
from transformers.models.qwen2_vl.image_processing_qwen2_vl import smart_resize

import monet_ov
from monet_ov import MonetError, samples
from monet_ov.serving import guard
from monet_ov.serving.protocol import MediaPolicy

NAMES = [name for name, case in CASES.items() if case["fixture"] == "tiny-monet" and not name.startswith("video")]
HELLO = [{"role": "user", "content": "Hi"}]
ENDLESS = {
    "type": "json_schema",
    "json_schema": {"name": "ones", "schema": {"type": "array", "items": {"const": 1}, "minItems": 9000}},
}


@contextmanager
def serving(folder, *flags):
    with subprocess.Popen(
        [COMMAND, "serve", folder, "--port", "0", "--api-key", "key", *flags], stderr=subprocess.PIPE, text=True
    ) as process:
        try:
            url = process.stderr.readline().split()[-1]
            client = openai.OpenAI(
                base_url=url,
                api_key="key",
                max_retries=0,
                timeout=120,
                http_client=openai.DefaultHttpxClient(trust_env=False),
            )
            client.process = psutil.Process(process.pid)
            yield client
        finally:
            process.terminate()
        assert "Traceback" not in process.stderr.read()


@pytest.fixture(scope="module")
def client(exported):
    with serving(exported(), "--exact") as client:
        yield client


def image_part(content, kind="image/png"):
    return {"type": "image_url", "image_url": {"url": data_url(content, kind), "detail": "auto"}}


def request(name):
    def converted(content):
        return (
            content
            if isinstance(content, str)
            else [image_part(Path(part["image"]).read_bytes()) if "image" in part else part for part in content]
        )

    messages = [message | {"content": converted(message["content"])} for message in CASES[name]["messages"]]
    return dict(model="any", messages=messages, extra_body={"latent_steps": CASES[name]["latent_steps"]})


def raw(client, path, **settings):
    return httpx.request(
        url=str(client.base_url.join(path)),
        trust_env=False,
        **{"method": "POST", "headers": {"Authorization": "Bearer key"}} | settings,
    )


@pytest.mark.parametrize("name", NAMES[::2])
def test_recorded_replies_streamed_and_not(client, name):
    case, whole = CASES[name], client.chat.completions.create(**request(name))
    *chunks, usage = client.chat.completions.create(
        **request(name), stream=True, stream_options={"include_usage": True}
    )

    assert (
        whole.choices[0].message.content
        == "".join(chunk.choices[0].delta.content or "" for chunk in chunks)
        == case["text"]
    )
    assert whole.choices[0].finish_reason == chunks[-1].choices[0].finish_reason == "stop"
    assert whole.latent_steps == chunks[-1].latent_steps == [len(span) for span in case["latents"]]
    assert (whole.usage.prompt_tokens, whole.usage.completion_tokens) == (case["prompt_tokens"], len(case["token_ids"]))
    assert usage.usage.prompt_tokens_details.cached_tokens == case["prompt_tokens"] - 1


def test_parameters(client):
    def choice(**parameters):
        return client.chat.completions.create(**request("describe-1") | parameters).choices[0]

    assert choice(stop=[" circle"], n=1, presence_penalty=0, user="me").message.content == "I see a blue"
    assert choice(max_completion_tokens=2).message.content == choice(max_tokens=2).message.content == "I see"
    assert choice(max_tokens=2).finish_reason == "length"
    assert choice(temperature=2, seed=3).message.content == choice(temperature=2, seed=3).message.content
    schema = {"type": "json_schema", "json_schema": {"name": "one", "schema": {"const": {"a": 1}}}}
    assert json.loads(choice(response_format=schema, extra_body={"force_latent": True}).message.content) == {"a": 1}


def test_models_health_and_embeddings(client, monet, exported):
    assert [model.id for model in client.models.list()] == [exported().name]
    assert raw(client, "/health", method="GET", headers={}).json() == {"status": "ok"}
    result = client.embeddings.create(model="any", input=["a red circle", "Hi"])
    np.testing.assert_allclose(
        [row.embedding for row in result.data], [monet.embed("a red circle"), monet.embed("Hi")], atol=1e-5
    )
    assert result.usage.prompt_tokens == monet.count_tokens("a red circle") + monet.count_tokens("Hi")


def naming(url):
    return {"messages": [{"role": "user", "content": [{"type": "image_url", "image_url": {"url": url}}]}]}


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ({"messages": HELLO, "n": 2}, "parameter n is not supported"),
        ({"messages": HELLO, "tools": [{"type": "function"}]}, "parameter tools"),
        ({"messages": HELLO, "temperature": "hot"}, "temperature cannot be"),
        ({"messages": []}, "one or more messages"),
        ({}, "messages: Field required"),
        (naming("data:image/png;base64,AAAA"), "none of the formats"),
        (naming(str(DATA / "cases" / "count-1.png")), "as data URLs"),
        (naming((DATA / "cases" / "count-1.png").as_uri()), "as data URLs"),
    ],
)
def test_errors_have_openais_shape_and_come_before_the_stream(client, body, message):
    response = raw(client, "chat/completions", json=body | {"stream": True})
    assert response.status_code == 400
    assert message in response.json()["error"]["message"]


def test_urls_and_files_are_opened_only_when_allowed(client, tmp_path):
    own = str(client.base_url.join("/health"))
    assert "--allow-urls" in raw(client, "chat/completions", json=naming(own)).text
    assert MediaPolicy(urls=True).check(own) == own
    assert MediaPolicy(folder=tmp_path).check((tmp_path / "a b.png").as_uri()) == tmp_path / "a b.png"
    with pytest.raises(MonetError, match="--allow-files"):
        MediaPolicy(folder=tmp_path).check("../a.png")


def test_the_key_and_the_size_limit(client):
    with pytest.raises(openai.AuthenticationError):
        client.with_options(api_key="wrong").models.list()
    assert raw(client, "chat/completions", content=iter([b" " * 2**20] * 70), timeout=60).status_code == 413


def test_sixteen_clients_some_hanging_up_get_their_own_answers(client):
    def converse(number):
        name = NAMES[number]
        with client.chat.completions.create(**request(name), stream=True) as chunks:
            if number % 4 == 0:
                return CASES[name]["text"].startswith(next(chunks).choices[0].delta.content)
            return "".join(chunk.choices[0].delta.content or "" for chunk in chunks) == CASES[name]["text"]

    resident = []
    for _ in range(4):
        with ThreadPoolExecutor(16) as threads:
            assert all(threads.map(converse, range(16)))
        resident.append(client.process.memory_info().rss)
    assert resident[-1] - resident[1] < 20e6


def becomes_status(client, status):
    """Polls with a request that is refused without reaching the model."""
    for _ in range(300):
        if raw(client, "chat/completions", json={}, timeout=60).status_code == status:
            return True
        time.sleep(0.1)
    return False


def test_the_queue_is_bounded_and_work_stops_for_clients_that_hang_up(client):
    body = json.dumps({"messages": HELLO, "response_format": ENDLESS, "max_tokens": 30000})
    head = "POST /v1/chat/completions HTTP/1.1\r\nHost: test\r\nAuthorization: Bearer key\r\n"
    head += f"Content-Type: application/json\r\nContent-Length: {len(body)}"
    waiting = [
        socket.create_connection((client.base_url.host, client.base_url.port)) for _ in range(guard.MAX_WAITING + 5)
    ]
    for connection in waiting:
        connection.sendall(f"{head}\r\n\r\n{body}".encode())
    assert becomes_status(client, 429)
    for connection in waiting:
        connection.close()
    assert becomes_status(client, 400)
    # Left running, those replies would take an hour.
    assert client.chat.completions.create(**request("count-1")).choices[0].message.content == CASES["count-1"]["text"]


def test_requests_as_agentnetbench_sends_them(exported):
    upright = samples.picture(window=True).resize((2560, 1600))
    shot = image_part(encoded(upright), "image/jpeg")
    grounding = [
        *CASES["click-1"]["messages"][:1],
        {"role": "user", "content": [shot, {"type": "text", "text": "Click the blue square."}]},
    ]
    history = [
        {"role": "assistant", "content": "# Step 1:\n"},
        {"role": "assistant", "content": "# Step 2:\n"},
        {"role": "user", "content": [shot]},
    ]
    with serving(exported("tiny-opencua"), "--exact") as client, ThreadPoolExecutor(10) as threads:
        prompts = [grounding, [grounding[0], *history, grounding[1]]] * 5
        replies = list(
            threads.map(
                lambda messages: client.chat.completions.create(model="opencua-7b", messages=messages, max_tokens=40),
                prompts,
            )
        )

    assert len({reply.choices[0].message.content for reply in replies[1::2]}) == 1
    height, width = smart_resize(1600, 2560, 28, 12544, 112896)
    np.testing.assert_allclose(
        numbers(replies[0].choices[0].message.content), [width * 224 / 448, height * 72 / 252], atol=6
    )


def test_opencua_is_served_without_the_default_cap(tmp_path):
    source = copy_of("tiny-opencua", tmp_path)
    edit_json(source / "preprocessor_config.json", lambda it: it.update(min_pixels=3136, max_pixels=12845056))
    with serving(monet_ov.export(source, tmp_path / "model")) as client:
        prompts = [
            [{"role": "user", "content": [image_part(encoded(Image.new("RGB", size)))]}]
            for size in [(56, 56), (2560, 1600)]
        ]
        small, large = (
            client.chat.completions.create(model="any", messages=each, max_tokens=1).usage.prompt_tokens
            for each in prompts
        )
    assert large - small + 4 == np.prod(smart_resize(1600, 2560, 28, 3136, 12845056)) // 784
