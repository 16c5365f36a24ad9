"""The four graphs of an export, and their inputs and outputs."""

from collections.abc import Callable
from functools import partial
from typing import Any

import openvino.opset13 as ops
import torch
from optimum.exporters.openvino.stateful import fuse_cache_reorder, make_stateful
from torch import Tensor

from monet_ov.exporter import forwards
from monet_ov.exporter.architecture import rope_sections
from monet_ov.exporter.checkpoint import EMBEDDINGS, HEAD, Checkpoint
from monet_ov.exporter.tracing import Input, bind, trace
from monet_ov.manifest import Manifest
from monet_ov.models.qwen2_vl.config import VisionConfig

GraphBuilder = Callable[[Checkpoint, Manifest], Any]


def vision_graph(checkpoint: Checkpoint, manifest: Manifest) -> Any:
    vision = VisionConfig(**manifest.vision)
    tower, head = checkpoint.skeleton.model.visual, vision.head_size
    row = (vision.window_side * vision.merge_size) ** 2  # patches
    inputs = {
        "patches": Input([-3, row, tower.patch_embed.proj.weight[0].numel()]),
        "cos": Input([-3, row, 1, head]),
        "sin": Input([-3, row, 1, head]),
        "window_mask": Input([-3, 1, row, row]),
        "padding_mask": Input([1, 1, 1, -3 * row]),
    }
    return trace(checkpoint.skeleton, partial(forwards.vision, tower), inputs, ["features"], ("model.visual.",))


def embeddings_graph(checkpoint: Checkpoint, _manifest: Manifest, ids: str = "input_ids") -> Any:
    table = checkpoint.skeleton.model.language_model.embed_tokens
    return trace(checkpoint.skeleton, table, {ids: Input([-2, -3], torch.int64)}, ["inputs_embeds"], (EMBEDDINGS,))


def head_graph(checkpoint: Checkpoint, manifest: Manifest) -> Any:
    inputs = {"hidden": Input([1, 1, manifest.hidden_size])}
    return trace(checkpoint.skeleton, checkpoint.skeleton.lm_head, inputs, ["logits"], (HEAD,))


def decoder_graph(checkpoint: Checkpoint, manifest: Manifest, with_head: bool = False) -> Any:
    """Stateful. Without the head its output is hidden states, yet named `logits`: the NPU plugin insists."""
    model = checkpoint.skeleton
    text, config = model.model.language_model, model.config.get_text_config()
    head_size = config.hidden_size // config.num_attention_heads
    sections = rope_sections(checkpoint.architecture, head_size)
    tables = forwards.rotary_tables(checkpoint.architecture.rope_theta, head_size, sections, manifest.context_length)
    slots = [f"{layer}.{kind}" for layer in range(len(text.layers)) for kind in ("key", "value")]
    past, present = [f"past_key_values.{slot}" for slot in slots], [f"present.{slot}" for slot in slots]
    inputs = {
        "inputs_embeds": Input([-2, -3, manifest.hidden_size]),
        "attention_mask": Input([-2, -8], torch.int64),
        "position_ids": Input([3, -2, -3], torch.int64),
        **{f"rotary.{index}": Input(table.shape) for index, table in enumerate(tables)},
        **{name: Input([-2, config.num_key_value_heads, -5, head_size]) for name in past},
    }

    def forward(embeds: Tensor, mask: Tensor, positions: Tensor, *rest: Tensor) -> tuple[Tensor, ...]:
        hidden, *cache = forwards.decoder(text, rest[: len(tables)], embeds, mask, positions, rest[len(tables) :])
        return model.lm_head(hidden) if with_head else hidden, *cache

    weights = ("model.language_model.layers.", "model.language_model.norm.", *[HEAD] * with_head)
    graph = trace(model, forward, inputs, ["logits", *present], weights)
    for index, table in enumerate(tables):
        bind(graph, f"rotary.{index}", ops.constant(table.numpy()).output(0))
    fuse_cache_reorder(graph, [], past, gather_dim=0)
    make_stateful(graph, [], past, present, batch_dim=0)
    return graph


NATIVE_GRAPHS: dict[str, GraphBuilder] = {
    "vision": vision_graph,
    "embeddings": embeddings_graph,
    "decoder": decoder_graph,
    "head": head_graph,
}
