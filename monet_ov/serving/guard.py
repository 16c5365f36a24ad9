"""Turns requests away before their bodies are read: a wrong key, a full queue, a body too large."""

import secrets

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from monet_ov.serving.shapes import error_response

MAX_BODY_BYTES = 64_000_000
MAX_WAITING = 64
TOO_LARGE = f"The request is larger than the limit of {MAX_BODY_BYTES // 10**6} MB."


class Guard:
    def __init__(self, app: ASGIApp, api_key: str | None) -> None:
        self._app, self._api_key, self._admitted = app, api_key, 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or scope["path"] == "/health":
            return await self._app(scope, receive, send)
        if refusal := self._refusal(Headers(scope=scope), scope["method"]):
            return await error_response(*refusal)(scope, receive, send)
        received = 0

        async def counted() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > MAX_BODY_BYTES:
                raise HTTPException(413, TOO_LARGE)
            return message

        self._admitted += 1
        try:
            await self._app(scope, counted, send)
        finally:
            self._admitted -= 1

    def _refusal(self, headers: Headers, method: str) -> tuple[int, str] | None:
        token = headers.get("authorization", "").partition(" ")[2].strip()
        if self._api_key is not None and not secrets.compare_digest(token.encode("latin-1"), self._api_key.encode()):
            return 401, "The API key is missing or wrong. Send it as `Authorization: Bearer KEY`."
        if int(headers.get("content-length", 0)) > MAX_BODY_BYTES:
            return 413, TOO_LARGE
        if method == "POST" and self._admitted > MAX_WAITING:
            return 429, f"{MAX_WAITING} requests are already waiting. Try again later."
        return None
