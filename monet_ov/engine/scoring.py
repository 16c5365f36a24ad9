"""Log-probabilities of text that is given, not sampled."""

from collections.abc import Iterator, Sequence

import numpy as np

from monet_ov.arrays import Floats
from monet_ov.engine.engine import Engine
from monet_ov.engine.request import Request
from monet_ov.errors import MonetError, reported_as
from monet_ov.inputs.messages import Turn
from monet_ov.inputs.prompt import MAX_CHARACTERS_PER_TOKEN, DecoderInput
from monet_ov.options import Options
from monet_ov.replies.logprobs import TokenLogprob, token_logprob

ROWS_AT_ONCE = 64  # A row of logits takes 600 kB.


def score(engine: Engine, turns: list[Turn], continuation: str, options: Options) -> list[TokenLogprob]:
    if not isinstance(continuation, str):
        raise MonetError("The continuation to score must be text.")
    with reported_as("The continuation is not valid Unicode", UnicodeError):
        continuation.encode()
    request = engine.request(options)
    inputs = engine.build_input(turns, options)
    room = engine.room(inputs)
    if (
        len(continuation) > room * MAX_CHARACTERS_PER_TOKEN
        or len(tokens := engine.template.encode(continuation)) > room
    ):
        raise MonetError(f"The continuation is longer than the {room} tokens that the prompt leaves. Shorten either.")
    if not tokens:
        return []
    hidden = teacher_forced(engine, inputs, tokens[:-1], request)
    return list(logprobs_of(engine, tokens, hidden, options.logprobs or 0))


def teacher_forced(engine: Engine, inputs: DecoderInput, items: Sequence[int | Floats], request: Request) -> Floats:
    """Append `items` to `inputs`. Return the hidden states before each of them and after the last."""
    with engine.scheduled(inputs, request, wants_logits=False) as compute, request.working():
        if engine.network.gives_every_position:
            for item in items:
                inputs.append(item)
            outputs = compute(len(items) + 1)
        else:
            outputs = compute(1)
            for item in items:
                inputs.append(item)
                outputs += compute(1)
    return np.stack([output.hidden for output in outputs])


def logprobs_of(engine: Engine, tokens: Sequence[int], hidden: Floats, top: int = 0) -> Iterator[TokenLogprob]:
    """Each token's, under the hidden state in its row."""
    for start in range(0, len(tokens), ROWS_AT_ONCE):
        rows = slice(start, start + ROWS_AT_ONCE)
        for token, logits in zip(tokens[rows], engine.network.logits(hidden[rows]), strict=True):
            yield token_logprob(token, logits, top, engine.template.tokenizer)
