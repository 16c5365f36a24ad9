"""OpenAI's requests, read into calls of the public API."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal
from urllib.parse import urlsplit
from urllib.request import url2pathname

from pydantic import BaseModel, Field

from monet_ov.errors import MonetError
from monet_ov.media import rewrite_media

# Fields that cannot change an answer.
IGNORED = {
    "model",
    "user",
    "metadata",
    "store",
    "service_tier",
    "safety_identifier",
    "prompt_cache_key",
    "parallel_tool_calls",
}
# Unsupported fields, which are fine at the values that do nothing.
NEUTRAL: dict[str, list[Any]] = {
    "n": [1],
    "frequency_penalty": [0],
    "presence_penalty": [0],
    "logit_bias": [{}],
    "logprobs": [False],
    "top_logprobs": [0],
    "tools": [[]],
    "tool_choice": ["none", "auto"],
    "modalities": [["text"]],
}
# Fields that are options of `generate` under the same name; those after `stop` are not OpenAI's.
PASSED_ON = {"max_tokens", "temperature", "top_p", "seed", "stop", "top_k", "repetition_penalty", "latent_steps"}
PASSED_ON |= {"force_latent", "min_pixels", "max_pixels", "fps", "preset"}


@dataclass(frozen=True)
class MediaPolicy:
    """What a client may name besides data URLs."""

    urls: bool = False
    folder: Path | None = None

    def check(self, source: Any) -> Any:
        if isinstance(source, list):
            return [self.check(frame) for frame in source]
        scheme = source.partition(":")[0].lower() if isinstance(source, str) else None
        if scheme == "data" or (self.urls and scheme in ("http", "https") and "://" in source[:8]):
            return source
        if self.folder and scheme is not None and scheme not in ("http", "https") and "\0" not in source:
            path = (self.folder / (url2pathname(urlsplit(source).path) if scheme == "file" else source)).resolve()
            if path.is_relative_to(self.folder.resolve()):
                return path
        raise MonetError(
            "Send images and videos as data URLs. This server fetches URLs only with --allow-urls, "
            "and reads only the files that --allow-files covers."
        )


class Schema(BaseModel):
    definition: dict[str, Any] = Field(alias="schema")


class ResponseFormat(BaseModel):
    type: Literal["text", "json_object", "json_schema"]
    json_schema: Schema | None = None


class StreamOptions(BaseModel):
    include_usage: bool = False


class ChatRequest(BaseModel, extra="allow"):
    messages: list[dict[str, Any]]
    stream: bool | None = None
    stream_options: StreamOptions | None = None
    max_completion_tokens: int | None = None
    response_format: ResponseFormat | None = None

    def call(self, policy: MediaPolicy) -> dict[str, Any]:
        """The keywords of `Model.stream`."""
        given = {name: value for name, value in (self.model_extra or {}).items() if value is not None}
        for name in given.keys() - IGNORED - PASSED_ON:
            if given[name] not in NEUTRAL.get(name, []):
                raise MonetError(f"The parameter {name} is not supported. Leave it out.")
        call = {name: given[name] for name in given.keys() & PASSED_ON}
        if self.max_completion_tokens is not None:
            call["max_tokens"] = self.max_completion_tokens
        match self.response_format:
            case ResponseFormat(type="json_object"):
                call["json_schema"] = {"type": "object"}
            case ResponseFormat(type="json_schema", json_schema=schema):
                if schema is None:
                    raise MonetError("A response_format of type json_schema needs json_schema.schema.")
                call["json_schema"] = schema.definition
        return call | {"prompt": rewrite_media(self.messages, policy.check)}


class EmbeddingRequest(BaseModel, extra="forbid"):
    input: str | Annotated[list[str], Field(min_length=1, max_length=2048)] | None = None
    messages: list[dict[str, Any]] | None = None  # as in vLLM, for images
    encoding_format: Literal["float", "base64"] | None = None
    model: str | None = None
    user: str | None = None

    def prompts(self, policy: MediaPolicy) -> list[Any]:
        if (self.input is None) == (self.messages is None):
            raise MonetError("Send either input or messages.")
        return (
            self.input if isinstance(self.input, list) else [rewrite_media(self.messages, policy.check) or self.input]
        )
