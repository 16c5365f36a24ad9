"""The source checkpoint in unpatched transformers, in float32, with one layer in memory at a time."""

from collections.abc import Callable
from typing import Any

import numpy as np
import torch
from torch import nn

from monet_ov.arrays import Floats, Ints
from monet_ov.exporter.checkpoint import EMBEDDINGS, HEAD, Checkpoint

HEAD_ROWS_AT_ONCE = 16384


class Reference:
    def __init__(self, checkpoint: Checkpoint) -> None:
        self._checkpoint, self._model = checkpoint, checkpoint.skeleton.model
        for name, module in checkpoint.skeleton.named_modules():
            if own := dict(module.named_parameters(recurse=False)):
                module.register_forward_pre_hook(self._loader(name, list(own)))
                module.register_forward_hook(lambda module, *_, empty=own: module._parameters.update(empty))

    def _loader(self, owner: str, leaves: list[str]) -> Callable[..., None]:
        def load(module: nn.Module, _inputs: Any) -> None:
            for leaf in leaves:
                module._parameters[leaf] = nn.Parameter(self._checkpoint.tensor(f"{owner}.{leaf}").float(), False)

        return load

    @torch.no_grad()
    def features(self, patches: Floats, grid: tuple[int, int, int]) -> Floats:
        """`grid` counts patches."""
        output = self._model.visual(torch.from_numpy(patches), torch.tensor([grid]))
        return np.asarray(getattr(output, "pooler_output", output))  # transformers 4 returns the tensor bare.

    def embedding(self, token: int) -> Floats:
        return np.asarray(self._checkpoint.tensor(EMBEDDINGS, slice(token, token + 1))[0].float())

    @torch.no_grad()
    def hidden_states(self, embeddings: Floats, positions: Ints) -> Floats:
        output = self._model.language_model(
            inputs_embeds=torch.from_numpy(embeddings)[None],
            position_ids=torch.from_numpy(positions)[:, None],
            use_cache=False,
        )
        return np.asarray(output.last_hidden_state[0])

    def logits(self, hidden: Floats) -> Floats:
        starts = range(0, self._checkpoint.skeleton.lm_head.out_features, HEAD_ROWS_AT_ONCE)
        blocks = (self._checkpoint.tensor(HEAD, slice(start, start + HEAD_ROWS_AT_ONCE)) for start in starts)
        return np.hstack([hidden @ block.float().numpy().T for block in blocks])
