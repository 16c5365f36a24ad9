"""Where a message names an image or a video, in OpenAI's, Qwen's and transformers' forms."""

from collections.abc import Callable, Mapping
from typing import Any


def find_media(part: Mapping[str, Any]) -> tuple[str, Any] | None:
    """The part's kind, "image" or "video", and its source."""
    for kind in ("image", "video"):
        for key in (kind, f"{kind}_url", *(("url", "path") if part.get("type") == kind else ())):
            if (source := part.get(key)) is not None:
                return kind, source.get("url") if isinstance(source, Mapping) else source
    return None


def rewrite_media(messages: Any, rewrite: Callable[[Any], Any]) -> Any:
    """Pass the source of each image and video through `rewrite`. What is malformed is left for `generate` to name."""

    def rewritten(part: Any) -> Any:
        if not isinstance(part, dict) or not (found := find_media(part)):
            return part
        kind, source = found
        return part | {kind: rewrite(source)}  # `find_media` reads this key first.

    if not isinstance(messages, list):
        return messages
    return [
        message | {"content": [rewritten(part) for part in message["content"]]}
        if isinstance(message, dict) and isinstance(message.get("content"), list)
        else message
        for message in messages
    ]
