"""Looks into a model: scores text that is given, and explains a reply's latents."""

from collections.abc import Iterator, Sequence
from math import prod

import numpy as np

from monet_ov.arrays import Floats
from monet_ov.engine.engine import Engine
from monet_ov.engine.latents import ablated
from monet_ov.engine.request import Request
from monet_ov.engine.transcript import Trace
from monet_ov.errors import MonetError, reported_as
from monet_ov.inputs.messages import Turn
from monet_ov.inputs.prompt import MAX_CHARACTERS_PER_TOKEN, DecoderInput
from monet_ov.inputs.visuals import Visual
from monet_ov.options import ABLATIONS, Options
from monet_ov.replies.confidence import TokenLogprob, token_logprob
from monet_ov.replies.explanation import Explanation, LatentStep
from monet_ov.replies.reply import Reply

LOGIT_ROWS_AT_ONCE = 64  # A row of logits takes 600 kB.

NEAREST = 5
TOKENS_AT_ONCE = 8192


def score(engine: Engine, turns: list[Turn], continuation: str, options: Options) -> list[TokenLogprob]:
    if not isinstance(continuation, str):
        raise MonetError("The continuation to score must be text.")
    with reported_as("The continuation is not valid Unicode", UnicodeError):
        continuation.encode()
    request = engine.request(progress=options.progress)
    inputs = engine.build_input(turns, options)
    room = engine.room(inputs)
    if (
        len(continuation) > room * MAX_CHARACTERS_PER_TOKEN
        or len(tokens := engine.template.encode_reply(continuation)) > room
    ):
        raise MonetError(f"The continuation is longer than the {room} tokens that the prompt leaves. Shorten either.")
    if not tokens:
        return []
    hidden = teacher_forced(engine, inputs, tokens[:-1], request)
    with request.observing():
        return list(logprobs_of(engine, tokens, hidden, options.logprobs or 0))


def teacher_forced(engine: Engine, inputs: DecoderInput, items: Sequence[int | Floats], request: Request) -> Floats:
    """Append `items` to `inputs`. Return the hidden states before each of them and after the last."""
    with request.scheduled(inputs, wants_logits=False) as sequence, request.observing():
        if engine.runtime.gives_every_position:
            for item in items:
                inputs.append(item)
            outputs = request.forward(sequence, len(items) + 1)
        else:
            outputs = request.forward(sequence)
            for item in items:
                inputs.append(item)
                outputs += request.forward(sequence)
    return np.stack([output.hidden for output in outputs])


def logprobs_of(engine: Engine, tokens: Sequence[int], hidden: Floats, top: int = 0) -> Iterator[TokenLogprob]:
    """Each token's, under the hidden state in its row."""
    for start in range(0, len(tokens), LOGIT_ROWS_AT_ONCE):
        rows = slice(start, start + LOGIT_ROWS_AT_ONCE)
        for token, logits in zip(tokens[rows], engine.runtime.logits(hidden[rows]), strict=True):
            yield token_logprob(token, logits, top, engine.template.tokenizer)


def explain(engine: Engine, reply: Reply, ablation: str | None) -> Explanation:
    if engine.manifest.tokens.latent is None:
        raise MonetError("This model has no latent tokens, so there are no latent steps to explain. Use Monet.")
    if ablation not in (*ABLATIONS, None):
        raise MonetError(f"explain takes ablate={', '.join(map(repr, ABLATIONS))} or None.")
    if not isinstance(trace := reply._trace, Trace):
        return Explanation(steps=[], _pictures=[])
    images = [visual for visual in trace.inputs.visuals if visual.kind == "image"]
    if not images:
        raise MonetError("Latent steps are explained against an image, and this reply's prompt had none.")
    latents = _unit(np.concatenate(reply.latents))
    maps = [_similarity(engine, latents, image) for image in images]
    nearest = _nearest_tokens(engine, latents)
    places = [(span, step) for span, states in enumerate(reply.latents) for step in range(len(states))]
    changes = _logprob_changes(engine, trace, places, ablation) if ablation else [None] * len(places)
    steps = [
        LatentStep(
            span=span,
            step=step,
            similarities=[each[index] for each in maps],
            nearest_tokens=nearest[index],
            logprob_change=changes[index],
        )
        for index, (span, step) in enumerate(places)
    ]
    return Explanation(steps=steps, _pictures=[image.picture.upright if image.picture else None for image in images])


def _similarity(engine: Engine, latents: Floats, image: Visual) -> Floats:
    """[latents, rows, columns]"""
    grid = image.layout.grid[1:]
    features = engine.features(image)[: prod(grid), : engine.manifest.hidden_size]
    return (latents @ _unit(features).T).reshape(len(latents), *grid)


def _nearest_tokens(engine: Engine, latents: Floats) -> list[list[str]]:
    tokenizer = engine.template.tokenizer
    ids = list(range(min(engine.manifest.vocab_size, tokenizer.get_vocab_size())))
    blocks = (engine.token_embeddings(ids[start : start + TOKENS_AT_ONCE]) for start in ids[::TOKENS_AT_ONCE])
    closeness = np.hstack([latents @ _unit(block).T for block in blocks])  # [latents, vocabulary]

    def spelling(token: int) -> str:
        text: str = tokenizer.decode([token], skip_special_tokens=False)
        return f"#{token}" if "\ufffd" in text else text  # A part of a character goes by its id.

    return [[spelling(token) for token in np.argsort(-scores)[:NEAREST]] for scores in closeness]


def _logprob_changes(
    engine: Engine, trace: Trace, places: list[tuple[int, int]], ablation: str
) -> Sequence[float | None]:
    """For each latent, how the log-probability of the text after it moves when it alone is ablated."""
    fed = [step.token if step.latent is None else step.latent for step in trace.steps]
    latents = {index: step.latent for index, step in enumerate(trace.steps) if step.latent is not None}
    first = min(latents)

    def logprob(items: list[int | Floats]) -> float:
        """Of the text after the first latent; what comes before the ablated one cancels out."""
        text = [index for index in trace.text_steps if index > first]
        if not text:
            return 0.0
        inputs = trace.inputs.prefix(trace.prompt_tokens + first)
        hidden = teacher_forced(engine, inputs, items[first : text[-1]], engine.request())
        tokens = [trace.steps[index].token for index in text]
        return sum(record.logprob for record in logprobs_of(engine, tokens, hidden[np.subtract(text, first)]))

    intact = logprob(fed)
    return [
        logprob([*fed[:index], ablated(latent, *place, ablation), *fed[index + 1 :]]) - intact
        for (index, latent), place in zip(latents.items(), places, strict=True)
    ]


def _unit(rows: Floats) -> Floats:
    unit: Floats = rows / np.linalg.norm(rows, axis=-1, keepdims=True).clip(1e-12)
    return unit
