"""The folder that optimum-intel and OpenVINO GenAI load, made from the same patches."""

import json
from functools import partial
from pathlib import Path
from typing import Any

import openvino as ov
import torch
from torch import Tensor
from transformers import PreTrainedTokenizerFast

from monet_ov.errors import MonetError, notice
from monet_ov.exporter import forwards
from monet_ov.exporter.architecture import rope_sections
from monet_ov.exporter.checkpoint import Checkpoint
from monet_ov.exporter.graphs import GraphBuilder, decoder_graph, embeddings_graph
from monet_ov.exporter.tracing import Input, trace
from monet_ov.families import STOP_TOKEN
from monet_ov.manifest import TOKENIZER, Manifest
from monet_ov.models.qwen2_vl.config import VisionConfig


def graphs(manifest: Manifest) -> dict[str, GraphBuilder]:
    if manifest.model_type != manifest.family.stock_type:
        raise MonetError(
            f"{manifest.family.title} has no optimum layout: optimum-intel and GenAI would give it Qwen's "
            "image tokens and 3D positions, which it was not trained on. Use the native layout."
        )
    if manifest.tokens.latent:
        notice("The optimum layout cannot take latent steps: Monet's latent tokens will act as ordinary ones.")
    return {
        "openvino_vision_embeddings_model": _patches_graph,
        "openvino_vision_embeddings_merger_model": _blocks_graph,
        "openvino_text_embeddings_model": partial(embeddings_graph, ids="input"),
        "openvino_language_model": partial(decoder_graph, with_head=True),
    }


def _patches_graph(checkpoint: Checkpoint, _manifest: Manifest) -> Any:
    tower = checkpoint.skeleton.model.visual
    inputs = {"hidden_states": Input([-8, tower.patch_embed.proj.weight[0].numel()])}
    forward = partial(forwards.embed_patches, tower)
    return trace(checkpoint.skeleton, forward, inputs, ["last_hidden_state"], ("model.visual.patch_embed.",))


def _blocks_graph(checkpoint: Checkpoint, manifest: Manifest) -> Any:
    """A batch of one, with dense masks."""
    tower, per_token = checkpoint.skeleton.model.visual, VisionConfig(**manifest.vision).merge_size ** 2
    length = 6 * per_token
    inputs = {
        "hidden_states": Input([-length, tower.patch_embed.proj.out_channels]),
        "rotary_pos_emb": Input([-length, VisionConfig(**manifest.vision).head_size // 2]),
        "attention_mask": Input([1, -length, -length]),
    }
    if VisionConfig(**manifest.vision).window_size:
        inputs |= {"window_attention_mask": inputs["attention_mask"], "window_index": Input([-6], torch.int64)}

    def forward(hidden: Tensor, angles: Tensor, mask: Tensor, *windows: Tensor) -> Tensor:
        window_mask, order = windows or (mask, None)
        if order is not None:
            hidden, angles = (torch.unflatten(x, 0, (-1, per_token))[order].flatten(0, 1) for x in (hidden, angles))
        angles = torch.cat([angles, angles], -1)[None, :, None]
        hidden, cos, sin = hidden[None] * forwards.RESIDUAL_SCALE, angles.cos(), angles.sin()
        for index, block in enumerate(tower.blocks):
            block_mask = window_mask if forwards.is_windowed(tower, index) else mask
            hidden = block(hidden, cos, sin, block_mask, forwards.RESIDUAL_SCALE)
        features = forwards.merge_patches(tower, hidden)
        return features if order is None else features[order.argsort()]

    weights = ("model.visual.blocks.", "model.visual.merger.")
    return trace(checkpoint.skeleton, forward, inputs, ["last_hidden_state"], weights)


def write_settings(folder: Path, checkpoint: Checkpoint, manifest: Manifest, template: str) -> None:
    """Write the configs, in the flat form that every transformers release reads, and OpenVINO's tokenizers."""
    from openvino_tokenizers import convert_tokenizer  # On import it patches openvino.Core.

    architecture, vision, config = checkpoint.architecture, VisionConfig(**manifest.vision), checkpoint.skeleton.config
    tokenizer = PreTrainedTokenizerFast(
        tokenizer_file=str(folder / TOKENIZER), eos_token=STOP_TOKEN, pad_token=STOP_TOKEN, chat_template=template
    )
    for name, graph in zip(
        ("tokenizer", "detokenizer"), convert_tokenizer(tokenizer, with_detokenizer=True), strict=True
    ):
        ov.save_model(graph, folder / f"openvino_{name}.xml")
    tokenizer.backend_tokenizer.model.save(str(folder))  # vocab.json and merges.txt, for the slow tokenizer
    head_size = manifest.hidden_size // config.get_text_config().num_attention_heads
    name = type(checkpoint.skeleton).__name__
    processor = {"processor_class": name.replace("ForConditionalGeneration", "Processor")}
    image = processor | {
        "min_pixels": vision.min_pixels,
        "max_pixels": vision.max_pixels,
        "image_mean": vision.mean,
        "image_std": vision.std,
        "patch_size": vision.patch_size,
        "merge_size": vision.merge_size,
        "temporal_patch_size": vision.temporal_patch_size,
    }
    contents = {
        "config.json": {
            **architecture.text,
            "model_type": manifest.model_type,
            "architectures": [name],
            "vision_config": config.vision_config.to_dict(),
            "rope_theta": architecture.rope_theta,
            "rope_scaling": {"type": "mrope", "mrope_section": rope_sections(architecture, head_size)},
            "image_token_id": manifest.tokens.image,
            "video_token_id": manifest.tokens.video,
            "vision_start_token_id": tokenizer.convert_tokens_to_ids("<|vision_start|>"),
            "vision_end_token_id": tokenizer.convert_tokens_to_ids("<|vision_end|>"),
            "bos_token_id": None,
            "eos_token_id": tokenizer.eos_token_id,
        },
        "generation_config.json": {
            **manifest.sampling,
            "do_sample": "temperature" in manifest.sampling,
            "eos_token_id": sorted(manifest.tokens.stop, key=lambda stop: stop != tokenizer.eos_token_id),
            "pad_token_id": tokenizer.pad_token_id,
        },
        "preprocessor_config.json": image | {"image_processor_type": "Qwen2VLImageProcessor"},
        "video_preprocessor_config.json": image | {"video_processor_type": "Qwen2VLVideoProcessor"},
        "tokenizer_config.json": {
            **processor,
            "tokenizer_class": "Qwen2TokenizerFast",
            "eos_token": STOP_TOKEN,
            "pad_token": STOP_TOKEN,
            "unk_token": None,
            "chat_template": template,
        },
    }
    for file, content in contents.items():
        (folder / file).write_text(json.dumps(content, indent=1), "utf-8")
