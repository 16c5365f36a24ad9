"""Reads a prompt, or messages in OpenAI's or Qwen's form, as turns of text and media."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from monet_ov.arrays import Floats
from monet_ov.errors import MonetError, reported_as
from monet_ov.inputs.visuals import Visual
from monet_ov.media import find_media

ROLES = {"system": "system", "developer": "system", "user": "user", "assistant": "assistant"}
MEDIA_OPTIONS = ("min_pixels", "max_pixels", "fps")
UNSUPPORTED_KEYS = ("resized_height", "resized_width", "nframes", "total_pixels", "video_start", "video_end")

Prompt = str | Sequence[Mapping[str, Any]]


@dataclass(frozen=True)
class Media:
    kind: str  # "image" or "video"
    source: object
    options: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Verbatim:
    """An earlier reply as the decoder was fed it: token ids and latents."""

    items: tuple[int | Floats, ...]


Part = str | Media | Visual | Verbatim


@dataclass(frozen=True)
class Turn:
    role: str
    parts: tuple[Part, ...]
    tool_calls: tuple[Mapping[str, Any], ...] = ()  # an assistant's, in OpenAI's form
    tool_call_id: str | None = None  # the call that a tool's turn answers


def read_turns(prompt: Prompt, images: object = None, videos: object = None) -> list[Turn]:
    """`images` and `videos` go before the text of the last user turn."""
    messages = [{"role": "user", "content": prompt}] if isinstance(prompt, str) else prompt
    if not isinstance(messages, list | tuple) or not messages:
        raise MonetError("The prompt must be text, or a list of one or more messages.")
    turns = [_read_turn(message, number) for number, message in enumerate(messages, 1)]
    media = [Media(kind, source) for kind, given in [("image", images), ("video", videos)] for source in _listed(given)]
    if media:
        users = [index for index, turn in enumerate(turns) if turn.role == "user"]
        if not users:
            raise MonetError("Images and videos need a user message to go with.")
        turns[users[-1]] = Turn("user", (*media, *turns[users[-1]].parts))
    return turns


def _listed(given: object) -> Sequence[object]:
    if isinstance(given, list | tuple):
        return given
    return [] if given is None else [given]


def _read_turn(message: object, number: int) -> Turn:
    if not isinstance(message, Mapping) or str(message.get("role")) not in ROLES:
        raise MonetError(f"Message {number} must be an object whose role is system, user or assistant.")
    content = message.get("content")
    if message.get("tool_calls") or not isinstance(content, str | list | tuple):
        raise MonetError(f"Message {number} needs a content that is text or a list of parts, and no tool calls.")
    return Turn(ROLES[message["role"]], tuple(_read_part(part, number) for part in _listed(content)))


def _read_part(part: object, number: int) -> Part:
    match part:
        case Mapping() if found := find_media(part):
            return _read_media(*found, part)
        case str(text) | {"text": str(text)}:
            with reported_as(f"Message {number} is not valid Unicode", UnicodeError, fix="Save or send it as UTF-8."):
                text.encode()
            return text
    raise MonetError(f"Message {number} has a part that holds no text, image, image_url or video: {part!r:.100}")


def _read_media(kind: str, source: object, part: Mapping[str, Any]) -> Media:
    if unsupported := [key for key in UNSUPPORTED_KEYS if key in part]:
        raise MonetError(f"{unsupported[0]} is not supported in a message. Use {', '.join(MEDIA_OPTIONS)}.")
    return Media(kind, source, {key: part[key] for key in MEDIA_OPTIONS if key in part})
