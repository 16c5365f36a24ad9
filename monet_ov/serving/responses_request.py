"""Reads a request to /v1/responses. No response is stored, so each request brings its whole conversation."""

import reprlib
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field

from monet_ov import MonetError
from monet_ov.inputs.message_forms import listed
from monet_ov.serving.chat_request import MAX_TOP_LOGPROBS, StreamOptions
from monet_ov.serving.generation import Generation
from monet_ov.serving.protocol import read_options
from monet_ov.serving.responses_writer import ResponsesWriter
from monet_ov.serving.shapes import Json


class TextFormat(BaseModel):
    type: Literal["text", "json_object", "json_schema"] = "text"
    name: str | None = None
    definition: Json | None = Field(None, alias="schema")


class TextConfig(BaseModel):
    format: TextFormat | None = None
    verbosity: str | None = None


class ResponsesRequest(BaseModel, extra="allow"):
    input: Any
    instructions: str | None = None
    stream: bool = False
    stream_options: StreamOptions = StreamOptions()
    max_output_tokens: int | None = None
    text: TextConfig = TextConfig()
    tools: list[Any] = []
    tool_choice: Any = "auto"
    parallel_tool_calls: bool = True
    include: Annotated[list[str], Field(max_length=100)] = []
    top_logprobs: Annotated[int, Field(ge=0, le=MAX_TOP_LOGPROBS)] = 0
    metadata: Annotated[dict[str, str], Field(max_length=100)] = {}
    include_drawing: bool = False

    def generation(self) -> Generation:
        options = read_options({"verbosity": self.text.verbosity or "medium", **(self.model_extra or {})})
        options["tools"] = [_chat_tool(tool) for tool in self.tools]
        options["tool_choice"] = _chat_tool_choice(self.tool_choice)
        options["parallel_tool_calls"] = self.parallel_tool_calls
        if self.max_output_tokens is not None:
            options["max_tokens"] = self.max_output_tokens
        if self.top_logprobs or "message.output_text.logprobs" in self.include:
            options["logprobs"] = self.top_logprobs
        match self.text.format:
            case TextFormat(type="json_object"):
                options["json_schema"] = {"type": "object"}
            case TextFormat(type="json_schema", definition=schema):
                if schema is None:
                    raise MonetError("A text.format of type json_schema needs a schema.")
                options["json_schema"] = schema
        return Generation(
            messages=_with_instructions(_messages(self.input), self.instructions),
            options=options,
            with_progress=bool(self.stream_options.include_progress),
            with_drawing=self.include_drawing,
        )

    def writer(self, model: str) -> ResponsesWriter:
        echoed = ("instructions", "max_output_tokens", "tools", "tool_choice", "parallel_tool_calls", "metadata")
        settings = {name: getattr(self, name) for name in echoed}
        settings |= {name: (self.model_extra or {}).get(name) for name in ("temperature", "top_p")}
        settings["text"] = {"format": _echo(self.text.format)}
        return ResponsesWriter(model, settings)


def _echo(text_format: TextFormat | None) -> Json:
    if text_format is None or text_format.type != "json_schema":
        return {"type": text_format.type if text_format else "text"}
    return {"type": "json_schema", "name": text_format.name or "reply", "schema": text_format.definition}


def _messages(items: object) -> list[Json]:
    if isinstance(items, str):
        return [{"role": "user", "content": items}]
    if not isinstance(items, list):
        raise MonetError("input must be text, or a list of items.")
    messages: list[Json] = []
    calls: list[Json] | None = None  # of the assistant's message that is being gathered
    for number, item in enumerate(items, 1):
        match item:
            case {"type": "function_call", "call_id": call_id, "name": name, "arguments": arguments}:
                if calls is None:
                    if not messages or messages[-1]["role"] != "assistant":
                        messages.append({"role": "assistant"})
                    calls = messages[-1]["tool_calls"] = list(listed(messages[-1].get("tool_calls")))
                calls.append({"id": call_id, "name": name, "arguments": arguments})
                continue
            case {"type": "function_call_output", "call_id": call_id, "output": output}:
                messages.append({"role": "tool", "tool_call_id": call_id, "content": output})
            case {"role": _} if item.get("type", "message") == "message":
                messages.append(dict(item))
            case _:
                raise MonetError(
                    f"Item {number} of input must be a message, a function_call or a function_call_output. "
                    f"No items are stored here. It is {reprlib.repr(item)}."
                )
        calls = None
    return messages


def _with_instructions(messages: list[Json], instructions: str | None) -> list[Json]:
    """Some templates take only one system message, so the instructions join one that opens the input."""
    if not instructions:
        return messages
    if messages and messages[0]["role"] in ("system", "developer"):
        content = [f"{instructions}\n\n", *listed(messages[0].get("content"))]
        return [messages[0] | {"content": content}, *messages[1:]]
    return [{"role": "system", "content": instructions}, *messages]


def _chat_tool(tool: object) -> object:
    """Chat completions nest a function's fields. What is no function is left for the model's check to name."""
    if not isinstance(tool, dict) or tool.get("type") != "function" or "function" in tool:
        return tool
    fields = {key: value for key, value in tool.items() if key != "type" and value is not None}
    return {"type": "function", "function": fields}


def _chat_tool_choice(choice: object) -> object:
    match choice:
        case {"type": "allowed_tools", "mode": mode, "tools": list(tools)}:
            return {"type": "allowed_tools", "allowed_tools": {"mode": mode, "tools": list(map(_chat_tool, tools))}}
    return _chat_tool(choice)
