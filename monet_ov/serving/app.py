"""The routes, and the server that runs them."""

import socket
import sys
import time
from functools import partial
from importlib.resources import files
from typing import Any

import uvicorn
from fastapi import FastAPI, Request
from starlette.exceptions import HTTPException
from starlette.middleware.cors import CORSMiddleware
from starlette.responses import Response
from starlette.types import ASGIApp

from monet_ov.errors import reported_as
from monet_ov.serving.answering import Answer, Endpoint, Service, answer_embeddings, answer_generation
from monet_ov.serving.chat import ChatRequest
from monet_ov.serving.guard import Access, Front, Guard
from monet_ov.serving.responses import ResponsesRequest
from monet_ov.serving.shapes import Json, as_http_error, error_response

POSTS: dict[str, Answer] = {
    "/v1/chat/completions": partial(answer_generation, ChatRequest),
    "/v1/responses": partial(answer_generation, ResponsesRequest),
    "/v1/embeddings": answer_embeddings,
}
# Not guessed from the suffix: Windows' registry may call a script plain text, which a browser will not run.
PAGE_TYPES = {"html": "text/html", "css": "text/css", "js": "text/javascript"}
PAGE_HEADERS = {
    "content-security-policy": "default-src 'self'; img-src 'self' data:; base-uri 'none'; frame-ancestors 'none'",
    "cache-control": "no-cache",
}

IDLE_SECONDS = 40.0


def create_app(service: Service, access: Access, guard: Guard) -> ASGIApp:
    app = FastAPI(openapi_url=None, exception_handlers={HTTPException: _as_openai_error})
    card = {"id": service.name, "object": "model", "created": int(time.time()), "owned_by": "monet-ov"}
    page = {file.name: file.read_bytes() for file in (files("monet_ov.serving") / "page").iterdir()}

    @app.get("/health")
    async def health() -> Json:
        return {"status": "ok"}

    @app.get("/v1/models")
    async def list_models(request: Request) -> Json:
        access.check_key(request.scope)
        return {"object": "list", "data": [card]}

    @app.get("/v1/models/{name:path}")
    async def get_model(name: str, request: Request) -> Json:
        access.check_key(request.scope)
        if name != service.name:
            raise HTTPException(404, f"There is no model {name:.100} here. This server has {service.name}.")
        return card

    @app.get("/")
    async def index() -> Response:
        return await page_file("index.html")

    @app.get("/page/{name}")
    async def page_file(name: str) -> Response:
        if name not in page:
            raise HTTPException(404)
        return Response(page[name], media_type=PAGE_TYPES[name.rpartition(".")[2]], headers=PAGE_HEADERS)

    for path, answer in POSTS.items():
        app.router.add_route(path, Endpoint(answer, service, access, guard), methods=["POST"])  # type: ignore[arg-type]
    if access.origins:
        app.add_middleware(CORSMiddleware, allow_origins=access.origins, allow_methods=["*"], allow_headers=["*"])
    return Front(app, access, guard)


async def _as_openai_error(_request: Request, error: Exception) -> Response:
    return error_response(as_http_error(error))


class Server(uvicorn.Server):
    def __init__(self, service: Service, access: Access) -> None:
        self._guard = Guard(service.parallel)
        app = create_app(service, access, self._guard)
        self._idle_since: dict[Any, float] = {}
        # Clients reuse a connection for 5 seconds, uvicorn's default, and would now and then meet its closing.
        super().__init__(uvicorn.Config(app, log_level="warning", timeout_keep_alive=30, timeout_graceful_shutdown=3))

    async def on_tick(self, counter: int) -> bool:
        """Close connections that never finish their headers, for which uvicorn has no time limit."""
        now = time.monotonic()
        idle_since = {}
        for connection in list(self.server_state.connections):
            cycle = getattr(connection, "cycle", None)  # its latest request
            if cycle is None or cycle.response_complete:
                idle_since[connection, cycle] = self._idle_since.get((connection, cycle), now)
                if now - idle_since[connection, cycle] > IDLE_SECONDS:
                    connection.shutdown()
        self._idle_since = idle_since
        return await super().on_tick(counter)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """Open requests get an error that their clients can read, before uvicorn would cut them off."""
        self._guard.stop()
        await super().shutdown(sockets)


def serve(service: Service, access: Access, port: int) -> None:
    host = access.host
    is_ipv6 = ":" in access.host
    service.model.check_options(**service.options)  # Bad options fail now, not at every request.
    server = Server(service, access)
    with reported_as(f"Cannot listen on {host}:{port}", OSError, fix="Choose another --host or --port."):
        listener = socket.create_server((host, port), family=socket.AF_INET6 if is_ipv6 else socket.AF_INET)
    address = f"http://{f'[{host}]' if is_ipv6 else host}:{listener.getsockname()[1]}"
    print(f"Serving {service.name} at {address}/v1\nIn a browser, open {address}/", file=sys.stderr)
    server.run([listener])
