"""One reply's step loop. It knows tokens and hidden states, and no text."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any

from monet_ov.arrays import Floats
from monet_ov.engine.drafts import Drafter
from monet_ov.engine.latents import Role, Spans, edited_latent
from monet_ov.engine.request import Request
from monet_ov.engine.sampling import Sampler
from monet_ov.engine.sequence import Output, Sequence
from monet_ov.errors import MonetError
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
    role: Role = Role.TEXT
    logprob: TokenLogprob | None = None
    layer_states: dict[int, Floats] = field(default_factory=dict)  # by the numbers in `hidden_layers`


def generate_steps(
    request: Request,
    sequence: Sequence,
    spans: Spans,
    options: Options,
    guide: "SchemaGuide | None",
    drafter: Drafter | None,
) -> Iterator[tuple[Step, Output]]:
    """Within a latent span, each hidden state is fed back in place of the token sampled from it."""
    inputs = sequence.inputs
    sample = Sampler(options, (entry for entry in inputs.entries if isinstance(entry, int)))
    [output] = request.forward(sequence)
    ahead: deque[tuple[int, Output]] = deque()  # guessed tokens, each with its output

    for count in range(1, options.max_tokens + 1):
        token = spans.forced_token()
        if token is None:
            token = sample(_allowed(output.logits, guide, spans))
        token, role = spans.take(token)
        sample.record(token)
        if role is Role.TEXT and token in spans.stop_tokens:
            yield Step(output.hidden, token, None, False, "stop"), output
            return
        if role is Role.TEXT and guide:
            guide.accept(token)
        latent = edited_latent(output.hidden, spans.span, spans.fed - 1, options) if role is Role.LATENT else None
        is_last = count == options.max_tokens
        opens_span = role is Role.LATENT and spans.fed == 1
        yield Step(output.hidden, token, latent, opens_span, "length" if is_last else None, role), output
        if is_last:
            return
        inputs.append(token if latent is None else latent)
        if ahead and ahead[0][0] == inputs.entries[-1]:
            _, output = ahead.popleft()
        else:
            guesses = drafter.guess(inputs.entries, most=options.max_tokens - count - 1) if drafter else []
            output, *checked = request.forward(sequence, guesses=guesses)
            ahead = deque(zip(guesses, checked, strict=True))


def _allowed(logits: Floats, guide: "SchemaGuide | None", spans: Spans) -> Floats:
    if guide is None:
        return logits
    if spans.is_open:
        return guide.forbid_stop(logits)
    return guide.restrict(logits, also=spans.passes_schema(int(logits.argmax())))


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
