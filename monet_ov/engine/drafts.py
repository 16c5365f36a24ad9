"""Guesses at a reply's next tokens, which one call of the decoder then checks together.

Every source proposes before every call, and is scored on what the model then writes, whether it was drafted or not.
So a source that is wrong never earns a draft, and costs no more than its lookups.
"""

from collections import deque
from collections.abc import Hashable, Sequence
from statistics import median
from typing import NamedTuple, Protocol

from monet_ov.inputs.prompt import CacheKey

LONGEST_DRAFT = 63  # tokens
# The speed-up that a draft must promise. Costs that are only assumed need the wider margin.
MIN_GAIN, MIN_UNTIMED_GAIN = 1.1, 1.3
HOPELESS = 0.01  # the chance of getting that far, below which no longer draft is weighed
PRIOR_WEIGHT = 3.0  # in observations
MEMORY = 0.98  # what is left of a score at its next observation

# What a draft, and each of its guesses, add to a call, as shares of a call without one: granite-docling's, on a CPU.
DRAFT_COST, GUESS_COST = 0.2, 0.19
TIMED_CALLS = 9


class Drafter(Protocol):
    def guess(self, entries: list[CacheKey], most: int) -> list[int]:
        """Up to `most` tokens that may follow. `entries` only grows from one call to the next."""


class Situation(NamedTuple):
    """Guesses of one situation are about equally likely to be right."""

    name: Hashable
    prior: float  # that chance, until the reply has shown it


class Guess(NamedTuple):
    token: int
    situation: Situation
    details: tuple[Hashable, ...] = ()  # ever narrower kinds of guess, whose scores refine the situation's


class Source(Protocol):
    def propose(self, added: Sequence[CacheKey]) -> list[Guess]:
        """What it expects next, now that the reply has grown by `added`."""


class CallCosts:
    """What a call of the decoder takes with one or more guesses, where one with none takes 1."""

    def __init__(self, is_timed: bool = False) -> None:
        """Untimed, it keeps to a CPU's usual costs, so that a request makes the same drafts each time."""
        self.is_timed = is_timed
        self._plain_seconds: deque[float] = deque(maxlen=TIMED_CALLS)
        self._surcharges = deque([1.0] * 3, TIMED_CALLS)  # of the latest drafts, over the usual
        self._surcharge = 1.0
        self._others = 0

    def __call__(self, guesses: int) -> float:
        if not self._others:
            return 1 + self._surcharge * _usual(guesses)
        # Sequences split a call's cost, so among many, a guess costs nearly what a token does.
        own_share = (1 + self._surcharge * _usual(self._others)) / (1 + self._others)
        return 1 + self._surcharge * GUESS_COST * guesses / own_share

    def record(self, guesses: int, seconds: float, others: int) -> None:
        """`others` is the number of further sequences in that call."""
        self._others = others
        if others or not self.is_timed:
            return
        if not guesses:
            self._plain_seconds.append(seconds)
        elif self._plain_seconds:
            self._surcharges.append(max(seconds / median(self._plain_seconds) - 1, 0) / _usual(guesses))
            self._surcharge = median(self._surcharges)


def _usual(guesses: int) -> float:
    return DRAFT_COST + GUESS_COST * guesses


class LookupDrafter:
    """Takes the source, and the length, that promise the most tokens for what the call will cost."""

    def __init__(self, sources: Sequence[Source], prompt_length: int, costs: CallCosts) -> None:
        self._proposals: dict[Source, list[Guess]] = {source: [] for source in sources}
        self._seen = prompt_length
        self._costs = costs
        self._scores: dict[Hashable, tuple[float, float]] = {}  # hits and tries, by situation and by detail

    def guess(self, entries: list[CacheKey], most: int) -> list[int]:
        added, self._seen = entries[self._seen :], len(entries)
        best: list[Guess] = []
        best_gain = MIN_GAIN if self._costs.is_timed else MIN_UNTIMED_GAIN
        for source, proposal in self._proposals.items():
            self._score(proposal, added)
            self._proposals[source] = proposal = source.propose(added)
            chance = expected = 1.0
            for length, guess in enumerate(proposal[: min(most, LONGEST_DRAFT)], 1):
                chance *= self._chance(guess)
                expected += chance
                if (gain := expected / self._costs(length)) > best_gain:
                    best_gain, best = gain, proposal[:length]
                if chance < HOPELESS:
                    break
        return [guess.token for guess in best]

    def _score(self, proposal: list[Guess], added: list[CacheKey]) -> None:
        for guess, entry in zip(proposal, added, strict=False):
            for key in (guess.situation, *guess.details):
                hits, tries = self._scores.get(key, (0, 0))
                self._scores[key] = (hits * MEMORY + (guess.token == entry), tries * MEMORY + 1)
            if guess.token != entry:
                return

    def _chance(self, guess: Guess) -> float:
        chance = guess.situation.prior
        for key in (guess.situation, *guess.details):
            hits, tries = self._scores.get(key, (0, 0))
            chance = (hits + PRIOR_WEIGHT * chance) / (tries + PRIOR_WEIGHT)
        return chance
