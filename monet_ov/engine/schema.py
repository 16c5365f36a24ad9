"""Holds a reply to a JSON Schema, through llguidance."""

import json
from functools import lru_cache
from typing import Any

import numpy as np

from monet_ov.arrays import Floats
from monet_ov.errors import MonetError, needs_install, reported_as
from monet_ov.manifest import Manifest
from monet_ov.options import Options

with needs_install("A JSON schema", "schema"):
    from llguidance import LLMatcher, LLTokenizer


@lru_cache(maxsize=1)
def _vocabulary(tokenizer: Any, size: int, stop: int) -> LLTokenizer:
    return LLTokenizer(tokenizer.to_str(), n_vocab=size, eos_token=stop)


class SchemaGuide:
    def __init__(self, options: Options, tokenizer: Any, manifest: Manifest) -> None:
        self._stop = list(manifest.tokens.stop)
        vocabulary = _vocabulary(tokenizer, max(manifest.vocab_size, tokenizer.get_vocab_size()), self._stop[0])
        # Free whitespace would let a model pad the reply until it is cut off.
        layout: Any = {"whitespace_flexible": False, "item_separator": ", ", "key_separator": ": "}
        with reported_as("The JSON schema is invalid", TypeError, ValueError, RecursionError):
            grammar = LLMatcher.grammar_from_json_schema(json.dumps(dict(options.json_schema or {})), defaults=layout)
        self._matcher = LLMatcher(vocabulary, grammar, log_level=0)
        self._check()

    def restrict(self, logits: Floats, also: int | None) -> Floats:
        """Rule out each token that the schema forbids next, other than `also`."""
        allowed = np.frombuffer(self._matcher.compute_logit_bias(), np.uint8)[: len(logits)] > 0
        self._check()
        allowed[self._stop] = allowed[self._stop[0]]
        if also is not None:
            allowed[also] = True
        return np.where(allowed, logits, np.float32(-np.inf))

    def forbid_stop(self, logits: Floats) -> Floats:
        restricted = logits.copy()
        restricted[self._stop] = -np.inf
        return restricted

    def accept(self, token: int) -> None:
        self._matcher.consume_token(token)

    def _check(self) -> None:
        if self._matcher.is_error():
            raise MonetError(f"Cannot follow the JSON schema: {self._matcher.get_error().splitlines()[0]}")
