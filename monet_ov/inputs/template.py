"""Renders turns through the checkpoint's chat template, so that users' text stays text."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from jinja2 import TemplateError
from jinja2.sandbox import ImmutableSandboxedEnvironment
from tokenizers import Tokenizer

from monet_ov.errors import MonetError, reported_as
from monet_ov.inputs.messages import Media, Part, Turn, Verbatim
from monet_ov.inputs.visuals import Visual
from monet_ov.manifest import CHAT_TEMPLATE, TOKENIZER, SpecialTokens

# The template sees this in place of each text, so only its own control tokens are read as such.
STAND_IN = re.compile("\0(\\d+)\0")


class ChatTemplate:
    def __init__(self, folder: Path, tokens: SpecialTokens) -> None:
        environment = ImmutableSandboxedEnvironment(
            trim_blocks=True, lstrip_blocks=True, extensions=["jinja2.ext.loopcontrols"]
        )
        # The tokenizers library raises plain `Exception`.
        with reported_as(f"Cannot read the tokenizer or the chat template in {folder}", Exception):
            self.tokenizer = Tokenizer.from_file(str(folder / TOKENIZER))
            self._template = environment.from_string((folder / CHAT_TEMPLATE).read_text("utf-8"))
        self.tokenizer.encode_special_tokens = True  # That is, as the characters that spell them.
        added = self.tokenizer.get_added_tokens_decoder().items()
        self._control = {token.content: index for index, token in added if token.special}
        self._splitter = re.compile(f"({'|'.join(map(re.escape, sorted(self._control, key=len, reverse=True)))})")
        self._media_ids = {tokens.image, tokens.video}

    def render(self, turns: Sequence[Turn]) -> list[int | Media | Visual | Verbatim]:
        """Token ids, with each image, video and earlier reply in its place."""
        parts = [part for turn in turns for part in turn.parts]
        numbers = iter(range(len(parts)))
        messages = [_message(turn, numbers) for turn in turns]
        with reported_as("The model's chat template cannot render these messages", TemplateError, TypeError):
            rendered = self._template.render(messages=messages, add_generation_prompt=True)
        media = [part for part in parts if isinstance(part, Media | Visual)]
        pieces = self._splitter.split(rendered)
        if sum(self._control.get(piece, -1) in self._media_ids for piece in pieces) != len(media):
            raise MonetError("The model's chat template has no place for these images or videos.")
        items: list[int | Media | Visual | Verbatim] = []
        for piece in pieces:
            if piece not in self._control:
                items += self._fill(piece, parts)
            else:
                items.append(media.pop(0) if self._control[piece] in self._media_ids else self._control[piece])
        return items

    def encode(self, text: str) -> list[int]:
        return list(self.tokenizer.encode(text, add_special_tokens=False).ids)

    def _fill(self, piece: str, parts: Sequence[Part]) -> Iterator[int | Verbatim]:
        """Tokenize text together with the template's text beside it, as the model saw it in training."""
        text: list[str] = []
        for index, fragment in enumerate(STAND_IN.split(piece)):
            part = parts[int(fragment)] if index % 2 else fragment
            if isinstance(part, Verbatim):
                yield from self.encode("".join(text))
                yield part
                text = []
            elif isinstance(part, str):
                text.append(part)
        yield from self.encode("".join(text))


def _message(turn: Turn, numbers: Iterator[int]) -> dict[str, Any]:
    content = []
    for part, number in zip(turn.parts, numbers, strict=False):
        if isinstance(part, Media | Visual):
            content.append({"type": part.kind, part.kind: ""})
        else:
            content.append({"type": "text", "text": f"\0{number}\0"})
    is_text = all(part["type"] == "text" for part in content)
    return {"role": turn.role, "content": "".join(part["text"] for part in content) if is_text else content}
