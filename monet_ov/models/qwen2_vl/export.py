"""How a Qwen2-VL or Qwen2.5-VL checkpoint is exported."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import torch
import transformers
from torch import Tensor
from transformers.image_utils import OPENAI_CLIP_MEAN, OPENAI_CLIP_STD

from monet_ov.manifest import Manifest
from monet_ov.models.holes import Dynamic, Input
from monet_ov.models.model_exporter import FolderLayout, ModelExporter
from monet_ov.models.pixels import normalise
from monet_ov.models.qwen2_vl import tower
from monet_ov.models.qwen2_vl.config import PatchConfig, VisionConfig, image_processor_settings
from monet_ov.models.qwen2_vl.optimum_layout import folder_layout
from monet_ov.models.qwen2_vl.patches import cut_patches
from monet_ov.models.tracing import Traced, trace
from monet_ov.patchers.registry import QWEN_TOWER, Patch
from monet_ov.pretrained.config import read_image_settings, refuse_unimplemented
from monet_ov.pretrained.reader import Files
from monet_ov.utils.arrays import Pixels

RELEASED_PIXELS = (3136, 12845056)
CLASS_DEFAULT_PIXELS = (3136, 1003520)
BICUBIC = 3


class QwenExporter(ModelExporter):
    """The base of the exporters for every generation of Qwen-VL, which share their patches and image processor."""

    patches: tuple[Patch, ...] = QWEN_TOWER
    tower_stream_scale = tower.RESIDUAL_SCALE

    def patch_inputs(self, rows: int | Dynamic, patches: int | Dynamic, config: PatchConfig) -> dict[str, Input]:
        """Return the vision graph's inputs for `rows` of `patches` each: their pixels, and their rotary embedding."""
        values = self.skeleton.model.visual.patch_embed.proj.weight[0].numel()
        waves = {name: Input([rows, patches, 1, config.head_size]) for name in ("cos", "sin")}
        return {"patches": Input([rows, patches, values]), **waves}

    def stock_image_processor(self, manifest: Manifest) -> Any:
        return transformers.Qwen2VLImageProcessorPil(**image_processor_settings(PatchConfig(**manifest.vision)))

    def stock_tower(self, stock: Any, frames: Sequence[Pixels], manifest: Manifest) -> Tensor:
        config = PatchConfig(**manifest.vision)
        grid = torch.tensor([[1, *(side // config.patch_size for side in frames[0].shape[:2])]])
        features = []
        for start in range(0, len(frames), config.temporal_patch_size):
            patches = cut_patches(frames[start : start + config.temporal_patch_size], config)
            pixels = torch.from_numpy(normalise(patches, config.mean, config.std)).view(int(grid.prod()), -1)
            output = stock.model.visual(pixels, grid)
            features.append(torch.cat([output.pooler_output, *output.get("deepstack_features", ())], -1))
        return torch.cat(features)


class Exporter(QwenExporter):
    """Exports Qwen2-VL and Qwen2.5-VL checkpoints, and OpenCUA as a form of Qwen2.5-VL."""

    def stock_settings(self) -> dict[str, Any]:
        settings = super().stock_settings()
        text = settings.get("text_config") or settings
        rope = text.get("rope_parameters") or text.get("rope_scaling") or {}
        refuse_unimplemented(self.architecture.name, rope, {"mrope_interleaved": False})  # transformers ignores it.
        return _opencua_as_qwen(settings) if self.architecture.model_type == "opencua" else settings

    def vision_config(self, files: Files) -> VisionConfig:
        stock = self.skeleton.config.vision_config
        patching = patch_config(files, self.skeleton, RELEASED_PIXELS, OPENAI_CLIP_MEAN, OPENAI_CLIP_STD)
        window_pixels = getattr(stock, "window_size", None)
        return VisionConfig(
            **patching.model_dump(),
            window_size=window_pixels and window_pixels // patching.token_side,
            tokens_per_second=getattr(stock, "tokens_per_second", None) if window_pixels else None,
        )

    def vision_graph(self, manifest: Manifest) -> Traced:
        visual = self.skeleton.model.visual
        config = VisionConfig(**manifest.vision)
        rows = Dynamic(3)
        patches = (config.window_side * config.merge_size) ** 2  # in a row
        inputs = {
            **self.patch_inputs(rows, patches, config),
            "window_mask": Input([rows, 1, patches, patches]),
            "padding_mask": Input([1, 1, 1, Dynamic(rows.example * patches)]),
        }
        return trace(self, partial(tower.encode, visual), inputs, "features")

    def optimum_layout(self, manifest: Manifest) -> FolderLayout:
        return folder_layout(manifest)


def _opencua_as_qwen(settings: dict[str, Any]) -> dict[str, Any]:
    """Translate the content of OpenCUA's config.json into the config of an equivalent Qwen2.5-VL model."""
    # OpenCUA is Qwen2.5-VL's tower before a plain Qwen2, which is Qwen2.5-VL's decoder with three equal position axes.
    text = transformers.Qwen2Config.from_dict(settings["text_config"]).to_dict()
    del text["model_type"]
    frequencies = text["hidden_size"] // text["num_attention_heads"] // 2
    text["rope_parameters"] |= {"mrope_section": [frequencies - 2, 1, 1]}  # Any split will do.
    return {"text_config": text, "vision_config": settings["vision_config"]}


def patch_config(files: Files, skeleton: Any, released_pixels: tuple[int, int], mean: Any, std: Any) -> PatchConfig:
    """Read a Qwen checkpoint's settings for cutting images into patches.

    `released_pixels`, the official model's (min_pixels, max_pixels), is used if `files` has no image settings at all.
    `mean` and `std` are the defaults for normalisation.
    """
    image = read_image_settings(files, {"resample": BICUBIC})
    size = image.get("size") or {}
    low, high = CLASS_DEFAULT_PIXELS if image else released_pixels
    stock = skeleton.config.vision_config
    return PatchConfig(
        min_pixels=image.get("min_pixels") or size.get("shortest_edge") or size.get("min_pixels") or low,
        max_pixels=image.get("max_pixels") or size.get("longest_edge") or size.get("max_pixels") or high,
        mean=image.get("image_mean", mean),
        std=image.get("image_std", std),
        patch_size=stock.patch_size,
        merge_size=stock.spatial_merge_size,
        temporal_patch_size=stock.temporal_patch_size,
        head_size=skeleton.model.visual.blocks[0].attn.proj.in_features // stock.num_heads,
    )
