"""Writes tools, calls and results into plain messages, for a chat template that has no place for them."""

import json
from collections.abc import Sequence
from itertools import groupby
from typing import Any

from monet_ov.tools import CALL_END, CALL_START, call_head

Message = dict[str, Any]  # as a template takes it, with a list of parts as its content

# The wording that Qwen2.5 was trained on, from the chat_template in Qwen2.5-VL-3B-Instruct's tokenizer_config.json.
DEFAULT_SYSTEM = "You are a helpful assistant."
BEFORE_TOOLS = (
    "\n\n# Tools\n\nYou may call one or more functions to assist with the user query.\n\n"
    "You are provided with function signatures within <tools></tools> XML tags:\n<tools>\n"
)
AFTER_TOOLS = (
    "\n</tools>\n\nFor each function call, return a json object with function name and arguments within "
    '<tool_call></tool_call> XML tags:\n<tool_call>\n{"name": <function-name>, "arguments": <args-json-object>}\n'
    "</tool_call>"
)


def inline_tools(messages: Sequence[Message], tools: Sequence[Any]) -> list[Message]:
    inlined: list[Message] = []
    for is_result, group in groupby(messages, lambda message: message["role"] == "tool"):
        run = list(group)
        inlined += [_as_user_message(run)] if is_result else map(_with_calls_as_text, run)
    if not tools:
        return inlined
    system = inlined.pop(0)["content"] if inlined[0]["role"] == "system" else [_text(DEFAULT_SYSTEM)]
    listing = "\n".join(json.dumps(tool, ensure_ascii=False) for tool in tools)
    return [{"role": "system", "content": [*system, _text(BEFORE_TOOLS + listing + AFTER_TOOLS)]}, *inlined]


def _with_calls_as_text(message: Message) -> Message:
    content = list(message["content"])
    separator = "\n" if any(part != _text("") for part in content) else ""
    for call in message.get("tool_calls", ()):
        name = call["function"]["name"]
        arguments = call["function"]["arguments"]
        if not isinstance(arguments, str):
            arguments = json.dumps(arguments, ensure_ascii=False)
        content.append(_text(f"{separator}{CALL_START}\n{call_head(name)}{arguments}}}\n{CALL_END}"))
        separator = "\n"
    return {"role": message["role"], "content": content}


def _as_user_message(results: list[Message]) -> Message:
    content: list[Any] = []
    for result in results:
        separator = "\n" if content else ""
        content += [_text(f"{separator}<tool_response>\n"), *result["content"], _text("\n</tool_response>")]
    return {"role": "user", "content": content}


def _text(text: str) -> dict[str, str]:
    return {"type": "text", "text": text}
