"""Prompt-lookup decoding: guess that text seen before goes on as it did, and check the guess in one step."""

from collections import deque
from itertools import takewhile
from typing import cast

from monet_ov.arrays import Floats
from monet_ov.engine.context import Context
from monet_ov.engine.encoder import Work
from monet_ov.inputs.decoder_input import DecoderInput, Entry

MATCH = 4  # tokens that must repeat before a guess; shorter matches are mostly chance
FIRST_GUESS, LONGEST_GUESS = 2, 8


class Stepper:
    """Gives the hidden state after each new entry. Guesses only change when that is computed."""

    def __init__(self, context: Context, feed: DecoderInput, work: Work, limit: int, guessing: bool) -> None:
        self._context, self._feed, self._work, self._limit, self._guessing = (context, feed, work, limit, guessing)
        self._ahead: deque[tuple[int, Floats]] = deque()  # guessed tokens, each with the state after it
        self._followers: dict[tuple[Entry, ...], int] = {}  # a run of entries -> where it last went on
        self._indexed, self._length = MATCH, FIRST_GUESS

    def advance(self, item: int | Floats) -> Floats:
        self._feed.append(item)
        if self._ahead:
            guess, hidden = self._ahead.popleft()
            if isinstance(item, int) and item == guess:
                self._length = min(self._length + 1, LONGEST_GUESS)
                return hidden
            self._ahead.clear()
            self._length = max(self._length // 2, 1)
        guesses = self._guess() if self._guessing else []
        for guess in guesses:
            self._feed.append(guess)
        states = self._context.hidden_states(self._feed, self._work, last=1 + len(guesses))
        self._feed.drop_last(len(guesses))
        self._ahead.extend(zip(guesses, states[1:], strict=True))
        first: Floats = states[0]
        return first

    def _guess(self) -> list[int]:
        entries = self._feed.entries
        for end in range(self._indexed, len(entries)):
            self._followers[tuple(entries[end - MATCH : end])] = end
        self._indexed = max(len(entries), MATCH)
        start = self._followers.get(tuple(entries[-MATCH:]), len(entries))
        following = entries[start : start + min(self._length, self._limit - len(entries))]
        return cast(list[int], list(takewhile(lambda entry: isinstance(entry, int), following)))
