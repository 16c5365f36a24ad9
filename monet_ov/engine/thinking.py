"""The `<think>` passage that reasoning models write before their answer."""

from collections.abc import Sequence
from itertools import takewhile
from typing import Any

OPEN, CLOSE = "<think>", "</think>"


def find_thought(text: str, tokenizer: Any, began_open: bool) -> str | None:
    """`text` has its control tokens. A passage that was cut off counts as far as it got."""
    if tokenizer.token_to_id(CLOSE) is None or not (began_open or text.lstrip().startswith(OPEN) or CLOSE in text):
        return None
    return text.partition(CLOSE)[0].strip().removeprefix(OPEN).strip()


def opens_thought(entries: Sequence[object], tokenizer: Any) -> bool:
    """Whether a prompt ends in `<think>`, as the templates of Qwen's Thinking checkpoints have it."""
    latest_first: list[Any] = list(takewhile(lambda entry: isinstance(entry, int), reversed(entries[-3:])))
    ending: str = tokenizer.decode(latest_first[::-1], skip_special_tokens=False)
    return tokenizer.token_to_id(CLOSE) is not None and ending.rstrip().endswith(OPEN)


class OpenThought:
    """Follows a reply through a passage that its prompt opened: up to `</think>`, and the blank line after it."""

    def __init__(self, tokenizer: Any) -> None:
        self._close = tokenizer.token_to_id(CLOSE)
        blank_line = tokenizer.encode("\n\n", add_special_tokens=False).ids
        self._blank = blank_line[0] if len(blank_line) == 1 else None
        self.is_open = True
        self.optional_token: int | None = None  # may come next, before the answer

    def takes(self, token: int) -> bool:
        """Whether the reply's next token belongs to the passage, and not to the answer."""
        is_taken = self.is_open or token == self.optional_token
        is_closing = self.is_open and token == self._close
        self.optional_token = self._blank if is_closing else None
        self.is_open = self.is_open and not is_closing
        return is_taken
