"""The `<think>` passage that reasoning models write before their answer. Its tags may be tokens, or spelled out."""

from enum import Enum, auto
from itertools import takewhile
from typing import Any

from monet_ov.inputs.prompt import DecoderInput
from monet_ov.inputs.template import ChatTemplate

OPEN, CLOSE = "<think>", "</think>"
LONGEST_EMPTY_THOUGHT = 24  # tokens, where the tags are spelled out


class Stage(Enum):
    START = auto()  # A thought may yet open.
    THOUGHT = auto()
    GAP = auto()  # the whitespace after it
    ANSWER = auto()


def prompt_ending(prompt: DecoderInput, template: ChatTemplate) -> str:
    """The text after the prompt's last control token or picture, such as "assistant\\n<think>\\n"."""
    latest_first: list[Any] = list(
        takewhile(
            lambda entry: isinstance(entry, int) and entry not in template.framing_tokens, reversed(prompt.entries)
        )
    )
    return str(template.tokenizer.decode(latest_first[::-1], skip_special_tokens=False))


def header_end(prompt: DecoderInput, template: ChatTemplate) -> int:
    """How much of a prompt the next turn's will share: there, even an empty thought is left out."""
    ending: list[Any] = list(
        takewhile(lambda entry: isinstance(entry, int), prompt.entries[:-LONGEST_EMPTY_THOUGHT:-1])
    )
    for count in range(1, len(ending) + 1):
        if template.tokenizer.decode(ending[:count][::-1], skip_special_tokens=False).split() in (
            [OPEN],
            [OPEN, CLOSE],
        ):
            return len(prompt) - count
    return len(prompt) - 1


def opens_thought(ending: str, is_continued: bool) -> bool:
    """A message that is continued may be in the middle of its thought."""
    _, found, after = ending.rpartition(OPEN)
    return bool(found) and (CLOSE not in after if is_continued else not after.strip())


class ThoughtReader:
    """Splits a reply's text as it comes. The thought comes out without its tags and the whitespace around it."""

    def __init__(self, is_open: bool) -> None:
        self.stage = Stage.THOUGHT if is_open else Stage.START
        self.thought = "" if is_open else None
        self._held = ""  # may grow into a tag

    def add(self, text: str) -> str:
        """Return what this adds to the answer."""
        self._held += text
        if self.stage is Stage.START:
            self._look_for_opening()
        if self.stage is Stage.THOUGHT:
            self._take_thought()
        if self.stage is Stage.GAP:
            self._held = self._held.lstrip()
            self.stage = Stage.ANSWER if self._held else Stage.GAP
        return self.flush() if self.stage is Stage.ANSWER else ""

    def flush(self) -> str:
        """The answer's text that was held back. A thought that was cut off counts as far as it got."""
        held, self._held = self._held, ""
        if self.stage is not Stage.THOUGHT:
            return held
        self.thought = f"{self.thought}{held.rstrip()}"
        return ""

    def _look_for_opening(self) -> None:
        start = self._held.lstrip()
        if start.startswith(OPEN):
            self.stage, self.thought, self._held = Stage.THOUGHT, "", start.removeprefix(OPEN)
        elif not OPEN.startswith(start):
            self.stage = Stage.ANSWER

    def _take_thought(self) -> None:
        text, closed, rest = (self._held if self.thought else self._held.lstrip()).partition(CLOSE)
        tag_start = text.rfind("<")
        is_unsure = not closed and tag_start >= 0 and CLOSE.startswith(text[tag_start:])
        sure = (text[:tag_start] if is_unsure else text).rstrip()
        self.thought = f"{self.thought}{sure}"
        self.stage, self._held = (Stage.GAP, rest) if closed else (Stage.THOUGHT, text[len(sure) :])


class OpenThought:
    """Keeps a thought's tokens, and the blank line after it, away from a grammar."""

    def __init__(self, tokenizer: Any, is_open: bool) -> None:
        self._tokenizer = tokenizer
        self._reader = ThoughtReader(is_open)
        blank_line = tokenizer.encode("\n\n", add_special_tokens=False).ids
        self._blank = blank_line[0] if len(blank_line) == 1 else None
        self.is_open = is_open
        self.optional_token: int | None = None  # may come next, before the answer

    def takes(self, token: int) -> bool:
        """Whether the reply's next token belongs to the thought, and not to the answer."""
        was_open, is_blank = self.is_open, token == self.optional_token
        self._reader.add(self._tokenizer.decode([token], skip_special_tokens=False))
        self.is_open = self._reader.stage is Stage.THOUGHT
        self.optional_token = self._blank if was_open and not self.is_open else None
        return was_open or self.is_open or is_blank
