"""What the routes' requests share: the body's JSON, the parameters that are options, and the rules on media."""

import json
import reprlib
from collections.abc import Collection, Mapping
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import urlsplit
from urllib.request import url2pathname

from pydantic import BaseModel, ValidationError

from monet_ov.errors import MonetError, reported_as
from monet_ov.options import Options
from monet_ov.tools import check_depth

# Parsed, each value takes some 70 bytes, however few it took in the body.
MAX_VALUES = 1_000_000
MAX_PATH = 4096  # characters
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

Body = TypeVar("Body", bound=BaseModel)


@dataclass(frozen=True)
class MediaPolicy:
    """What a client may name besides data URLs."""

    urls: bool = False
    folder: Path | None = None

    def check(self, source: Any) -> Any:
        if isinstance(source, list):
            return [self.check(frame) for frame in source]
        scheme = source[:8].partition(":")[0].lower() if isinstance(source, str) and ":" in source[:8] else ""
        if scheme == "data" or (self.urls and scheme in ("http", "https") and "://" in source[:8]):
            return source
        if self.folder and isinstance(source, str) and len(source) <= MAX_PATH and scheme not in ("http", "https"):
            with reported_as(f"Cannot use the path {reprlib.repr(source)}", OSError, ValueError, RuntimeError):
                named = url2pathname(urlsplit(source).path) if scheme == "file" else source
                path = (self.folder / named).resolve()
            if path.is_relative_to(self.folder.resolve()):
                return path
        raise MonetError(
            "Send images and videos as data URLs. This server fetches URLs only with --allow-urls, "
            "and reads only the files that --allow-files covers."
        )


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
