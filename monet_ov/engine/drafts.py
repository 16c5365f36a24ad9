"""Prompt-lookup decoding: guess that text seen before goes on as it did, and check the guess in one step."""

from collections import deque
from collections.abc import Callable
from itertools import takewhile
from typing import cast

from monet_ov.arrays import Floats
from monet_ov.engine.sequence import Output
from monet_ov.inputs.prompt import CacheKey, DecoderInput

MATCH = 4  # tokens that must repeat before a guess; shorter matches are mostly chance
FIRST_GUESS, LONGEST_GUESS = 2, 8

Forward = Callable[[int], list[Output]]  # computes the input, and gives the outputs of so many last positions


class PromptLookup:
    """Appends to the input and gives the new position's output, which a right guess has already computed."""

    def __init__(self, forward: Forward, inputs: DecoderInput, limit: int) -> None:
        self._forward = forward
        self._inputs = inputs
        self._limit = limit  # No guess makes the input longer than this.
        self._ahead: deque[tuple[int, Output]] = deque()  # guessed tokens, each with its output
        self._followers: dict[tuple[CacheKey, ...], int] = {}  # a run of entries -> where it last went on
        self._indexed = MATCH
        self._length = FIRST_GUESS

    def advance(self, item: int | Floats) -> Output:
        self._inputs.append(item)
        if self._ahead:
            guess, output = self._ahead.popleft()
            if isinstance(item, int) and item == guess:
                self._length = min(self._length + 1, LONGEST_GUESS)
                return output
            self._ahead.clear()
            self._length = max(self._length // 2, 1)
        guesses = self._guess() if len(self._inputs) < self._limit else []
        for guess in guesses:
            self._inputs.append(guess)
        first, *rest = self._forward(1 + len(guesses))
        self._inputs.drop_last(len(guesses))
        self._ahead.extend(zip(guesses, rest, strict=True))
        return first

    def _guess(self) -> list[int]:
        entries = self._inputs.entries
        for end in range(self._indexed, len(entries)):
            self._followers[tuple(entries[end - MATCH : end])] = end
        self._indexed = max(len(entries), MATCH)
        start = self._followers.get(tuple(entries[-MATCH:]), len(entries))
        following = entries[start : start + min(self._length, self._limit - len(entries))]
        return cast(list[int], list(takewhile(lambda entry: isinstance(entry, int), following)))
