"""The source checkpoint in unpatched transformers, in float32, with one layer in memory at a time."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from torch import nn

from monet_ov.arrays import Floats, Ints
from monet_ov.exporter.checkpoint import Checkpoint


@dataclass(frozen=True)
class Prefill:
    """What the stock model hands to its own decoder."""

    features: Floats  # [image tokens, embedding_size]
    positions: Ints  # [3, length]


class _DecoderReached(Exception):
    pass


class Reference:
    def __init__(self, checkpoint: Checkpoint) -> None:
        self._checkpoint = checkpoint
        self._model = checkpoint.model
        for name, module in checkpoint.skeleton.named_modules():
            # Between calls a weight is one zero, expanded: the stock code reads its device and type.
            own = module.named_parameters(recurse=False)
            if empty := {leaf: nn.Parameter(torch.zeros(()).expand(weight.shape), False) for leaf, weight in own}:
                module._parameters.update(empty)
                module.register_forward_pre_hook(self._loader(name, list(empty)))
                module.register_forward_hook(lambda module, *_, empty=empty: module._parameters.update(empty))

    def _loader(self, owner: str, leaves: list[str]) -> Callable[..., None]:
        def load(module: nn.Module, _inputs: Any) -> None:
            for leaf in leaves:
                module._parameters[leaf] = nn.Parameter(self._checkpoint.tensor(f"{owner}.{leaf}").float(), False)

        return load

    @torch.no_grad()
    def prefill(self, inputs: dict[str, Any], image_token: int) -> Prefill:
        """Run the stock model on a processor's output, up to its decoder."""
        given: dict[str, Any] = {}

        def stop(_module: nn.Module, _arguments: Any, keywords: dict[str, Any]) -> None:
            given.update(keywords)
            raise _DecoderReached

        stock = self._model.skeleton.model
        stock.config.image_token_id = stock.image_token_id = image_token
        if start_token := self._model.architecture.config.get("vision_start_token_id"):
            stock.config.vision_start_token_id = start_token  # transformers 4.57 finds an image by the token before it.
        with self._model.decoder.register_forward_pre_hook(stop, with_kwargs=True), suppress(_DecoderReached):
            stock(**inputs, use_cache=False)
        token_ids = inputs["input_ids"]
        positions = given.get("position_ids")
        if positions is None or not self._model.architecture.family.grid_positions:
            positions = torch.arange(token_ids.shape[1])
        # Some releases put a row of plain text positions before the three axes.
        axes = positions.reshape(-1, token_ids.shape[1])[-3:].expand(3, -1)
        return Prefill(self._model.stock_features(given, token_ids == image_token).numpy(), axes.numpy())

    def embedding(self, token: int) -> Floats:
        row = self._checkpoint.tensor(self._checkpoint.embeddings_name, slice(token, token + 1))
        return np.asarray(row[0].float())

    @torch.no_grad()
    def hidden_states(self, embeddings: Floats, positions: Ints, is_visual: list[bool]) -> Floats:
        inputs = self._model.stock_decoder_inputs(
            torch.from_numpy(embeddings)[None], torch.from_numpy(positions)[:, None], torch.tensor([is_visual])
        )
        # With no mask, transformers 4.57 takes an image's repeated positions for the starts of packed sequences.
        visible = torch.ones(1, len(embeddings), dtype=torch.int64)
        return np.asarray(self._model.decoder(**inputs, attention_mask=visible, use_cache=False).last_hidden_state[0])

    def logits(self, hidden: Floats) -> Floats:
        return np.asarray(self._checkpoint.logits(torch.from_numpy(hidden)))
