"""How a dense Qwen3-VL checkpoint is exported."""

from functools import partial
from typing import Any

import torch
from torch import Tensor

from monet_ov.manifest import Manifest
from monet_ov.models.holes import Dynamic, Input
from monet_ov.models.qwen2_vl.export import QwenExporter, patch_config
from monet_ov.models.qwen3_vl import tower
from monet_ov.models.qwen3_vl.processing import VisionConfig
from monet_ov.models.tracing import Traced, trace
from monet_ov.patchers.registry import QWEN_TOWER, Patch
from monet_ov.pretrained.reader import Files

RELEASED_PIXELS = (65536, 16777216)
RELEASED_VIDEO_PIXELS = {"shortest_edge": 4096, "longest_edge": 25165824}
HALVES = (0.5, 0.5, 0.5)


def _add_deepstack(_decoder: Any, hidden: Tensor, _is_visual: None, features: Tensor) -> Tensor:
    """Replace Qwen3-VL's `_deepstack_process` by a plain sum of the hidden states and the DeepStack image `features`.

    `features` has a row for every token, with zeros for text tokens, so no mask of the image tokens is needed.
    """
    return hidden + features


DEEPSTACK = Patch("language_model", ("_deepstack_process",), _add_deepstack, method="_deepstack_process")


class Exporter(QwenExporter):
    """Exports dense Qwen3-VL checkpoints to OpenVINO, with DeepStack features appended to each token's embedding."""

    patches: tuple[Patch, ...] = (*QWEN_TOWER, DEEPSTACK)

    def extra_embeddings(self) -> int:
        return len(getattr(self.skeleton.model.visual, "deepstack_merger_list", ()))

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

    def vision_graph(self, manifest: Manifest) -> Traced:
        visual = self.skeleton.model.visual
        config = VisionConfig(**manifest.vision)
        patches = Dynamic(6 * config.merge_size**2)
        inputs = {
            **self.patch_inputs(1, patches, config),
            "table_rows": Input([4, patches], torch.int64),
            "table_weights": Input([4, patches, 1]),
            "padding_mask": Input([1, 1, 1, patches]),
        }
        return trace(self, partial(tower.encode, visual), inputs, "features")

    def decoder_inputs(self, embeddings: Tensor, positions: Tensor, is_visual: Tensor | None = None) -> dict[str, Any]:
        if not self.extra_embeddings():
            return super().decoder_inputs(embeddings, positions)
        first, *deepstack = torch.split(embeddings, self.decoder.config.hidden_size, -1)
        return {
            "inputs_embeds": first,
            "position_ids": positions,
            "visual_pos_masks": is_visual,
            "deepstack_visual_embeds": deepstack if is_visual is None else [each[is_visual] for each in deepstack],
        }

    def stock_features(self, decoder_inputs: dict[str, Any], is_visual: Tensor) -> Tensor:
        deepstack = decoder_inputs.get("deepstack_visual_embeds", ())
        return torch.cat([decoder_inputs["inputs_embeds"][is_visual], *deepstack], -1)
