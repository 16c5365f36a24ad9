"""Hands messages to a chat template in the forms that it takes. Trial renderings show which those are."""

import json
from collections.abc import Mapping, Sequence
from functools import cached_property
from os.path import commonprefix
from typing import Any

from monet_ov.errors import MonetError, reported_as
from monet_ov.inputs.escaping import mark
from monet_ov.inputs.sandbox import SandboxedTemplate
from monet_ov.inputs.tool_prompt import Message, inline_tools
from monet_ov.tools import CALL_START, call_head


class ChatFormat:
    def __init__(self, source: str, named_tokens: Mapping[str, str]) -> None:
        self._template = SandboxedTemplate(source)
        self._named_tokens = named_tokens

    def render(self, messages: Sequence[Message], tools: Sequence[Any], add_generation_prompt: bool) -> str:
        """Each message's content is a list of parts."""
        if tools or any(message["role"] == "tool" or "tool_calls" in message for message in messages):
            if not self._takes_tools:
                messages, tools = inline_tools(messages, tools), ()
            elif not self._takes_arguments_as_text:
                messages = [_with_parsed_arguments(message) for message in messages]
        if self._takes_strings:
            messages = [_with_text_as_string(message) for message in messages]
        return self._render(messages, tools, add_generation_prompt)

    @cached_property
    def reply_leads(self) -> tuple[str, str]:
        """Where they differ, what stands before an earlier reply, and what stood before it when it was generated.

        SmolVLM's history adds a space, and a Thinking checkpoint's leaves out `<think>`.
        """
        texts = [("user", "Hello."), ("assistant", mark(0)), ("user", "Go on.")]
        messages: list[Message] = [{"role": role, "content": [{"type": "text", "text": text}]} for role, text in texts]
        in_history = self.render(messages, (), add_generation_prompt=True).partition(mark(0))[0]
        in_prompt = self.render(messages[:1], (), add_generation_prompt=True)
        shared = len(commonprefix([in_history, in_prompt]))  # noqa: RUF071 (these are no paths)
        return in_history[shared:], in_prompt[shared:]

    @cached_property
    def _takes_strings(self) -> bool:
        """Some of SmolVLM's templates loop over the content, and so drop a string without a word."""
        return mark(0) in self._try([{"role": "user", "content": mark(0)}], ())

    @cached_property
    def _takes_tools(self) -> bool:
        return self._shows_a_call({})

    @cached_property
    def _takes_arguments_as_text(self) -> bool:
        """OpenAI's clients send arguments as JSON text, which Qwen2.5's template would encode again."""
        return self._shows_a_call("{}")

    def _shows_a_call(self, arguments: object) -> bool:
        tool = {"type": "function", "function": {"name": "look", "description": mark(0), "parameters": {}}}
        call = {"id": "1", "type": "function", "function": {"name": "look", "arguments": arguments}}
        messages: list[Message] = [
            {"role": "user", "content": [{"type": "text", "text": "Look."}]},
            {"role": "assistant", "content": [], "tool_calls": [call]},
            {"role": "tool", "content": [{"type": "text", "text": mark(1)}], "tool_call_id": "1"},
        ]
        rendered = self._try(list(map(_with_text_as_string, messages)) if self._takes_strings else messages, [tool])
        return all(text in rendered for text in (mark(0), mark(1), CALL_START, call_head("look") + "{}"))

    def _try(self, messages: Sequence[Message], tools: Sequence[Any]) -> str:
        try:
            return self._render(messages, tools, add_generation_prompt=True)
        except MonetError:
            return ""

    def _render(self, messages: Sequence[Message], tools: Sequence[Any], add_generation_prompt: bool) -> str:
        variables = {
            **self._named_tokens,
            "messages": messages,
            "tools": tools or None,
            "documents": None,
            "add_generation_prompt": add_generation_prompt,
        }
        # A template is a program, and may raise anything.
        with reported_as("The model's chat template cannot render these messages", Exception):
            rendered = self._template.render(variables)
            rendered.encode()
        return rendered


def _with_text_as_string(message: Message) -> Message:
    if any(part["type"] != "text" for part in message["content"]):
        return message
    return message | {"content": "".join(part["text"] for part in message["content"])}


def _with_parsed_arguments(message: Message) -> Message:
    calls = []
    for call in message.get("tool_calls", ()):
        function = call["function"]
        if isinstance(function["arguments"], str):
            with reported_as(f"The arguments of a call to {function['name']} are not JSON", ValueError, RecursionError):
                function = function | {"arguments": json.loads(function["arguments"])}
        calls.append(call | {"function": function})
    return message | {"tool_calls": calls} if calls else message
