"""Runs the forwards that are exported, in torch, with a part of one matrix in memory at a time."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.overrides import TorchFunctionMode

from monet_ov.arrays import Floats
from monet_ov.exporter.checkpoint import Checkpoint
from monet_ov.exporter.quantization.stream import WRITER
from monet_ov.inputs.processor import Processor, TowerInputs
from monet_ov.inputs.prompt import DecoderInput, VisualToken
from monet_ov.manifest import Manifest
from monet_ov.models import graphs
from monet_ov.models.model_exporter import HEAD
from monet_ov.patchers.registry import patched

VALUES_AT_ONCE = 1 << 22  # of a matrix

Features = dict[Any, Floats]  # by the key of each picture or clip


@dataclass(frozen=True)
class States:
    prompt: Tensor  # [length, hidden]
    latents: Tensor  # [steps, hidden]: what each latent step gave


class Weights(TorchFunctionMode):
    """One version of a part's weights. It takes over `linear`, which the patches call past any module's hooks."""

    def __init__(
        self, names: Sequence[str], tensor: Callable[[str, slice], Tensor], on_input: Callable[[str, Tensor], Tensor]
    ) -> None:
        """`on_input` is given a matrix's name and its input, and returns the input to use."""
        super().__init__()
        self.names = names
        self.tensor = tensor
        self.matrices: dict[int, str] = {}  # by the id of the empty weight that stands for each
        self.stream_peak = 0.0
        self._on_input = on_input
        self._written: Tensor | None = None  # the latest output that is bound for the residual stream

    def multiply(self, given: Tensor, name: str, outputs: int) -> Tensor:
        step = VALUES_AT_ONCE // given.shape[-1]
        parts = (self.tensor(name, slice(first, first + step)) for first in range(0, outputs, step))
        return torch.cat([given @ part.float().T for part in parts], -1)

    def __torch_function__(self, function: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        if function is functional.linear and (name := self.matrices.get(id(args[1]))):
            given, weight, *bias = args
            result = self.multiply(self._on_input(name, given), name, len(weight))
            result = result + bias[0] if bias and bias[0] is not None else result
            self._written = result if WRITER.fullmatch(name) else None
            return result
        result = function(*args, **(kwargs or {}))
        if function is Tensor.add and (written := self._written) is not None and args[1] is written:
            self.stream_peak = max(self.stream_peak, float(result.abs().max()), float(written.abs().max()))
        return result


class Simulation:
    def __init__(self, checkpoint: Checkpoint, manifest: Manifest, processor: Processor) -> None:
        self._embeddings_name = checkpoint.embeddings_name
        self._manifest = manifest
        self._processor = processor
        self._model = type(checkpoint.model)(checkpoint.architecture)  # Its small weights become real.

    def features(self, prompt: DecoderInput, weights: Weights) -> Features:
        encode = self._processor.encode
        with self._running(weights):
            return {
                visual.key: np.concatenate(list(encode(visual.frames, visual.layout, self._tower)))
                for visual in prompt.visuals
            }

    def states(
        self, prompt: DecoderInput, features: Features, weights: Weights, latent_steps: int, like: States | None = None
    ) -> States:
        """With `like`, the latent steps are fed that run's latents, so that the two can be compared step by step."""
        decoder = self._model.decoder
        length = prompt.next_position + latent_steps
        tables = graphs.rotary_tables(decoder.rotary_emb.inv_freq, self._model.frequency_axes(), length)
        cache = graphs.empty_cache(self._model)
        fed = 0

        def decode(embeddings: Tensor, positions: Tensor) -> Tensor:
            """[new, embedding_size or hidden] at [3, new] -> [new, hidden]"""
            nonlocal fed
            fed += len(embeddings)
            hidden, *cache[:] = graphs.decoder_forward(
                decoder, tables, embeddings[None], torch.ones(1, fed), positions[:, None], cache
            )
            return hidden[0]

        embeddings = self._embed(prompt, features, weights)
        latent_positions = torch.arange(prompt.next_position, length).expand(3, -1)
        with self._running(weights):
            states = decode(embeddings, torch.tensor(prompt.positions).T)
            if like is not None and latent_steps:
                return States(states, decode(torch.cat([like.prompt[-1:], like.latents[:-1]]), latent_positions))
            latents = states[-1:]
            for step in range(latent_steps):
                latents = torch.cat([latents, decode(latents[-1:], latent_positions[:, step : step + 1])])
            return States(states, latents[1:])

    def log_probs(self, hidden: Tensor, weights: Weights) -> Tensor:
        return weights.multiply(hidden, HEAD, self._manifest.vocab_size).log_softmax(-1)

    @contextmanager
    def _running(self, weights: Weights) -> Iterator[None]:
        for name in weights.names:
            owner, _, leaf = name.rpartition(".")
            module = self._model.skeleton.get_submodule(owner)
            if isinstance(module, nn.Linear) and leaf == "weight":
                weights.matrices[id(module.weight)] = name
            elif name != self._embeddings_name:
                module._parameters[leaf] = nn.Parameter(weights.tensor(name, slice(None)).float(), requires_grad=False)
        with torch.no_grad(), patched(self._model.skeleton, self._model.patches), weights:
            yield

    def _embed(self, prompt: DecoderInput, features: Features, weights: Weights) -> Tensor:
        embeddings = torch.zeros(len(prompt), self._manifest.embedding_size)
        for row, entry in zip(embeddings, prompt.entries, strict=True):
            if isinstance(entry, VisualToken):
                row[:] = torch.from_numpy(features[entry.key][entry.number])
            elif isinstance(entry, int):
                row[: self._manifest.hidden_size] = weights.tensor(self._embeddings_name, slice(entry, entry + 1))[0]
        return embeddings

    def _tower(self, size: int, static_sizes: Sequence[int], inputs_for: Callable[[int], TowerInputs]) -> Floats:
        inputs = {name: torch.from_numpy(value) for name, value in inputs_for(size).items()}
        return np.asarray(self._model.tower_forward()(**inputs))
