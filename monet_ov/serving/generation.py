"""Answers a request for replies, whichever route it came by. The model is called off the event loop."""

import base64
import io
import json
import threading
from collections.abc import AsyncIterator, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import asdict, dataclass, replace
from typing import Any, Protocol

from starlette.exceptions import HTTPException
from starlette.responses import Response, StreamingResponse

from monet_ov import Cancelled, Model, MonetError, Piece, Progress, Reply
from monet_ov.inputs.message_forms import has_media, rewrite_media
from monet_ov.notices import Observer
from monet_ov.replies.reply import LATENT_MARK
from monet_ov.serving.exchange import Exchange
from monet_ov.serving.pool import Service
from monet_ov.serving.protocol import Json, as_http_error, extra_fields, json_response

MAX_DECODING = 4  # requests whose pictures are decoded at once; one picture may take 700 MB
DRAWING_SIDE = 1280
STREAM_HEADERS = {"cache-control": "no-cache", "x-accel-buffering": "no"}  # Or nginx holds the events back.
CHECKED = object()  # emitted once the model has accepted the request

_decoding = threading.Semaphore(MAX_DECODING)


@dataclass(frozen=True, kw_only=True)
class Generation:
    """What a request asks for, whichever route it came by."""

    messages: list[Any]
    options: dict[str, Any]
    choices: int = 1
    with_progress: bool = False
    with_drawing: bool = False


@dataclass(frozen=True)
class Update:
    choice: int
    piece: Piece
    extra: Json  # our own fields, with the last piece


class Writer(Protocol):
    """Gathers a reply. Each method but `whole` returns the events that a stream sends for it."""

    def open(self) -> str: ...
    def add(self, update: Update) -> str: ...
    def close(self) -> str: ...
    def fail(self, error: HTTPException) -> str: ...
    def whole(self) -> Json: ...


class Request(Protocol):
    """The body of a route that generates."""

    stream: bool

    def generation(self) -> Generation: ...
    def writer(self, model: str) -> Writer: ...


async def answer(request: Request, service: Service, exchange: Exchange) -> Response:
    def work() -> None:
        asked = request.generation()
        messages = rewrite_media(asked.messages, service.policy.check)
        generation = replace(asked, messages=messages, options=service.options | asked.options)
        _generate(service.model, generation, service.parallel, exchange)

    exchange.start(work)
    await exchange.next()  # CHECKED. An error until here has its own status.
    writer = request.writer(service.name)
    if request.stream:
        return StreamingResponse(_events(writer, exchange), headers=STREAM_HEADERS, media_type="text/event-stream")
    async for item in exchange.rest():
        if isinstance(item, Update):
            writer.add(item)
    return json_response(writer.whole())


async def _events(writer: Writer, exchange: Exchange) -> AsyncIterator[str]:
    try:
        yield writer.open()
        async for item in exchange.rest():
            if isinstance(item, Update):
                yield writer.add(item)
            elif isinstance(item, Progress):  # as a comment, which other clients pass over
                yield f": progress {json.dumps(asdict(item))}\n\n"
            else:
                yield ": keep-alive\n\n"
        yield writer.close()
    except Exception as error:
        failure = as_http_error(error)
        exchange.status = failure.status_code
        yield writer.fail(failure)


def _generate(model: Model, generation: Generation, parallel: int, exchange: Exchange) -> None:
    """The other choices start after the first one's first piece, when they find the prompt in the cache."""

    def further(choice: int) -> None:
        try:
            _relay(_start(model, generation, choice, exchange), generation, choice, exchange)
        except Exception as error:
            exchange.abort(error)

    first = _start(model, generation, 0, exchange)
    exchange.emit(CHECKED)
    with ThreadPoolExecutor(parallel) as threads:
        try:
            _relay(iter([next(first)]), generation, 0, exchange)
            for choice in range(1, generation.choices):
                threads.submit(further, choice)
            _relay(first, generation, 0, exchange)
        except Exception as error:
            exchange.abort(error)  # before waiting for the others


@contextmanager
def reading_input(prompt: object, cancel: threading.Event) -> Iterator[list[str]]:
    """Yields the notices. They may quote a client's input, so they stay out of the log."""
    needs_turn = has_media(prompt)
    while needs_turn and not _decoding.acquire(timeout=0.1):
        if cancel.is_set():
            raise Cancelled
    try:
        if cancel.is_set():
            raise Cancelled
        with Observer(is_private=True).observing() as observer:
            yield observer.notices
    finally:
        if needs_turn:
            _decoding.release()


def _start(model: Model, generation: Generation, choice: int, exchange: Exchange) -> Iterator[Piece]:
    options = dict(generation.options)
    if choice and options.get("seed") is not None:
        options["seed"] += choice
    if generation.with_progress and not choice:
        options["progress"] = exchange.emit
    with reading_input(generation.messages, exchange.cancel):
        return model.stream(generation.messages, cancel=exchange.cancel, **options)


def _relay(pieces: Iterator[Piece], generation: Generation, choice: int, exchange: Exchange) -> None:
    for piece in pieces:
        # Clients parse the content as it is, so JSON carries no latent marks.
        if piece.text == LATENT_MARK and generation.options.get("json_schema") is not None:
            piece = replace(piece, text="")
        extra = {}
        if piece.reply:
            exchange.stats.append(piece.reply.stats)
            extra = extra_fields(piece.reply) | ({"drawing": _drawing(piece.reply)} if generation.with_drawing else {})
        exchange.emit(Update(choice, piece, extra))


def _drawing(reply: Reply) -> str | None:
    """The picture with the reply's marks, as a data URL. A browser cannot draw on a PDF or a TIFF by itself."""
    if not (reply.boxes or reply.points or any("x" in action.args for action in reply.actions)):
        return None
    try:
        picture = reply.draw()
        file = io.BytesIO()
    except MonetError:  # The marks refer to a video or to saved features, or to nothing.
        return None
    picture.thumbnail((DRAWING_SIDE, DRAWING_SIDE))
    picture.save(file, "JPEG", quality=90)
    return f"data:image/jpeg;base64,{base64.b64encode(file.getvalue()).decode()}"
