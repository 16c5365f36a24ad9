"""The step loop, with Monet's latent rule. It knows tokens and hidden states, and no text."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np

from monet_ov.arrays import Floats
from monet_ov.engine.context import Context
from monet_ov.engine.encoder import Work
from monet_ov.engine.lookup import Stepper
from monet_ov.engine.sampling import Sampler
from monet_ov.errors import MonetError, reported_as
from monet_ov.inputs.decoder_input import DecoderInput
from monet_ov.manifest import Manifest
from monet_ov.options import Options
from monet_ov.replies.logprobs import TokenLogprob, token_logprob

if TYPE_CHECKING:
    from monet_ov.engine.schema import SchemaGuide


@dataclass(frozen=True)
class Step:
    hidden: Floats  # what the token was sampled from
    token: int
    latent: Floats | None  # fed in the token's place
    opens_span: bool
    finish_reason: str | None
    logprob: TokenLogprob | None = None


def generate_steps(
    context: Context,
    feed: DecoderInput,
    manifest: Manifest,
    options: Options,
    guide: "SchemaGuide | None",
    work: Work,
    tokenizer: Any,
) -> Iterator[Step]:
    """From a span's start token on, each hidden state is fed back in place of the token sampled from it.

    The span ends with its end token, which is forced after `latent_steps` states.
    """
    network, tokens = context.network, manifest.tokens
    start, end = tokens.latent if tokens.latent and options.latent_steps else (None, -1)
    room = min(network.decoder.capacity - len(feed), manifest.context_length - feed.next_position)
    budget = min(options.max_tokens, room)
    sample = Sampler(options, (entry for entry in feed.entries if isinstance(entry, int)))
    guessing = options.prompt_lookup and options.is_greedy and network.decoder.gives_every_position
    stepper = Stepper(context, feed, work, len(feed) + budget - 1, guessing)
    hidden = context.hidden_states(feed, work)[0]
    work.cached_tokens = context.reused
    span = 0  # latents fed in the open span
    token: int | None = None

    for count in range(1, budget + 1):
        logits = network.logits(hidden)
        if span and span >= options.latent_steps:
            token = end
        elif count == 1 and options.force_latent and start is not None:
            token = start
        elif guide is None:
            token = sample(logits)
        else:
            # A span opens only as the model's first choice, never as its way around the schema.
            opener = start if logits.argmax() == start and token != end else None
            token = sample(guide.forbid_stop(logits) if span else guide.restrict(logits, also=opener))
            if not span and token != start and token not in tokens.stop:
                guide.accept(token)
        sample.record(token)
        logprob = None if options.logprobs is None else token_logprob(token, logits, options.logprobs, tokenizer)
        if token in tokens.stop:
            yield Step(hidden, token, None, False, "stop", logprob)
            return
        span = span + 1 if (token != end if span else token == start) else 0
        latent = _hooked(hidden, options) if span else None
        yield Step(hidden, token, latent, span == 1, "length" if count == budget else None, logprob)
        if count < budget:
            hidden = stepper.advance(token if latent is None else latent)


def _hooked(hidden: Floats, options: Options) -> Floats:
    if options.latent_hook is None:
        return hidden
    returned = options.latent_hook(hidden.copy())
    with reported_as("latent_hook must return an array", TypeError, ValueError):
        latent = np.array(returned, np.float32)
    if latent.shape != hidden.shape or not np.isfinite(latent).all():
        raise MonetError(
            f"latent_hook must return finite values of shape {hidden.shape}; it gave shape {latent.shape}."
        )
    return latent
