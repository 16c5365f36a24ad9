"""With any one value of a request replaced by an odd one, the readers raise nothing but MonetError."""

import json
from contextlib import suppress

import pytest
from helpers import data_url, encoded
from PIL import Image
from servers import PAINT

from monet_ov import MonetError
from monet_ov.inputs.message_forms import rewrite_media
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
        {"type": "function_call", "call_id": "1", "name": "f", "arguments": "{}"},
        {"type": "function_call_output", "call_id": "1", "output": "Done."},
    ],
    "tools": [{"type": "function", **FUNCTION}],
    "tool_choice": {"type": "allowed_tools", "mode": "auto", "tools": [{"type": "function", "name": "f"}]},
    "text": {"format": {"type": "json_schema", "schema": PAINT}},
}
OPTIONS = {"messages": [{"role": "user", "content": "Hi"}], **dict.fromkeys(sorted(OPTION_NAMES))}


def variants(value):
    yield from ODD
    if isinstance(value, dict):
        yield from (value | {key: variant} for key, child in value.items() for variant in variants(child))
    if isinstance(value, list):
        for index, child in enumerate(value):
            yield from ([*value[:index], variant, *value[index + 1 :]] for variant in variants(child))


@pytest.mark.parametrize(("kind", "body"), [(ChatRequest, CHAT), (ChatRequest, OPTIONS), (ResponsesRequest, RESPONSE)])
def test_each_value_in_turn(monet, kind, body):
    def read(variant):
        request = read_body(json.dumps(variant).encode(), kind)
        generation = request.generation()
        monet.stream(rewrite_media(generation.messages, MediaPolicy().check), **generation.options).close()
        request.writer("model").open()

    read(body)
    taken = 0
    for variant in (tried := list(variants(body))):
        with suppress(MonetError):
            read(variant)
            taken += 1
    assert len(tried) / 20 < taken < len(tried) / 2  # Refusing all of them, or none, would show nothing.
