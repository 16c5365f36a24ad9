"""The routes."""

import time
from functools import partial
from importlib.resources import files

from fastapi import FastAPI, Request
from starlette.exceptions import HTTPException
from starlette.middleware.cors import CORSMiddleware
from starlette.responses import Response
from starlette.types import ASGIApp

from monet_ov.serving.access import Access
from monet_ov.serving.answering import Answer, Endpoint, Service, answer_embeddings, answer_generation
from monet_ov.serving.chat_request import ChatRequest
from monet_ov.serving.guard import Guard
from monet_ov.serving.middleware import Front
from monet_ov.serving.responses_request import ResponsesRequest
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
