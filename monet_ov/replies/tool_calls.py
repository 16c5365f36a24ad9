"""Takes tool calls out of a reply's text as it comes. The grammar has fixed their form: a line each, between tags."""

import json
import re
import secrets
from dataclasses import dataclass
from typing import Any

from monet_ov.errors import reported_as
from monet_ov.tools import CALL_END, CALL_START, ToolCall

HEAD = re.compile(r'\{"name": "([^"]+)", "arguments": ')


@dataclass(frozen=True)
class ToolCallDelta:
    """More of the reply's call number `index`."""

    index: int
    id: str
    name: str
    arguments: str  # JSON text, new since the call's previous delta


class ToolCallReader:
    def __init__(self, tokenizer: Any, or_json: bool) -> None:
        """With `or_json`, the reply is either calls or JSON, whose strings may hold anything."""
        self._or_json = or_json
        self._in_json = False
        # A tag that is a special token has no text of its own.
        self._tags = {tokenizer.token_to_id(tag): tag for tag in (CALL_START, CALL_END)}
        self._held = ""  # prose that may turn out to lead up to a call, or the unfinished line of one
        self._in_calls = False
        self._id = ""  # of the call that is being written
        self._reported = 0  # characters of its arguments
        self._deltas: list[ToolCallDelta] = []
        self.calls: list[ToolCall] = []

    def add(self, token: int, text: str) -> str:
        """Take a token and its text, and return the prose that can now be shown."""
        text = text or self._tags.get(token, "")
        if self._or_json and text:
            self._or_json = False
            self._in_json = not text.startswith(CALL_START[0])
        if self._in_json:
            return text
        self._held += text
        prose = "" if self._in_calls else self._take_prose()
        if self._in_calls:
            *finished, self._held = self._held.split("\n")
            for line in finished:
                self._read_line(line, is_finished=True)
            self._read_line(self._held, is_finished=False)
        return prose

    def flush(self, is_last: bool) -> str:
        """The prose that was held back: all of it at the reply's end, and whitespace before a latent span."""
        if self._in_calls or not (is_last or self._held.isspace()):
            return ""
        prose, self._held = self._held, ""
        return prose

    def take_deltas(self) -> tuple[ToolCallDelta, ...]:
        deltas, self._deltas = tuple(self._deltas), []
        return deltas

    def _take_prose(self) -> str:
        before, found, after = self._held.partition(CALL_START)
        if found:
            self._held = after
            self._in_calls = True
            return before.rstrip()
        tag_start = before.rfind("<")
        if tag_start >= 0 and CALL_START.startswith(before[tag_start:]):
            before = before[:tag_start]
        prose = before.rstrip()
        self._held = self._held[len(prose) :]
        return prose

    def _read_line(self, line: str, is_finished: bool) -> None:
        if not (head := HEAD.match(line)):
            return
        name = head[1]
        arguments = line[head.end() :].removesuffix("}")  # That brace may be the one that closes the call.
        if not self._id or len(arguments) > self._reported:
            self._id = self._id or f"call_{secrets.token_hex(12)}"
            self._deltas.append(ToolCallDelta(len(self.calls), self._id, name, arguments[self._reported :]))
            self._reported = len(arguments)
        if is_finished:
            with reported_as(f"The model's call to {name} cannot be read", ValueError, RecursionError):
                self.calls.append(ToolCall(self._id, name, json.loads(arguments)))
            self._id = ""
            self._reported = 0
