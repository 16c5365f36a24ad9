"""How an Idefics3 or SmolVLM checkpoint is exported."""

from collections.abc import Callable
from functools import partial
from typing import Any

import transformers
from torch import Tensor

from monet_ov.errors import MonetError
from monet_ov.manifest import Manifest
from monet_ov.models.idefics3.processing import LANCZOS, VisionConfig
from monet_ov.models.model_exporter import ModelExporter
from monet_ov.models.tracing import Input, trace
from monet_ov.patchers.registry import DECODER_ATTENTION, TILE_ATTENTION
from monet_ov.pretrained.config import pil_image_processor, read_image_settings, refuse_unimplemented
from monet_ov.pretrained.reader import Files


class Exporter(ModelExporter):
    decoder_path = "model.text_model"
    patches = (TILE_ATTENTION, DECODER_ATTENTION)
    rope_types = ("default", "linear", "llama3")  # They change only the frequencies, which are the stock model's.

    def stock_settings(self) -> dict[str, Any]:
        architecture = self.architecture
        decoder_type = (architecture.config.get("text_config") or {}).get("model_type")
        refuse_unimplemented(architecture.name, {"text_config": decoder_type}, {"text_config": "llama"})
        is_scaled = architecture.rope_type != "default"
        rope = {
            "rope_theta": architecture.rope_theta or 1e4,
            "rope_scaling": dict(architecture.rope) if is_scaled else None,
        }
        return {
            "text_config": architecture.text | rope | {"model_type": "llama"},
            "vision_config": dict(architecture.vision),
            "scale_factor": architecture.config.get("scale_factor", 2),
            "pad_token_id": None,
        }

    def vision_config(self, files: Files) -> VisionConfig:
        image = read_image_settings(files, {"resample": LANCZOS, "do_resize": True})
        stock = self.skeleton.config
        tile_size = stock.vision_config.image_size
        if (stated := image.get("max_image_size", {}).get("longest_edge", tile_size)) != tile_size:
            raise MonetError(
                f"{files.name} sets max_image_size to {stated}, which is unsupported: its tower's tiles have "
                f"{tile_size} pixels a side."
            )
        return VisionConfig(
            tile_size=tile_size,
            tile_tokens=tile_size // stock.vision_config.patch_size // stock.scale_factor,
            longest_edge=image.get("size", {}).get("longest_edge", 4 * tile_size),
            splits=image.get("do_image_splitting", True),
            mean=image.get("image_mean", (0.5, 0.5, 0.5)),
            std=image.get("image_std", (0.5, 0.5, 0.5)),
            **{key: value for key, value in image.get("video_sampling", {}).items() if key in ("fps", "max_frames")},
        )

    def tower_forward(self) -> Callable[..., Tensor]:
        return partial(encode_tile, self.skeleton.model)

    def vision_graph(self, manifest: Manifest) -> Any:
        side = VisionConfig(**manifest.vision).tile_size
        inputs = {"pixels": Input([1, 3, side, side])}
        weights = ["model.vision_model.", "model.connector."]
        return trace(self, self.tower_forward(), inputs, ["features"], weights)

    def check_stock_model(self) -> None:
        if transformers.__version__.startswith("4."):
            raise MonetError(
                f"transformers {transformers.__version__} looks this tower's patch positions up one row off, so it "
                'cannot serve as the reference. Run `pip install "transformers>=5"`; the export can stay as it is.'
            )

    def stock_image_processor(self, manifest: Manifest) -> Any:
        config = VisionConfig(**manifest.vision)
        settings = {
            "size": {"longest_edge": config.longest_edge},
            "max_image_size": {"longest_edge": config.tile_size},
            "do_image_splitting": config.splits,
            "image_mean": config.mean,
            "image_std": config.std,
        }
        return pil_image_processor("Idefics3ImageProcessor", settings)

    def stock_decoder_inputs(self, embeddings: Tensor, positions: Tensor, is_visual: Tensor) -> dict[str, Any]:
        return {"inputs_embeds": embeddings, "position_ids": positions[0]}


def encode_tile(model: Any, pixels: Tensor) -> Tensor:
    """[1, 3, side, side] -> [tokens, hidden]"""
    tower = model.vision_model
    patches = tower.embeddings.patch_embedding(pixels).flatten(2).transpose(1, 2)  # [1, patches, width]
    # The stock model looks positions up by fractional coordinates, which for a whole tile are all rows in order.
    hidden = patches + tower.embeddings.position_embedding.weight
    for layer in tower.encoder.layers:
        hidden = hidden + layer.self_attn(layer.layer_norm1(hidden))
        hidden = hidden + layer.mlp(layer.layer_norm2(hidden))
    features: Tensor = model.connector(tower.post_layernorm(hidden))  # The pixel shuffle, then one matrix.
    return features[0]
