"""The four graphs of an export, and their inputs and outputs. The tower's is its architecture's own."""

from typing import Any

import openvino.opset13 as ops
import torch
from optimum.exporters.openvino.stateful import fuse_cache_reorder, make_stateful
from torch import Tensor

from monet_ov.exporter import forwards
from monet_ov.exporter.checkpoint import HEAD
from monet_ov.exporter.model_exporter import FolderLayout, ModelExporter
from monet_ov.exporter.tracing import Dynamic, Input, bind, trace
from monet_ov.manifest import Manifest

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
    tables = forwards.rotary_tables(decoder.rotary_emb.inv_freq, model.frequency_axes(), manifest.context_length)
    slots = [f"{layer}.{kind}" for layer in range(len(decoder.layers)) for kind in ("key", "value")]
    past = [f"past_key_values.{slot}" for slot in slots]
    present = [f"present.{slot}" for slot in slots]
    inputs = {
        "inputs_embeds": Input([BATCH, NEW, manifest.embedding_size]),
        "attention_mask": Input([BATCH, Dynamic(PAST.example + NEW.example)], torch.int64),
        "position_ids": Input([3, BATCH, NEW], torch.int64),
        **{f"rotary.{index}": Input(table.shape) for index, table in enumerate(tables)},
        **{name: Input([BATCH, decoder.config.num_key_value_heads, PAST, model.head_size]) for name in past},
    }

    def forward(embeds: Tensor, mask: Tensor, positions: Tensor, *rest: Tensor) -> tuple[Tensor, ...]:
        hidden, *cache = forwards.decoder(decoder, rest[: len(tables)], embeds, mask, positions, rest[len(tables) :])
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
