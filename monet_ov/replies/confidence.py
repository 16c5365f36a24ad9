"""How sure the model was of each value in a JSON reply."""

import json
import math
import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import accumulate
from typing import Any

STRING = r'"(?:[^"\\]|\\.)*+"'
# Keys are matched too, so that nothing inside one is taken for a value.
KEY_OR_LEAF = re.compile(rf'(?P<key>{STRING}\s*:)|{STRING}|\[\s*\]|\{{\s*\}}|[^\s,:"\[\]{{}}]+')


def leaf_confidence(tokens: Sequence[tuple[str, float]]) -> dict[str, float]:
    """For each leaf, by JSON pointer, the joint probability of the tokens that spell it.

    Each token is the text that it added to the reply, and its log-probability. The texts must join to valid JSON.
    An empty list or object counts as a leaf.
    """
    texts, logprobs = [""], [0.0]
    for text, logprob in tokens:
        # A token that ends inside a character adds no text. It counts with the one that completes the character.
        texts[-1] += text
        logprobs[-1] += logprob
        if text:
            texts.append("")
            logprobs.append(0.0)
    ends = list(accumulate(map(len, texts)))

    def scored(match: re.Match[str]) -> str:
        if match["key"]:
            return match[0]
        start, end = match.span()
        # A quote's token carries structure, which the schema has settled: the model may have expected a number
        # rather than a string, or a comma rather than the last brace. An empty string has only its quotes to go by.
        if match[0].startswith('"') and match[0] != '""':
            start, end = start + 1, end - 1
        first, last = bisect_right(ends, start), bisect_left(ends, end)
        return str(min(math.exp(sum(logprobs[first : last + 1])), 1.0))

    # The same document, with each leaf replaced by its score.
    return _by_pointer(json.loads(KEY_OR_LEAF.sub(scored, "".join(texts))))


def _by_pointer(document: Any) -> dict[str, float]:
    leaves = {}
    pending = [("", document)]
    while pending:
        pointer, value = pending.pop()
        if isinstance(value, float):
            leaves[pointer] = value
            continue
        children = value.items() if isinstance(value, dict) else enumerate(value)
        pending += reversed([(f"{pointer}/{_escaped(key)}", child) for key, child in children])
    return leaves


def _escaped(key: str | int) -> str:
    return str(key).replace("~", "~0").replace("/", "~1")  # RFC 6901
