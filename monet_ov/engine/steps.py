"""One reply's step loop, with Monet's latent rule. It knows tokens and hidden states, and no text."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any

from monet_ov.arrays import Floats
from monet_ov.engine.drafts import Drafter
from monet_ov.engine.latents import edited_latent
from monet_ov.engine.request import Request
from monet_ov.engine.sampling import Sampler
from monet_ov.engine.sequence import Output, Sequence
from monet_ov.errors import MonetError
from monet_ov.manifest import SpecialTokens
from monet_ov.options import Options
from monet_ov.replies.confidence import TokenLogprob, token_logprob
from monet_ov.runtime.runtime import Runtime

if TYPE_CHECKING:
    from monet_ov.engine.grammar import SchemaGuide


@dataclass(frozen=True)
class Step:
    hidden: Floats  # what the token was sampled from
    token: int
    latent: Floats | None  # fed in the token's place
    opens_span: bool
    finish_reason: str | None
    logprob: TokenLogprob | None = None
    layer_states: dict[int, Floats] = field(default_factory=dict)  # by the numbers in `hidden_layers`


def generate_steps(
    request: Request,
    sequence: Sequence,
    tokens: SpecialTokens,
    options: Options,
    guide: "SchemaGuide | None",
    drafter: Drafter | None,
) -> Iterator[tuple[Step, Output]]:
    """From a span's start token on, each hidden state is fed back in place of the token sampled from it.

    The span ends with its end token, which is forced after `latent_steps` states.
    """
    inputs = sequence.inputs
    start, end = tokens.latent if tokens.latent and options.latent_steps else (None, -1)
    sample = Sampler(options, (entry for entry in inputs.entries if isinstance(entry, int)))
    [output] = request.forward(sequence)
    ahead: deque[tuple[int, Output]] = deque()  # guessed tokens, each with its output
    span = 0  # latents fed in the open span
    spans = 0
    token: int | None = None

    for count in range(1, options.max_tokens + 1):
        if span and span >= options.latent_steps:
            token = end
        elif count == 1 and options.force_latent and start is not None:
            token = start
        elif guide is None:
            token = sample(output.logits)
        elif span:
            token = sample(guide.forbid_stop(output.logits))
        else:
            # A span opens only as the model's first choice, never as its way around the schema.
            opener = start if output.logits.argmax() == start and token != end else None
            token = sample(guide.restrict(output.logits, also=opener))
            if token != start and token not in tokens.stop:
                guide.accept(token)
        sample.record(token)
        if token in tokens.stop:
            yield Step(output.hidden, token, None, False, "stop"), output
            return
        is_latent = token != end if span else token == start
        span = span + 1 if is_latent else 0
        spans += span == 1
        latent = edited_latent(output.hidden, spans - 1, span - 1, options) if is_latent else None
        is_last = count == options.max_tokens
        yield Step(output.hidden, token, latent, span == 1, "length" if is_last else None), output
        if is_last:
            return
        inputs.append(token if latent is None else latent)
        if ahead and ahead[0][0] == inputs.entries[-1]:
            _, output = ahead.popleft()
        else:
            guesses = drafter.guess(inputs.entries, most=options.max_tokens - count - 1) if drafter else []
            output, *checked = request.forward(sequence, guesses=guesses)
            ahead = deque(zip(guesses, checked, strict=True))


def layers_to_tap(options: Options, runtime: Runtime) -> dict[int, int | None]:
    """For each of `hidden_layers`, the layer whose input it is; None for the decoder's own output."""
    if not options.hidden_layers:
        return {}
    states = [*range(runtime.layer_count), None]
    try:
        return {number: states[number] for number in options.hidden_layers}
    except IndexError:
        last = runtime.layer_count
        raise MonetError(f"hidden_layers takes numbers from 0, the embeddings, to {last}, the last layer.") from None


class Readings:
    def __init__(self, options: Options, runtime: Runtime, tokenizer: Any) -> None:
        self._top = options.logprobs
        self._tokenizer = tokenizer
        self._layers = layers_to_tap(options, runtime)
        self.taps = {layer for layer in self._layers.values() if layer is not None}

    def add_to(self, step: Step, output: Output) -> Step:
        states = {
            number: output.hidden if layer is None else output.layers[layer] for number, layer in self._layers.items()
        }
        logprob = None if self._top is None else token_logprob(step.token, output.logits, self._top, self._tokenizer)
        return replace(step, logprob=logprob, layer_states=states)
