"""What the routes share: how a body and its options are read, and how errors and events are written."""

import json
import logging
from collections.abc import Collection, Mapping
from dataclasses import fields
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from starlette.exceptions import HTTPException
from starlette.responses import Response

from monet_ov import ModelError, Piece, Reply
from monet_ov.errors import MonetError, reported_as
from monet_ov.options import Options
from monet_ov.replies.confidence import TokenLogprob
from monet_ov.tools import check_depth

# Parsed, each value takes some 70 bytes, however few it took in the body.
MAX_VALUES = 1_000_000
MAX_NAMED = 30  # unsupported parameters in one message
# Options that take a function or give arrays, neither of which JSON carries.
PYTHON_ONLY = {"latent_hook", "progress", "hidden_layers"}
OPTION_NAMES = {option.name for option in fields(Options)} - PYTHON_ONLY
# Parameters that cannot change an answer.
IGNORED = {"model", "user", "metadata", "store", "service_tier", "safety_identifier", "prediction", "max_tool_calls"}
IGNORED |= {"prompt_cache_key", "prompt_cache_retention", "prompt_cache_options"}
# Unsupported parameters, which are fine at the values that do nothing.
NEUTRAL: dict[str, list[Any]] = {
    "modalities": [["text"]],
    "functions": [[]],
    "function_call": ["none", "auto"],
    "reasoning_effort": ["none"],
    "reasoning": [{}, {"effort": "none"}],
    "verbosity": ["medium"],
    "background": [False],
    "truncation": ["disabled"],
    "echo": [False],
    "best_of": [1],
}

EXTRA_FIELDS = ("answer", "latent_steps", "boxes", "points", "actions", "thought", "confidence", "notices")
ERROR_CODES = {401: "invalid_api_key", 403: "origin_not_allowed", 413: "request_too_large", 429: "queue_full"}
MAX_MESSAGE_LENGTH = 1000  # A message may quote the request.
LOWEST_LOGPROB = -9999.0  # OpenAI's stand-in for minus infinity

Json = dict[str, Any]
Body = TypeVar("Body", bound=BaseModel)


def read_body(content: bytes | bytearray, kind: type[Body]) -> Body:
    if sum(map(content.count, (b",", b"{", b"["))) > MAX_VALUES:
        raise MonetError(f"The request has more than {MAX_VALUES} commas and brackets, which is the limit.")
    with reported_as("The body is not JSON", ValueError, RecursionError):
        value = json.loads(content)
    if not isinstance(value, dict):
        raise MonetError("The body must be a JSON object.")
    check_depth(value, "The body")
    try:
        return kind.model_validate({name: item for name, item in value.items() if item is not None})
    except ValidationError as error:
        problem = error.errors(include_input=False)[0]
        place = ".".join(f"{step!s:.40}" for step in problem["loc"]) or "The body"
        raise MonetError(f"{place}: {problem['msg']}.") from None


def read_options(parameters: Mapping[str, Any]) -> dict[str, Any]:
    """The options of `generate` among a request's further parameters, which may have vLLM's spellings."""
    given = dict(parameters)
    if "skip_special_tokens" in given and isinstance(given["skip_special_tokens"], bool):
        given["keep_special_tokens"] = not given.pop("skip_special_tokens")
    if given.get("top_k") == -1:
        given["top_k"] = 0
    if given.get("add_generation_prompt") is (not given.get("continue_final_message")):
        del given["add_generation_prompt"]
    refuse_unsupported(given, OPTION_NAMES)
    return {name: value for name, value in given.items() if name in OPTION_NAMES}


def refuse_unsupported(parameters: Mapping[str, Any], supported: Collection[str] = ()) -> None:
    unsupported = [
        f"{name:.28}"
        for name, value in parameters.items()
        if name not in supported and name not in IGNORED and value not in NEUTRAL.get(name, [])
    ]
    if len(unsupported) == 1:
        raise MonetError(f"The parameter {unsupported[0]} is not supported. Leave it out.")
    if unsupported:
        more = f" and {len(unsupported) - MAX_NAMED} more" if unsupported[MAX_NAMED:] else ""
        raise MonetError(
            f"The parameters {', '.join(unsupported[:MAX_NAMED])}{more} are not supported. Leave them out."
        )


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
    return json_response(error_body(error), error.status_code, error.headers)


def json_response(body: Json, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    """Starlette's JSONResponse fails on a lone surrogate, which a request's JSON may hold and its reply repeat."""
    return Response(json.dumps(body), status, headers, "application/json")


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
