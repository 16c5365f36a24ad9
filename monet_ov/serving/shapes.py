"""Replies and errors in OpenAI's shapes."""

import json
import time
import uuid
from typing import TYPE_CHECKING, Any

from fastapi.responses import JSONResponse

if TYPE_CHECKING:
    from monet_ov import Reply

EXTRA_FIELDS = ("answer", "latent_steps", "boxes", "points", "actions", "thought")
ERROR_CODES = {401: "invalid_api_key", 413: "request_too_large", 429: "queue_full"}


def error_body(status: int, message: str) -> dict[str, Any]:
    kind = "server_error" if status >= 500 else "rate_limit_error" if status == 429 else "invalid_request_error"
    return {"error": {"message": _encodable(message), "type": kind, "param": None, "code": ERROR_CODES.get(status)}}


def _encodable(text: str) -> str:
    """A message may quote a client's broken Unicode."""
    return text.encode(errors="backslashreplace").decode()


def error_response(status: int, message: str) -> JSONResponse:
    return JSONResponse(error_body(status, message), status)


def event(body: dict[str, Any]) -> str:
    return f"data: {json.dumps(body)}\n\n"


def usage(reply: "Reply") -> dict[str, Any]:
    stats = reply.stats
    return {
        "prompt_tokens": stats.prompt_tokens,
        "completion_tokens": stats.new_tokens,
        "total_tokens": stats.prompt_tokens + stats.new_tokens,
        "prompt_tokens_details": {"cached_tokens": stats.cached_tokens},
    }


class Completion:
    def __init__(self, model: str) -> None:
        self._head = {"id": f"chatcmpl-{uuid.uuid4().hex}", "created": int(time.time()), "model": model}

    def whole(self, text: str, reply: "Reply") -> dict[str, Any]:
        message = {"role": "assistant", "content": text}
        return self._body("chat.completion", {"message": message}, reply) | {"usage": usage(reply)}

    def chunk(self, delta: dict[str, str], reply: "Reply | None" = None) -> str:
        return event(self._body("chat.completion.chunk", {"delta": delta}, reply))

    def usage_chunk(self, reply: "Reply") -> str:
        return event(self._head | {"object": "chat.completion.chunk", "choices": [], "usage": usage(reply)})

    def _body(self, kind: str, content: dict[str, Any], reply: "Reply | None") -> dict[str, Any]:
        choice = {"index": 0, **content, "logprobs": None, "finish_reason": reply and reply.finish_reason}
        extra = {name: value for name, value in reply.to_dict().items() if name in EXTRA_FIELDS} if reply else {}
        return self._head | {"object": kind, "choices": [choice], **extra}
