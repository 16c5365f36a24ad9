"""Reads and answers a request to /v1/embeddings."""

import base64
import threading
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field
from starlette.responses import Response

from monet_ov import Model, MonetError
from monet_ov.inputs.message_forms import rewrite_media
from monet_ov.serving.exchange import Exchange
from monet_ov.serving.generation import reading_input
from monet_ov.serving.guard import MediaPolicy
from monet_ov.serving.pool import Service
from monet_ov.serving.protocol import Json, json_response, refuse_unsupported

Texts = Annotated[list[str], Field(min_length=1, max_length=2048, fail_fast=True)]


async def create(service: Service, exchange: Exchange) -> Response:
    request = await exchange.read(EmbeddingRequest)
    as_base64 = request.encoding_format == "base64"
    body = await exchange.run(
        lambda: embed(service.model, request.prompts(service.policy), service.options, as_base64, exchange.cancel)
    )
    return json_response(body | {"model": service.name})


class EmbeddingRequest(BaseModel, extra="allow"):
    input: str | Texts | None = None
    messages: list[Any] | None = None  # as in vLLM, for images
    encoding_format: Literal["float", "base64"] = "float"

    def prompts(self, policy: MediaPolicy) -> list[Any]:
        refuse_unsupported(self.model_extra or {})
        if (self.input is None) == (self.messages is None):
            raise MonetError("Send either input or messages.")
        if self.input is None:
            return [rewrite_media(self.messages, policy.check)]
        return [self.input] if isinstance(self.input, str) else self.input


def embed(model: Model, prompts: list[Any], options: Json, as_base64: bool, cancel: threading.Event) -> Json:
    data: list[Json] = []
    notices: list[str] = []
    tokens = 0
    for index, prompt in enumerate(prompts):
        with reading_input(prompt, cancel) as noticed:
            vector = model.embed(prompt, cancel=cancel, **options)
            tokens += model.count_tokens(prompt, **options)
        notices += noticed
        embedding = base64.b64encode(vector.tobytes()).decode() if as_base64 else vector.tolist()
        data.append({"object": "embedding", "index": index, "embedding": embedding})
    usage = {"prompt_tokens": tokens, "total_tokens": tokens}
    return {"object": "list", "data": data, "usage": usage, "notices": list(dict.fromkeys(notices))}
