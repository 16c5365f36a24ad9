"""Carries users' text through a chat template so that it stays text: only the template writes control tokens."""

import re
from collections.abc import Collection
from typing import Any

# Noncharacters, which Unicode keeps for a program's own use.
BREAK, QUOTE, OPEN, CLOSE = "\ufdd0", "\ufdd1", "\ufdd2", "\ufdd3"
MARK = re.compile(f"{OPEN}([0-9]{{1,9}}){CLOSE}")
_RESERVED = re.compile(f"[{BREAK}-{CLOSE}]")
_QUOTED = re.compile(f"{QUOTE}([0-3])")


def mark(number: int) -> str:
    """A label that no escaped text can hold."""
    return f"{OPEN}{number}{CLOSE}"


def unescape(text: str) -> str:
    return _QUOTED.sub(lambda match: chr(ord(BREAK) + int(match[1])), text.replace(BREAK, ""))


class Escaper:
    """Breaks the spelling of each control token, and leaves all else for the template to trim, split or test."""

    def __init__(self, control_tokens: Collection[str]) -> None:
        spellings = "|".join(map(re.escape, sorted(control_tokens, key=len, reverse=True)))
        self.control_token = re.compile(f"({spellings})")
        self._token_start = re.compile(f"(?=(?:{spellings}))(.)", re.DOTALL)
        self._prefixes = {token[:end] for token in control_tokens for end in range(1, len(token))}
        self._longest = max(map(len, control_tokens))

    def text(self, text: str) -> str:
        text = _RESERVED.sub(lambda match: f"{QUOTE}{ord(match[0]) - ord(BREAK)}", text)
        text = self._token_start.sub(rf"\1{BREAK}", text)
        # The next part could finish a token that this one begins.
        end = len(text.rstrip())
        starts = [start for start in range(max(end - self._longest, 0), end) if text[start:end] in self._prefixes]
        for start in reversed(starts):
            text = text[: start + 1] + BREAK + text[start + 1 :]
        return text

    def data(self, value: Any) -> Any:
        """Escape each key and string of a JSON value."""
        match value:
            case str():
                return self.text(value)
            case dict():
                return {self.data(key): self.data(item) for key, item in value.items()}
            case list() | tuple():
                return [self.data(item) for item in value]
        return value
