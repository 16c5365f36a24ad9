"""Holds a reply to a JSON Schema, or its tool calls to theirs, through llguidance."""

import json
from functools import lru_cache
from typing import Any

import numpy as np

from monet_ov.arrays import Floats
from monet_ov.engine.thinking import OpenThought
from monet_ov.engine.tool_grammar import JSON_LAYOUT, tool_grammar
from monet_ov.errors import MonetError, needs_install, notice, reported_as
from monet_ov.manifest import Manifest
from monet_ov.options import Options
from monet_ov.tools import MAX_JSON_BYTES

with needs_install("A JSON schema or a tool", "schema"):
    from llguidance import LLMatcher, LLTokenizer


@lru_cache(maxsize=1)
def _vocabulary(tokenizer: Any, size: int, stop: int) -> LLTokenizer:
    return LLTokenizer(tokenizer.to_str(), n_vocab=size, eos_token=stop)


class SchemaGuide:
    def __init__(self, options: Options, tokenizer: Any, manifest: Manifest) -> None:
        self._stop = list(manifest.tokens.stop)
        self._thought: OpenThought | None = None
        vocabulary = _vocabulary(tokenizer, max(manifest.vocab_size, tokenizer.get_vocab_size()), self._stop[0])
        if options.has_tools:
            added = tokenizer.get_added_tokens_decoder().items()
            control = {token.content: index for index, token in added if vocabulary.is_special_token(index)}
            grammar = tool_grammar(options, control, self._stop)
        else:
            with reported_as("The JSON schema is invalid", TypeError, ValueError, RecursionError):
                schema = json.dumps(dict(options.json_schema or {}))
                if len(schema) > MAX_JSON_BYTES:
                    raise ValueError(f"it is larger than the limit of {MAX_JSON_BYTES // 10**6} MB")
                grammar = LLMatcher.grammar_from_json_schema(schema, defaults=JSON_LAYOUT)
        self._matcher = LLMatcher(vocabulary, grammar, log_level=0)
        self._check()
        for warning in self._matcher.get_grammar_warnings():
            notice(f"Part of a schema is not enforced: {warning:.200}")

    def start_after(self, thought: OpenThought) -> None:
        self._thought = thought

    def restrict(self, logits: Floats, also: int | None) -> Floats:
        """Rule out each token that the schema forbids next, other than `also`."""
        if self._thought and self._thought.is_open:
            return self.forbid_stop(logits)
        allowed = np.frombuffer(self._matcher.compute_logit_bias(), np.uint8)[: len(logits)] > 0
        self._check()
        allowed[self._stop] = allowed[self._stop[0]]
        for token in (also, self._thought.optional_token if self._thought else None):
            if token is not None:
                allowed[token] = True
        return np.where(allowed, logits, np.float32(-np.inf))

    def forbid_stop(self, logits: Floats) -> Floats:
        restricted = logits.copy()
        restricted[self._stop] = -np.inf
        return restricted

    def accept(self, token: int) -> None:
        if not (self._thought and self._thought.takes(token)):
            self._matcher.consume_token(token)

    def _check(self) -> None:
        if self._matcher.is_error():
            raise MonetError(f"Cannot follow the JSON schema: {self._matcher.get_error().splitlines()[0]}")
