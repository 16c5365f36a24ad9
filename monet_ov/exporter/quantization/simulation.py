"""Runs the forwards that are exported, in torch, with one matrix in memory at a time."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.overrides import TorchFunctionMode

from monet_ov.arrays import Floats
from monet_ov.exporter.checkpoint import Checkpoint
from monet_ov.inputs.processor import Processor, TowerInputs
from monet_ov.inputs.prompt import DecoderInput, VisualToken
from monet_ov.manifest import Manifest
from monet_ov.models import graphs
from monet_ov.models.model_exporter import HEAD
from monet_ov.patchers.registry import patched

# Given a matrix's name and its input, returns the input to use.
InputHook = Callable[[str, Tensor], Tensor]


@dataclass(frozen=True)
class States:
    prompt: Tensor  # [length, hidden]
    latents: Tensor  # [steps, hidden]: what each latent step gave


class _WeightsOnDemand(TorchFunctionMode):
    """The patches call `linear` themselves, where a module's hooks would not see it."""

    def __init__(self, checkpoint: Checkpoint, names: dict[int, str], hook: InputHook) -> None:
        super().__init__()
        self._checkpoint = checkpoint
        self._names = names
        self._hook = hook

    def __torch_function__(self, function: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        if function is functional.linear and (name := self._names.get(id(args[1]))):
            args = (self._hook(name, args[0]), self._checkpoint.tensor(name).float(), *args[2:])
        return function(*args, **(kwargs or {}))


class Simulation:
    def __init__(self, checkpoint: Checkpoint, manifest: Manifest, processor: Processor) -> None:
        self._checkpoint = checkpoint
        self._manifest = manifest
        self._processor = processor
        self._model = model = type(checkpoint.model)(checkpoint.architecture)  # Its small weights become real.
        self._matrices: dict[int, str] = {}
        self.widths: dict[str, int] = {}  # of each matrix's input
        for name, weight in list(model.skeleton.named_parameters()):
            owner, _, leaf = name.rpartition(".")
            module = model.skeleton.get_submodule(owner)
            if isinstance(module, nn.Linear) and leaf == "weight":
                self._matrices[id(weight)] = name
                self.widths[name] = module.in_features
            elif name not in (checkpoint.embeddings_name, HEAD):
                module._parameters[leaf] = nn.Parameter(checkpoint.tensor(name).float(), requires_grad=False)

    @torch.no_grad()
    def run(self, prompt: DecoderInput, hook: InputHook, latent_steps: int, like: States | None = None) -> States:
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
            visible = torch.ones(1, fed)
            hidden, *cache[:] = graphs.decoder_forward(
                decoder, tables, embeddings[None], visible, positions[:, None], cache
            )
            return hidden[0]

        with (
            patched(self._model.skeleton, self._model.patches),
            _WeightsOnDemand(self._checkpoint, self._matrices, hook),
        ):
            states = decode(self._embed(prompt), torch.tensor(prompt.positions).T)
            latent_positions = torch.arange(prompt.next_position, length).expand(3, -1)
            if like is not None and latent_steps:
                return States(states, decode(torch.cat([like.prompt[-1:], like.latents[:-1]]), latent_positions))
            latents = states[-1:]
            for step in range(latent_steps):
                latents = torch.cat([latents, decode(latents[-1:], latent_positions[:, step : step + 1])])
            return States(states, latents[1:])

    def _embed(self, prompt: DecoderInput) -> Tensor:
        features = {
            visual.key: np.concatenate(list(self._processor.encode(visual.frames, visual.layout, self._tower)))
            for visual in prompt.visuals
        }
        table = self._checkpoint.embeddings_name
        embeddings = torch.zeros(len(prompt), self._manifest.embedding_size)
        for row, entry in zip(embeddings, prompt.entries, strict=True):
            if isinstance(entry, VisualToken):
                row[:] = torch.from_numpy(features[entry.key][entry.number])
            elif isinstance(entry, int):
                row[: self._manifest.hidden_size] = self._checkpoint.tensor(table, slice(entry, entry + 1))[0]
        return embeddings

    def _tower(self, size: int, static_sizes: Sequence[int], inputs_for: Callable[[int], TowerInputs]) -> Floats:
        inputs = {name: torch.from_numpy(value) for name, value in inputs_for(size).items()}
        return np.asarray(self._model.tower_forward()(**inputs))
