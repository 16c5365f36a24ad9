"""Reads a request to /v1/chat/completions."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field

from monet_ov import MonetError
from monet_ov.serving.chat_writer import ChatWriter
from monet_ov.serving.generation import Generation
from monet_ov.serving.protocol import read_options
from monet_ov.serving.shapes import Json

MAX_CHOICES, MAX_TOP_LOGPROBS = 128, 20  # OpenAI's


class Schema(BaseModel):
    definition: Json = Field(alias="schema")


class ResponseFormat(BaseModel):
    type: Literal["text", "json_object", "json_schema"]
    json_schema: Schema | None = None


class StreamOptions(BaseModel):
    include_usage: bool | None = None
    include_progress: bool | None = None


class ChatRequest(BaseModel, extra="allow"):
    messages: list[Any]
    stream: bool = False
    stream_options: StreamOptions = StreamOptions()
    n: Annotated[int, Field(ge=1, le=MAX_CHOICES)] = 1
    seed: int | None = None
    max_completion_tokens: int | None = None
    response_format: ResponseFormat | None = None
    logprobs: bool | None = None
    top_logprobs: Annotated[int, Field(ge=0, le=MAX_TOP_LOGPROBS)] = 0
    include_drawing: bool = False

    def generation(self) -> Generation:
        options = read_options(self.model_extra or {})
        if self.seed is not None:
            options["seed"] = self.seed
        if self.max_completion_tokens is not None:
            options["max_tokens"] = self.max_completion_tokens
        if self.top_logprobs and not self.logprobs:
            raise MonetError("top_logprobs needs logprobs to be true.")
        if self.logprobs is not None:
            options["logprobs"] = self.top_logprobs if self.logprobs else None
        match self.response_format:
            case ResponseFormat(type="json_object"):
                options["json_schema"] = {"type": "object"}
            case ResponseFormat(type="json_schema", json_schema=schema):
                if schema is None:
                    raise MonetError("A response_format of type json_schema needs json_schema.schema.")
                options["json_schema"] = schema.definition
        return Generation(
            messages=self.messages,
            options=options,
            choices=self.n,
            with_progress=bool(self.stream_options.include_progress),
            with_drawing=self.include_drawing,
        )

    def writer(self, model: str) -> ChatWriter:
        return ChatWriter(model, self.n, bool(self.stream_options.include_usage))
