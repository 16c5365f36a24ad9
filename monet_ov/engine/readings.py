"""What a request keeps of each step beyond its token: log-probabilities, and the states of chosen layers."""

from dataclasses import replace
from typing import Any

from monet_ov.engine.sequence import Output
from monet_ov.engine.steps import Step
from monet_ov.errors import MonetError
from monet_ov.options import Options
from monet_ov.replies.logprobs import token_logprob
from monet_ov.runtime.network import Network


def layers_to_tap(options: Options, network: Network) -> dict[int, int | None]:
    """For each of `hidden_layers`, the layer whose input it is; None for the decoder's own output."""
    if not options.hidden_layers:
        return {}
    states = [*range(network.layer_count), None]
    try:
        return {number: states[number] for number in options.hidden_layers}
    except IndexError:
        last = network.layer_count
        raise MonetError(f"hidden_layers takes numbers from 0, the embeddings, to {last}, the last layer.") from None


class Readings:
    def __init__(self, options: Options, network: Network, tokenizer: Any) -> None:
        self._top = options.logprobs
        self._tokenizer = tokenizer
        self._layers = layers_to_tap(options, network)
        self.taps = {layer for layer in self._layers.values() if layer is not None}

    def add_to(self, step: Step, output: Output) -> Step:
        states = {
            number: output.hidden if layer is None else output.layers[layer] for number, layer in self._layers.items()
        }
        logprob = None if self._top is None else token_logprob(step.token, output.logits, self._top, self._tokenizer)
        return replace(step, logprob=logprob, layer_states=states)
