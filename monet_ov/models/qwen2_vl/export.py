"""How a Qwen2-VL or Qwen2.5-VL checkpoint is exported."""

from collections.abc import Callable
from functools import partial
from typing import Any

import transformers
from torch import Tensor
from transformers.image_utils import OPENAI_CLIP_MEAN, OPENAI_CLIP_STD

from monet_ov.errors import MonetError
from monet_ov.manifest import Manifest
from monet_ov.models.model_exporter import FolderLayout, ModelExporter
from monet_ov.models.qwen2_vl import tower
from monet_ov.models.qwen2_vl.config import PatchConfig, VisionConfig, image_processor_settings
from monet_ov.models.qwen2_vl.optimum_layout import folder_layout
from monet_ov.models.tracing import Dynamic, Input, trace
from monet_ov.patchers.registry import PATCHES
from monet_ov.pretrained.config import Architecture, pil_image_processor, read_image_settings, refuse_unimplemented
from monet_ov.pretrained.reader import Files

RELEASED_PIXELS = (3136, 12845056)
CLASS_DEFAULT_PIXELS = (3136, 1003520)
BICUBIC = 3


class Exporter(ModelExporter):
    patches = PATCHES

    def stock_settings(self) -> dict[str, Any]:
        architecture = self.architecture
        refuse_unimplemented(architecture.name, architecture.rope, {"mrope_interleaved": False})
        text = architecture.text | {"bos_token_id": None, "eos_token_id": None}
        text.pop("head_dim", None)  # The stock attention ignores it, and its rotary embedding does not.
        shape = transformers.AutoConfig.for_model(architecture.family.stock_type, **text).get_text_config()
        sections = self._rope_sections(shape.hidden_size // shape.num_attention_heads)
        return text | {
            "vision_config": dict(architecture.vision),
            "rope_theta": architecture.rope_theta or 1e6,
            "rope_scaling": {"type": "mrope", "mrope_section": sections},
        }

    def frequency_axes(self) -> list[int]:
        return [axis for axis, count in enumerate(self._rope_sections(self.head_size)) for _ in range(count)]

    def vision_config(self, files: Files) -> VisionConfig:
        stock = self.skeleton.config.vision_config
        patching = patch_config(files, self.skeleton, RELEASED_PIXELS, OPENAI_CLIP_MEAN, OPENAI_CLIP_STD)
        window_pixels = getattr(stock, "window_size", None)
        return VisionConfig(
            **patching.model_dump(),
            window_size=window_pixels and window_pixels // patching.token_side,
            tokens_per_second=getattr(stock, "tokens_per_second", None) if window_pixels else None,
        )

    def tower_forward(self) -> Callable[..., Tensor]:
        return partial(tower.encode, self.skeleton.model.visual)

    def vision_graph(self, manifest: Manifest) -> Any:
        visual = self.skeleton.model.visual
        config = VisionConfig(**manifest.vision)
        rows = Dynamic(3)
        patches = (config.window_side * config.merge_size) ** 2  # in a row
        inputs = {
            "patches": Input([rows, patches, visual.patch_embed.proj.weight[0].numel()]),
            "cos": Input([rows, patches, 1, config.head_size]),
            "sin": Input([rows, patches, 1, config.head_size]),
            "window_mask": Input([rows, 1, patches, patches]),
            "padding_mask": Input([1, 1, 1, Dynamic(rows.example * patches)]),
        }
        return trace(self, self.tower_forward(), inputs, ["features"], ["model.visual."])

    def stock_image_processor(self, manifest: Manifest) -> Any:
        return pil_image_processor("Qwen2VLImageProcessor", image_processor_settings(PatchConfig(**manifest.vision)))

    def optimum_layout(self, manifest: Manifest) -> FolderLayout:
        return folder_layout(manifest)

    def _rope_sections(self, head_size: int) -> list[int]:
        if not self.architecture.family.grid_positions:
            return [head_size // 2 - 2, 1, 1]  # Any split will do where the three axes are equal.
        return rope_sections(self.architecture, head_size, usual=[16, 24, 24])


def rope_sections(architecture: Architecture, head_size: int, usual: list[int]) -> list[int]:
    """How many frequencies follow time, row and column."""
    sections: list[int] = architecture.rope.get("mrope_section") or usual
    if len(sections) != 3 or sum(sections) * 2 != head_size:
        raise MonetError(
            f"mrope_section in config.json is {sections}; it needs three parts that sum to {head_size // 2}."
        )
    return sections


def patch_config(files: Files, skeleton: Any, released_pixels: tuple[int, int], mean: Any, std: Any) -> PatchConfig:
    """The last three arguments stand in for image settings that are missing."""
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
