"""Takes a POST from its body to its reply. All but the writing of events happens off the event loop."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from dataclasses import asdict, dataclass, replace
from typing import Protocol

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from monet_ov import Model, Progress
from monet_ov.inputs.message_forms import rewrite_media
from monet_ov.serving.chat import ChatRequest
from monet_ov.serving.embeddings import EmbeddingRequest, embed
from monet_ov.serving.exchange import Exchange
from monet_ov.serving.generation import Update, generate
from monet_ov.serving.guard import Access, Guard
from monet_ov.serving.protocol import MediaPolicy, read_body
from monet_ov.serving.responses import ResponsesRequest
from monet_ov.serving.shapes import Json, as_http_error, error_response

STREAM_HEADERS = [
    (b"content-type", b"text/event-stream"),
    (b"cache-control", b"no-cache"),
    (b"x-accel-buffering", b"no"),  # Or nginx holds the events back.
]


class Writer(Protocol):
    """Gathers a reply. Each method but `whole` returns the events that a stream sends for it."""

    def open(self) -> str: ...
    def add(self, update: Update) -> str: ...
    def close(self) -> str: ...
    def fail(self, error: HTTPException) -> str: ...
    def whole(self) -> Json: ...


@dataclass(frozen=True, kw_only=True)
class Service:
    model: Model
    name: str
    parallel: int
    options: Json  # the defaults of each request
    policy: MediaPolicy


Answer = Callable[[Service, Exchange, Send], Awaitable[Json | None]]  # None if it has sent a stream


@dataclass(frozen=True)
class Endpoint:
    """An ASGI app, since the guard must be the only one to read from the client."""

    answer: Answer
    service: Service
    access: Access
    guard: Guard

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        exchange = scope["exchange"]
        listener = None
        try:
            self.access.check_key(scope)
            if "json" not in Headers(scope=scope).get("content-type", "json").partition(";")[0].lower():
                raise HTTPException(400, "The body must be a JSON object, sent as application/json.")
            listener = asyncio.create_task(self.guard.listen(exchange, scope, receive))
            if body := await self.answer(self.service, exchange, send):
                await Response(json.dumps(body), media_type="application/json")(scope, receive, send)
        except Exception as error:
            await error_response(as_http_error(error))(scope, receive, send)
        finally:
            if listener:
                listener.cancel()


async def answer_embeddings(service: Service, exchange: Exchange, _send: Send) -> Json:
    content = await exchange.next()

    def work() -> None:
        request = read_body(content, EmbeddingRequest)
        prompts = request.prompts(service.policy)
        as_base64 = request.encoding_format == "base64"
        exchange.emit(embed(service.model, prompts, service.options, as_base64, exchange.cancel))

    exchange.start(work)
    return {**await exchange.next(), "model": service.name}


async def answer_generation(
    kind: type[ChatRequest | ResponsesRequest], service: Service, exchange: Exchange, send: Send
) -> Json | None:
    content = await exchange.next()

    def work() -> None:
        request = read_body(content, kind)
        content.clear()
        asked = request.generation()
        messages = rewrite_media(asked.messages, service.policy.check)
        exchange.emit(request)
        generation = replace(asked, messages=messages, options=service.options | asked.options)
        generate(service.model, generation, service.parallel, exchange)

    exchange.start(work)
    request = await exchange.next()
    await exchange.next()  # The model has checked the request. An error until here has its own status.
    writer: Writer = request.writer(service.name)
    if request.stream:
        await _stream(writer, exchange, send)
        return None
    async for item in exchange.rest():
        if isinstance(item, Update):
            writer.add(item)
    return writer.whole()


async def _stream(writer: Writer, exchange: Exchange, send: Send) -> None:
    async def write(events: str, is_last: bool = False) -> None:
        await send({"type": "http.response.body", "body": events.encode(), "more_body": not is_last})

    await send({"type": "http.response.start", "status": 200, "headers": STREAM_HEADERS})
    try:
        await write(writer.open())
        async for item in exchange.rest():
            if isinstance(item, Update):
                await write(writer.add(item))
            elif isinstance(item, Progress):  # as a comment, which other clients pass over
                await write(f": progress {json.dumps(asdict(item))}\n\n")
            else:
                await write(": keep-alive\n\n")
        ending = writer.close()
    except Exception as error:
        failure = as_http_error(error)
        ending = writer.fail(failure)
        exchange.status = failure.status_code
    await write(ending, is_last=True)
