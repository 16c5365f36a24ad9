"""Picks the next token, by transformers' order: penalty, temperature, top-k, top-p."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from monet_ov.arrays import Floats
from monet_ov.options import Options


class Sampler:
    def __init__(self, options: Options, prompt_ids: Iterable[int]) -> None:
        self._options, self._seen = options, set(prompt_ids)
        self._random = np.random.default_rng(None if options.seed is None else options.seed % 2**64)

    def record(self, token: int) -> None:
        self._seen.add(token)

    def __call__(self, logits: Floats) -> int:
        penalty = self._options.repetition_penalty
        if penalty != 1:
            seen, logits = list(self._seen), logits.copy()
            logits[seen] = np.where(logits[seen] < 0, logits[seen] * penalty, logits[seen] / penalty)
        if self._options.temperature == 0:
            return int(logits.argmax())
        tokens, probs = distribution(logits, self._options)
        return int(self._random.choice(tokens, p=probs))


def distribution(logits: Floats, options: Options) -> tuple[NDArray[np.intp], NDArray[np.float64]]:
    """The tokens that may be drawn, and their probabilities."""
    top_k = options.top_k if 0 < options.top_k < len(logits) else None
    tokens = np.argpartition(-logits, top_k)[:top_k] if top_k else np.arange(len(logits))
    probs = np.exp((logits[tokens].astype(np.float64) - logits.max()) / options.temperature)
    if options.top_p < 1:
        order = np.argsort(-probs)
        kept = order[: np.searchsorted(np.cumsum(probs[order]), options.top_p * probs.sum()) + 1]
        tokens, probs = tokens[kept], probs[kept]
    return tokens, probs / probs.sum()
