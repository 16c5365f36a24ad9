"""What the routes' replies share: errors, events and log-probabilities in OpenAI's shapes, and our own fields."""

import json
import logging
from typing import Any

from starlette.exceptions import HTTPException
from starlette.responses import Response

from monet_ov import ModelError, MonetError, Piece, Reply
from monet_ov.replies.confidence import TokenLogprob

EXTRA_FIELDS = ("answer", "latent_steps", "boxes", "points", "actions", "thought", "confidence", "notices")
ERROR_CODES = {401: "invalid_api_key", 403: "origin_not_allowed", 413: "request_too_large", 429: "queue_full"}
MAX_MESSAGE_LENGTH = 1000  # A message may quote the request.
LOWEST_LOGPROB = -9999.0  # OpenAI's stand-in for minus infinity

Json = dict[str, Any]


def as_http_error(error: Exception) -> HTTPException:
    match error:
        case HTTPException():
            return error
        case ModelError():
            logging.getLogger(__name__).error("%s", error)
            return HTTPException(500, str(error))
        case MonetError():
            return HTTPException(400, str(error))
    logging.getLogger(__name__).error("A request failed.", exc_info=error)
    return HTTPException(500, "The server failed; its log has the cause.")


def error_body(error: HTTPException) -> Json:
    status = error.status_code
    kind = "server_error" if status >= 500 else "rate_limit_error" if status == 429 else "invalid_request_error"
    message = error.detail[:MAX_MESSAGE_LENGTH].encode(errors="backslashreplace").decode()
    return {"error": {"message": message, "type": kind, "param": None, "code": ERROR_CODES.get(status)}}


def error_response(error: HTTPException) -> Response:
    return Response(json.dumps(error_body(error)), error.status_code, error.headers, "application/json")


def event(body: Json) -> str:
    return f"data: {json.dumps(body)}\n\n"


def extra_fields(reply: Reply) -> Json:
    return {name: value for name, value in reply.to_dict().items() if name in EXTRA_FIELDS}


def logprob_entries(piece: Piece) -> list[Json]:
    """OpenAI lists the tokens of the content, so the one that stopped the reply is left out."""
    has_stopped = piece.reply is not None and piece.reply.finish_reason != "length"
    records = piece.logprobs[:-1] if has_stopped else piece.logprobs
    return [_entry(record) | {"top_logprobs": [_entry(each) for each in record.top]} for record in records]


def _entry(record: TokenLogprob) -> Json:
    return {"token": record.token, "logprob": max(record.logprob, LOWEST_LOGPROB), "bytes": list(record.utf8)}
