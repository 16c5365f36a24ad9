"""Brings messages in other tools' forms to one form, Qwen's, so that no image or video is dropped or moved."""

import re
import reprlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from monet_ov.errors import MonetError
from monet_ov.message_parts import KINDS, media_part, refuse_unread_media, standard_part

MAX_MESSAGES, MAX_PARTS = 10_000, 20_000
# Where the text of a training set, or of Ollama, wants an image or a video.
TAGS = {"image": re.compile(r"<image>|\[img\]"), "video": re.compile("<video>")}
MESSAGE_KEYS = {"images": "image", "image": "image", "image_url": "image", "videos": "video", "video": "video"}

Message = dict[str, Any]


def rewrite_media(messages: Any, rewrite: Callable[[Any], Any]) -> Any:
    """Pass the source of each image and video through `rewrite`. A prompt that is no list comes back as it is."""
    if not isinstance(messages, list | tuple):
        return messages
    standard = standard_messages(messages)
    for part in _parts(standard):
        for kind in part.keys() & KINDS:
            part[kind] = rewrite(part[kind])
    return standard


def standard_messages(messages: Sequence[object]) -> list[Message]:
    """Copies, whose parts are {"type": "text", "text": ...} or {"type": KIND, KIND: source, **options}."""
    if len(messages) > MAX_MESSAGES:
        raise MonetError(f"There are {len(messages)} messages, and the limit is {MAX_MESSAGES}.")
    keys = ("content", *MESSAGE_KEYS)
    parts = sum(len(listed(each.get(key))) for each in messages if isinstance(each, Mapping) for key in keys)
    if parts > MAX_PARTS:
        raise MonetError(f"The messages have {parts} parts, and the limit is {MAX_PARTS}.")
    return [_standard_message(message, f"Message {number}") for number, message in enumerate(messages, 1)]


def place_media(messages: Sequence[Message], parts: Sequence[Message], host: Message | None) -> None:
    """Put `parts` where the messages have placeholders for their kind, or else at the start of `host`."""
    unplaced: list[Message] = []
    for kind in KINDS:
        given = [part for part in parts if kind in part]
        if not given:
            continue
        places = _placeholders(messages, kind) or _placeholders_from_tags(messages, kind, len(given))
        if not places:
            unplaced += given
        elif len(places) != len(given):
            raise MonetError(_mismatch(kind, len(places), len(given)))
        for place, part in zip(places, given, strict=False):
            place.update(part)
    if unplaced:
        if host is None:
            raise MonetError("Images and videos need a user message to go with: one whose role is user.")
        host["content"] = [*unplaced, *_as_parts(host.get("content"))]


def has_media(prompt: Any) -> bool:
    """`prompt` is text, or standard messages."""
    return not isinstance(prompt, str) and any(part["type"] in KINDS for part in _parts(prompt))


def listed(given: object) -> Sequence[Any]:
    if isinstance(given, list | tuple):
        return given
    return [] if given is None else [given]


def _standard_message(message: object, subject: str) -> Message:
    if not isinstance(message, Mapping):
        raise MonetError(f"{subject} must be an object with a role and a content, not {reprlib.repr(message)}.")
    standard = {key: value for key, value in message.items() if key not in MESSAGE_KEYS}
    refuse_unread_media(standard, subject)
    content = message.get("content")
    if isinstance(content, list | tuple):
        standard["content"] = [standard_part(part, subject) for part in content]
    elif not isinstance(content, str | None):
        raise MonetError(f"{subject} needs a content that is text or a list of parts.")
    attached = [media_part(kind, each) for key, kind in MESSAGE_KEYS.items() for each in listed(message.get(key))]
    place_media([standard], attached, standard)
    return standard


def _parts(messages: Sequence[Message]) -> Iterator[Message]:
    for message in messages:
        if isinstance(message.get("content"), list):
            yield from message["content"]


def _as_parts(content: str | list[Message] | None) -> list[Message]:
    return [{"type": "text", "text": content}] if isinstance(content, str) else content or []


def _placeholders(messages: Sequence[Message], kind: str) -> list[Message]:
    return [part for part in _parts(messages) if part["type"] == kind and kind not in part]


def _placeholders_from_tags(messages: Sequence[Message], kind: str, expected: int) -> list[Message]:
    """Turn each tag in the messages' text into a placeholder. A system prompt may speak of tags."""
    dialogue = [message for message in messages if message.get("role") not in ("system", "developer")]
    texts = [part.get("text", "") for message in dialogue for part in _as_parts(message.get("content"))]
    found = sum(1 for text in texts for _ in TAGS[kind].finditer(text))
    if not found:
        return []
    if found != expected:
        raise MonetError(_mismatch(kind, found, expected))
    for message in dialogue:
        message["content"] = [each for part in _as_parts(message.get("content")) for each in _split(part, kind)]
    return _placeholders(messages, kind)


def _split(part: Message, kind: str) -> Iterator[Message]:
    if "text" not in part:
        yield part
        return
    for index, text in enumerate(TAGS[kind].split(part["text"])):
        if index:
            yield {"type": kind}
        if text:
            yield {"type": "text", "text": text}


def _mismatch(kind: str, places: int, given: int) -> str:
    return f"The messages mark {places} places for {kind}s, as with <{kind}>, and {given} are given. Give one for each."
