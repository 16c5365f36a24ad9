"""With any one value of a request replaced by an odd one, the readers raise nothing but MonetError."""

import json
from contextlib import suppress

import pytest
from helpers import data_url, encoded
from PIL import Image
from servers import PAINT

from monet_ov import MonetError
from monet_ov.inputs.message_forms import rewrite_media
from monet_ov.serving import ollama
from monet_ov.serving.chat import ChatRequest
from monet_ov.serving.guard import MediaPolicy
from monet_ov.serving.protocol import OPTION_NAMES, read_body
from monet_ov.serving.responses import ResponsesRequest

ODD = [None, True, -1, 0.5, 10**400, float("nan"), "", "\ud83d", [], [[]], [{}], {}, {"type": []}]
URL = data_url(encoded(Image.new("RGB", (28, 28))))
FUNCTION = {"name": "f", "parameters": PAINT}
CALL = {"id": "1", "type": "function", "function": {"name": "f", "arguments": "{}"}}
VIDEO = {"video": [URL], "sample_fps": 1, "max_frames": 4, "max_pixels": 784}
CHAT = {
    "messages": [
        {"role": "user", "content": "<image>Hi", "images": [URL]},
        {"role": "assistant", "tool_calls": [CALL]},
        {"role": "tool", "tool_call_id": "1", "content": [{"image_url": {"url": URL, "detail": "low"}}, VIDEO]},
    ],
    "tools": [{"type": "function", "function": FUNCTION}],
    "tool_choice": CALL,
    "response_format": {"type": "json_schema", "json_schema": {"schema": PAINT}},
}
RESPONSE = {
    "instructions": "Hi",
    "input": [
        {"type": "message", "role": "system", "content": [{"type": "input_file", "file_data": URL, "pages": 1}]},
        {"type": "reasoning", "content": [{"type": "reasoning_text", "text": "So."}]},
        {"type": "function_call", "call_id": "1", "namespace": "n", "name": "f", "arguments": "{}"},
        {"type": "function_call_output", "call_id": "1", "output": "Done."},
    ],
    "tools": [{"type": "namespace", "name": "n", "tools": [{"type": "function", **FUNCTION}]}],
    "tool_choice": {"type": "allowed_tools", "mode": "auto", "tools": [{"type": "function", "name": "f"}]},
    "text": {"format": {"type": "json_schema", "schema": PAINT}},
}
OLLAMA = {
    "messages": [
        {"role": "user", "content": "Hi", "images": [URL.partition(",")[2]]},
        {"role": "assistant", "thinking": "So.", "tool_calls": [{"function": {"name": "f", "arguments": {}}}]},
    ],
    "tools": [{"function": FUNCTION}],
    "options": {"num_predict": -1, "repeat_last_n": 64, "repeat_penalty": 1.1, "seed": -1},
    "format": "json",
    "think": True,
    "keep_alive": "1m",
}
OPTIONS = {"messages": [{"role": "user", "content": "Hi"}], **dict.fromkeys(sorted(OPTION_NAMES))}


def variants(value):
    yield from ODD
    if isinstance(value, dict):
        yield from (value | {key: variant} for key, child in value.items() for variant in variants(child))
    if isinstance(value, list):
        for index, child in enumerate(value):
            yield from ([*value[:index], variant, *value[index + 1 :]] for variant in variants(child))


@pytest.mark.parametrize(
    ("kind", "body"),
    [(ChatRequest, CHAT), (ChatRequest, OPTIONS), (ResponsesRequest, RESPONSE), (ollama.ChatRequest, OLLAMA)],
)
def test_each_value_in_turn(monet, kind, body):
    def is_taken(variant):
        with suppress(MonetError):
            request = read_body(json.dumps(variant).encode(), kind)
            generation = request.generation()
            monet.stream(rewrite_media(generation.messages, MediaPolicy().check), **generation.options).close()
            request.writer("model").open()
            return True
        return False

    assert is_taken(body)
    outcomes = list(map(is_taken, variants(body)))
    assert 0.1 < sum(outcomes) / len(outcomes) < 0.9
