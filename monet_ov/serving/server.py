"""An OpenAI-style HTTP server for one model."""

import base64
import socket
import sys
import threading
import time
from collections.abc import AsyncGenerator, AsyncIterator, Iterator
from contextlib import aclosing
from dataclasses import replace
from pathlib import Path
from typing import Any

import uvicorn
from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, Response, StreamingResponse
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from monet_ov import Model, MonetError, Piece
from monet_ov.errors import reported_as
from monet_ov.manifest import read_manifest
from monet_ov.replies.reply import LATENT_MARK
from monet_ov.serving.guard import Guard
from monet_ov.serving.lane import Lane
from monet_ov.serving.protocol import ChatRequest, EmbeddingRequest, MediaPolicy
from monet_ov.serving.shapes import Completion, error_body, error_response, event


def serve(
    model: Model, folder: Path, options: dict[str, Any], policy: MediaPolicy, host: str, port: int, api_key: str | None
) -> None:
    if api_key == "":
        raise MonetError("--api-key is empty. Give a key, or leave the flag out.")
    manifest = read_manifest(folder.expanduser())
    if manifest.family.acts:  # OpenCUA's clients rescale the reply's text by the checkpoint's own range.
        options = {"max_pixels": manifest.vision["max_pixels"]} | options
    app = create_app(model, folder.resolve().name, options, policy, api_key)
    with reported_as(f"Cannot listen on {host}:{port}", OSError, fix="Choose another --host or --port."):
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    model.stream("", **options)  # Bad options fail now, not at every request.
    print(f"Serving {folder} at http://{host}:{listener.getsockname()[1]}/v1", file=sys.stderr)
    uvicorn.Server(uvicorn.Config(app, log_level="warning", timeout_graceful_shutdown=3)).run([listener])


def create_app(model: Model, name: str, options: dict[str, Any], policy: MediaPolicy, api_key: str | None) -> FastAPI:
    app, lane, started = FastAPI(openapi_url=None), Lane(), int(time.time())
    app.add_middleware(Guard, api_key=api_key)
    for kind in (MonetError, RequestValidationError, HTTPException, ClientDisconnect, Exception):
        app.add_exception_handler(kind, _as_openai_error)

    @app.get("/health")
    async def health() -> dict[str, str]:
        return {"status": "ok"}

    @app.get("/v1/models")
    async def models() -> dict[str, Any]:
        return {"object": "list", "data": [{"id": name, "object": "model", "created": started, "owned_by": "monet-ov"}]}

    @app.post("/v1/chat/completions")
    async def complete(body: ChatRequest, request: Request) -> Response:
        call, completion = options | body.call(policy), Completion(name)

        def work(cancel: threading.Event) -> Iterator[Piece]:
            for piece in model.stream(**call, cancel=cancel):
                # Clients parse the content as it is, so JSON carries no latent marks.
                yield (replace(piece, text="") if "json_schema" in call and piece.text == LATENT_MARK else piece)

        pieces = lane.run(work, request)
        if body.stream:
            first = await anext(pieces)  # Errors come before the stream opens.
            with_usage = bool(body.stream_options and body.stream_options.include_usage)
            return StreamingResponse(_events(completion, first, pieces, with_usage), media_type="text/event-stream")
        whole = [piece async for piece in pieces]
        assert whole[-1].reply
        return JSONResponse(completion.whole("".join(piece.text for piece in whole), whole[-1].reply))

    @app.post("/v1/embeddings")
    async def embed(body: EmbeddingRequest, request: Request) -> JSONResponse:
        prompts = body.prompts(policy)

        def work(_cancel: threading.Event) -> Iterator[tuple[Any, int]]:
            for prompt in prompts:
                vector = model.embed(prompt, **options)
                packed = base64.b64encode(vector.tobytes()).decode() if body.encoding_format == "base64" else None
                yield packed or vector.tolist(), model.count_tokens(prompt, **options)

        vectors, counts = zip(*[result async for result in lane.run(work, request)], strict=True)
        data = [{"object": "embedding", "index": index, "embedding": vector} for index, vector in enumerate(vectors)]
        usage = dict.fromkeys(["prompt_tokens", "total_tokens"], sum(counts))
        return JSONResponse({"object": "list", "data": data, "model": name, "usage": usage})

    return app


async def _events(
    completion: Completion, piece: Piece, rest: AsyncGenerator[Piece, None], with_usage: bool
) -> AsyncIterator[str]:
    async with aclosing(rest):
        try:
            yield completion.chunk({"role": "assistant", "content": piece.text})
            while piece.reply is None:
                piece = await anext(rest)
                yield completion.chunk({"content": piece.text})
        except ClientDisconnect:
            return
        except MonetError as error:
            yield event(error_body(500, str(error)))
            return
    yield completion.chunk({}, piece.reply)
    if with_usage:
        yield completion.usage_chunk(piece.reply)
    yield "data: [DONE]\n\n"


async def _as_openai_error(_request: Request, error: Exception) -> Response:
    match error:
        case MonetError() | ClientDisconnect():
            return error_response(400, str(error))
        case RequestValidationError():
            problem = error.errors()[0]
            place = ".".join(map(str, problem["loc"][1:])) or "The body must be a JSON object, sent as application/json"
            return error_response(400, f"{place}: {problem['msg']}.")
        case HTTPException():
            return error_response(error.status_code, error.detail)
    return error_response(500, "The server failed; its log has the cause.")
