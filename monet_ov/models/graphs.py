"""The four graphs of an export, and their inputs and outputs. The tower's is its architecture's own."""

from collections.abc import Sequence
from typing import Any

import openvino.opset13 as ops
import torch
from optimum.exporters.openvino.stateful import fuse_cache_reorder, make_stateful
from torch import Tensor
from torch.nn import functional

from monet_ov.manifest import MASKED, Manifest
from monet_ov.models.model_exporter import HEAD, FolderLayout, LayerState, ModelExporter
from monet_ov.models.tracing import Dynamic, Input, bind, trace

BATCH, NEW, PAST = Dynamic(2), Dynamic(3), Dynamic(5)


def vision_graph(model: ModelExporter, manifest: Manifest) -> Any:
    return model.vision_graph(manifest)


def embeddings_graph(model: ModelExporter, _manifest: Manifest, ids: str = "input_ids") -> Any:
    inputs = {ids: Input([BATCH, NEW], torch.int64)}
    return trace(model, model.decoder.embed_tokens, inputs, ["inputs_embeds"], [f"{model.decoder_path}.embed_tokens."])


def head_graph(model: ModelExporter, manifest: Manifest) -> Any:
    return trace(model, model.skeleton.lm_head, {"hidden": Input([1, 1, manifest.hidden_size])}, ["logits"], [HEAD])


def decoder_graph(model: ModelExporter, manifest: Manifest, with_head: bool = False) -> Any:
    """Stateful. Without the head its output is hidden states, yet named `logits`: the NPU plugin insists."""
    decoder = model.decoder
    tables = rotary_tables(decoder.rotary_emb.inv_freq, model.frequency_axes(), manifest.context_length)
    states = _states(model)
    past, present = [state.past for state in states], [state.present for state in states]
    inputs = {
        "inputs_embeds": Input([BATCH, NEW, manifest.embedding_size]),
        "attention_mask": Input([BATCH, Dynamic(PAST.example + NEW.example)], torch.int64),
        "position_ids": Input([3, BATCH, NEW], torch.int64),
        **{f"rotary.{index}": Input(table.shape) for index, table in enumerate(tables)},
        **{state.past: Input([BATCH, *(size or PAST for size in state.shape)]) for state in states},
    }

    def forward(embeds: Tensor, mask: Tensor, positions: Tensor, *rest: Tensor) -> tuple[Tensor, ...]:
        hidden, *cache = decoder_forward(decoder, rest[: len(tables)], embeds, mask, positions, rest[len(tables) :])
        return model.skeleton.lm_head(hidden) if with_head else hidden, *cache

    weights = [f"{model.decoder_path}.layers.", f"{model.decoder_path}.norm."]
    graph = trace(model, forward, inputs, ["logits", *present], [*weights, HEAD] if with_head else weights)
    for index, table in enumerate(tables):
        bind(graph, f"rotary.{index}", ops.constant(table.numpy()).output(0))
    fuse_cache_reorder(graph, [], past, gather_dim=0)
    make_stateful(graph, [], past, present, batch_dim=0)
    return graph


NATIVE_LAYOUT = FolderLayout(
    {"vision": vision_graph, "embeddings": embeddings_graph, "decoder": decoder_graph, "head": head_graph}
)


def empty_cache(model: ModelExporter) -> list[Tensor]:
    """The `past` of `decoder_forward` for one new sequence."""
    return [torch.zeros(1, *(size or 0 for size in state.shape)) for state in _states(model)]


def _states(model: ModelExporter) -> list[LayerState]:
    return [state for number in range(len(model.decoder.layers)) for state in model.layer_states(number)]


def rotary_tables(frequencies: Tensor, axes: Sequence[int], length: int) -> list[Tensor]:
    """cos and sin, each [length, frequencies], and which axis each frequency follows, one-hot: [3, 1, 1, frequencies].

    Looked up, since a float16 device cannot hold the angles of long positions.
    """
    angles = torch.outer(torch.arange(length).float(), frequencies.float())
    follows = torch.tensor(axes) == torch.arange(3).view(3, 1, 1, 1)
    return [angles.cos(), angles.sin(), follows.float()]


def decoder_forward(
    text: Any,
    tables: Sequence[Tensor],
    embeddings: Tensor,
    attention_mask: Tensor,
    positions: Tensor,
    past: Sequence[Tensor],
) -> tuple[Tensor, ...]:
    """Return the normed hidden states [batch, new, hidden], then each layer's two states.

    Where `embeddings` is a multiple of that width, the further vectors are added after the first layers.
    """
    width = text.config.hidden_size
    hidden, *extra = torch.split(embeddings, width, -1) if embeddings.shape[-1] > width else [embeddings]
    cos_table, sin_table, follows = tables
    cos, sin = _look_up(cos_table, positions, follows), _look_up(sin_table, positions, follows)
    mask = _causal_mask(attention_mask, hidden.shape[1])
    present: list[Tensor] = []
    for layer, *states in zip(text.layers, past[::2], past[1::2], strict=True):
        mixer = getattr(layer, "linear_attn", None) or layer.self_attn
        attended, *states = mixer(layer.input_layernorm(hidden), cos, sin, mask, *states)
        hidden = hidden + attended
        hidden = hidden + layer.mlp(layer.post_attention_layernorm(hidden))
        if extra:
            hidden = hidden + extra.pop(0)
        present += states
    return text.norm(hidden), *present


def _look_up(table: Tensor, positions: Tensor, follows: Tensor) -> Tensor:
    """positions: [3, batch, new] -> [batch, new, 1, head_size]"""
    half = (functional.embedding(positions, table) * follows).sum(0)
    return torch.cat([half, half], -1)[:, :, None]


def _causal_mask(attention_mask: Tensor, new: int) -> Tensor:
    """The new tokens are the last columns: the NPU pads between the past and them."""
    total = attention_mask.shape[1]
    keys = torch.arange(total, device=attention_mask.device)
    queries = torch.arange(total - new, total, device=attention_mask.device)
    visible = (keys <= queries[:, None]) & (attention_mask[:, None, None] != 0)
    return torch.where(visible, 0.0, MASKED)
