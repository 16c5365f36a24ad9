"""How a dense Qwen3-VL checkpoint is exported."""

from collections.abc import Callable
from functools import partial
from typing import Any

import torch
from torch import Tensor

from monet_ov.manifest import Manifest
from monet_ov.models.model_exporter import ModelExporter
from monet_ov.models.qwen2_vl.config import image_processor_settings
from monet_ov.models.qwen2_vl.export import patch_config, rope_sections
from monet_ov.models.qwen3_vl import tower
from monet_ov.models.qwen3_vl.processing import VisionConfig
from monet_ov.models.tracing import Dynamic, Input, trace
from monet_ov.patchers.registry import PATCHES, Patch
from monet_ov.pretrained.config import pil_image_processor
from monet_ov.pretrained.reader import Files

RELEASED_PIXELS = (65536, 16777216)
RELEASED_VIDEO_PIXELS = {"shortest_edge": 4096, "longest_edge": 25165824}
HALVES = (0.5, 0.5, 0.5)


class Exporter(ModelExporter):
    patches: tuple[Patch, ...] = PATCHES

    def stock_settings(self) -> dict[str, Any]:
        architecture = self.architecture
        sections = self._rope_sections(architecture.text.get("head_dim", 128))
        rope = {"rope_type": "default", "mrope_section": sections, "mrope_interleaved": True}
        return {
            "text_config": architecture.text | {"rope_theta": architecture.rope_theta or 5e6, "rope_scaling": rope},
            "vision_config": dict(architecture.vision),
        }

    def extra_embeddings(self) -> int:
        return len(self.skeleton.model.visual.deepstack_visual_indexes)

    def frequency_axes(self) -> list[int]:
        """Time, row and column take turns until the row's and the column's shares are used up."""
        count = len(self.decoder.rotary_emb.inv_freq)
        _, rows, columns = self._rope_sections(2 * count)
        ends = {0: 0, 1: 3 * rows, 2: 3 * columns}
        return [index % 3 if index < ends[index % 3] else 0 for index in range(count)]

    def vision_config(self, files: Files) -> VisionConfig:
        video = files.json("processor_config.json").get("video_processor") or files.json(
            "video_preprocessor_config.json"
        )
        video_pixels = RELEASED_VIDEO_PIXELS | (video.get("size") or {})
        return VisionConfig(
            **patch_config(files, self.skeleton, RELEASED_PIXELS, HALVES, HALVES).model_dump(),
            table_side=self.skeleton.model.visual.num_grid_per_side,
            min_video_pixels=video_pixels["shortest_edge"],
            max_video_pixels=video_pixels["longest_edge"],
        )

    def tower_forward(self) -> Callable[..., Tensor]:
        return partial(tower.encode, self.skeleton.model.visual)

    def vision_graph(self, manifest: Manifest) -> Any:
        visual = self.skeleton.model.visual
        config = VisionConfig(**manifest.vision)
        patches = Dynamic(6 * config.merge_size**2)
        inputs = {
            "patches": Input([1, patches, visual.patch_embed.proj.weight[0].numel()]),
            "cos": Input([1, patches, 1, config.head_size]),
            "sin": Input([1, patches, 1, config.head_size]),
            "table_rows": Input([4, patches], torch.int64),
            "table_weights": Input([4, patches, 1]),
            "padding_mask": Input([1, 1, 1, patches]),
        }
        return trace(self, self.tower_forward(), inputs, ["features"], ["model.visual."])

    def stock_image_processor(self, manifest: Manifest) -> Any:
        return pil_image_processor("Qwen2VLImageProcessor", image_processor_settings(VisionConfig(**manifest.vision)))

    def stock_decoder_inputs(self, embeddings: Tensor, positions: Tensor, is_visual: Tensor) -> dict[str, Any]:
        first, *deepstack = torch.split(embeddings, self.decoder.config.hidden_size, -1)
        return {
            "inputs_embeds": first.contiguous(),
            "position_ids": positions,
            "visual_pos_masks": is_visual,
            "deepstack_visual_embeds": [each[is_visual] for each in deepstack],
        }

    def stock_features(self, decoder_inputs: dict[str, Any], is_visual: Tensor) -> Tensor:
        deepstack = decoder_inputs.get("deepstack_visual_embeds", ())
        return torch.cat([decoder_inputs["inputs_embeds"][is_visual], *deepstack], -1)

    def _rope_sections(self, rotary_size: int) -> list[int]:
        return rope_sections(self.architecture, rotary_size, usual=[24, 20, 20])
