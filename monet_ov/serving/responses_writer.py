"""Writes a response of the Responses API, as the events of a stream or as one body."""

import time
import uuid
from itertools import count
from typing import Any

from starlette.exceptions import HTTPException

from monet_ov import Reply
from monet_ov.replies.tool_calls import ToolCallDelta
from monet_ov.serving.generation import Update
from monet_ov.serving.shapes import Json, error_body, event, logprob_entries


class ResponsesWriter:
    """Only the last item of the output is ever in progress."""

    def __init__(self, model: str, settings: Json) -> None:
        self._output: list[Json] = []
        self._numbers = count()
        self._response: Json = {
            "id": f"resp_{uuid.uuid4().hex}",
            "object": "response",
            "created_at": int(time.time()),
            "model": model,
            "status": "in_progress",
            "output": self._output,
            "store": False,
            **dict.fromkeys(["error", "incomplete_details", "usage", "previous_response_id"]),
            **settings,
        }

    def open(self) -> str:
        return "".join(self._event(kind, response=self._response) for kind in ("created", "in_progress"))

    def add(self, update: Update) -> str:
        piece = update.piece
        events = ""
        if piece.text or (piece.reply and not self._output and not piece.tool_calls):
            events += self._add_text(piece.text, logprob_entries(piece))
        for delta in piece.tool_calls:
            events += self._add_arguments(delta)
        if piece.reply:
            is_cut_off = piece.reply.finish_reason == "length"
            status = "incomplete" if is_cut_off else "completed"
            events += self._finish_item(status)
            self._response |= {"status": status, "usage": _usage(piece.reply), **update.extra}
            self._response["incomplete_details"] = {"reason": "max_output_tokens"} if is_cut_off else None
        return events

    def close(self) -> str:
        return self._event(self._response["status"], response=self._response)

    def fail(self, error: HTTPException) -> str:
        code = "server_error" if error.status_code >= 500 else "invalid_prompt"
        self._response |= {
            "status": "failed",
            "error": {"code": code, "message": error_body(error)["error"]["message"]},
        }
        return self._event("failed", response=self._response)

    def whole(self) -> Json:
        return self._response

    def _add_text(self, text: str, logprobs: list[Json]) -> str:
        events = ""
        if not self._output or self._output[-1]["type"] != "message":
            events += self._start_item("msg", type="message", role="assistant", content=[])
            self._output[-1]["content"].append({"type": "output_text", "text": "", "annotations": [], "logprobs": []})
            events += self._item_event("content_part.added", content_index=0, part=self._output[-1]["content"][0])
        [part] = self._output[-1]["content"]
        part["text"] += text
        part["logprobs"] += logprobs
        return events + self._item_event("output_text.delta", content_index=0, delta=text, logprobs=logprobs)

    def _add_arguments(self, delta: ToolCallDelta) -> str:
        events = ""
        if not self._output or self._output[-1].get("call_id") != delta.id:
            events += self._start_item("fc", type="function_call", call_id=delta.id, name=delta.name, arguments="")
        self._output[-1]["arguments"] += delta.arguments
        return events + self._item_event("function_call_arguments.delta", delta=delta.arguments)

    def _start_item(self, id_prefix: str, **fields: Any) -> str:
        events = self._finish_item("completed") if self._output else ""
        self._output.append({"id": f"{id_prefix}_{uuid.uuid4().hex}", "status": "in_progress", **fields})
        return events + self._event("output_item.added", output_index=len(self._output) - 1, item=self._output[-1])

    def _finish_item(self, status: str) -> str:
        item = self._output[-1]
        item["status"] = status
        if item["type"] == "message":
            [part] = item["content"]
            events = self._item_event("output_text.done", content_index=0, text=part["text"], logprobs=part["logprobs"])
            events += self._item_event("content_part.done", content_index=0, part=part)
        else:
            events = self._item_event("function_call_arguments.done", name=item["name"], arguments=item["arguments"])
        return events + self._event("output_item.done", output_index=len(self._output) - 1, item=item)

    def _item_event(self, kind: str, **fields: Any) -> str:
        return self._event(kind, item_id=self._output[-1]["id"], output_index=len(self._output) - 1, **fields)

    def _event(self, kind: str, **fields: Any) -> str:
        body = {"type": f"response.{kind}", "sequence_number": next(self._numbers), **fields}
        return f"event: {body['type']}\n{event(body)}"


def _usage(reply: Reply) -> Json:
    stats = reply.stats
    return {
        "input_tokens": stats.prompt_tokens,
        "input_tokens_details": {"cached_tokens": stats.cached_tokens, "cache_write_tokens": 0},
        "output_tokens": stats.new_tokens,
        "output_tokens_details": {"reasoning_tokens": 0},
        "total_tokens": stats.prompt_tokens + stats.new_tokens,
    }
