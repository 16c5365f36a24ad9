"""Guesses at a reply's next tokens, which one call of the decoder then checks together."""

from itertools import takewhile
from typing import Protocol, cast

from monet_ov.inputs.prompt import CacheKey
from monet_ov.runtime.kv_cache import shared_length

MATCH = 4  # tokens that must repeat before a guess; shorter matches are mostly chance
FIRST_GUESS, LONGEST_GUESS = 2, 8


class Drafter(Protocol):
    def guess(self, entries: list[CacheKey], most: int) -> list[int]:
        """Up to `most` tokens that may follow. `entries` only grows from one call to the next."""


class PromptLookup:
    """Guesses that text seen before goes on as it did."""

    def __init__(self) -> None:
        self._followers: dict[tuple[CacheKey, ...], int] = {}  # a run of entries -> where it last went on
        self._indexed = MATCH
        self._length = FIRST_GUESS
        self._guesses: list[int] = []

    def guess(self, entries: list[CacheKey], most: int) -> list[int]:
        accepted = shared_length(self._guesses, entries[self._indexed :])
        self._length = min(self._length + accepted, LONGEST_GUESS)
        if accepted < len(self._guesses):
            self._length = max(self._length // 2, 1)
        for end in range(self._indexed, len(entries)):
            self._followers[tuple(entries[end - MATCH : end])] = end
        self._indexed = max(len(entries), MATCH)
        start = self._followers.get(tuple(entries[-MATCH:]), len(entries))
        following = entries[start : start + min(self._length, most)]
        self._guesses = cast(list[int], list(takewhile(lambda entry: isinstance(entry, int), following)))
        return self._guesses
