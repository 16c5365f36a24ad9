"""How a GLM-OCR checkpoint is exported."""

from functools import partial
from typing import Any

import transformers
from transformers.image_utils import OPENAI_CLIP_MEAN, OPENAI_CLIP_STD

from monet_ov.manifest import Manifest
from monet_ov.models.glm_ocr import tower
from monet_ov.models.glm_ocr.attention import DECODER_ATTENTION
from monet_ov.models.holes import Dynamic, Input
from monet_ov.models.qwen2_vl.config import PatchConfig
from monet_ov.models.qwen2_vl.export import QwenExporter, patch_config
from monet_ov.models.tracing import Traced, trace
from monet_ov.patchers.registry import Patch
from monet_ov.pretrained.config import refuse_unimplemented
from monet_ov.pretrained.reader import Files

# GLM's settings count the pixels of a temporal patch, in which an image stands twice.
RELEASED_PIXELS = (12544, 9633792)


class Exporter(QwenExporter):
    """Exports GLM-OCR checkpoints, whose images are cut into patches as Qwen-VL's are."""

    patches: tuple[Patch, ...] = (tower.ATTENTION, DECODER_ATTENTION)
    tower_stream_scale = 1.0

    def stock_settings(self) -> dict[str, Any]:
        settings = super().stock_settings()
        text = settings.get("text_config") or settings
        rope = text | (text.get("rope_parameters") or {})
        refuse_unimplemented(self.architecture.name, rope, {"partial_rotary_factor": 1})
        return settings

    def unused_prefixes(self) -> tuple[str, ...]:
        """Return the prefixes of the multi-token prediction layers, which are stored after the decoder's own."""
        depth = len(self.decoder_layers)
        count = getattr(self.decoder.config, "num_nextn_predict_layers", 1)
        return tuple(f"{self.decoder_path}.layers.{number}." for number in range(depth, depth + count))

    def mtp_prefixes(self) -> dict[str, str]:
        layer = f"{self.decoder_path}.layers.{len(self.decoder_layers)}."
        return {
            f"{layer}enorm.": "embedding_norm.",
            f"{layer}hnorm.": "hidden_norm.",
            f"{layer}eh_proj.": "projection.",
            f"{layer}shared_head.norm.": "decoder.norm.",
            f"{layer}shared_head.head.": "lm_head.",
            layer: "decoder.layers.0.",
        }

    def vision_config(self, files: Files) -> PatchConfig:
        config = patch_config(files, self.skeleton, RELEASED_PIXELS, OPENAI_CLIP_MEAN, OPENAI_CLIP_STD)
        frames = config.temporal_patch_size
        return config.model_copy(
            update={"min_pixels": config.min_pixels // frames, "max_pixels": config.max_pixels // frames}
        )

    def vision_graph(self, manifest: Manifest) -> Traced:
        visual = self.skeleton.model.visual
        config = PatchConfig(**manifest.vision)
        patches = Dynamic(6 * config.merge_size**2)
        inputs = self.patch_inputs(1, patches, config) | {"padding_mask": Input([1, 1, 1, patches])}
        return trace(self, partial(tower.encode, visual), inputs, "features")

    def stock_image_processor(self, manifest: Manifest) -> Any:
        config = PatchConfig(**manifest.vision)
        frames = config.temporal_patch_size
        return transformers.Glm46VImageProcessorPil(
            size={"shortest_edge": config.min_pixels * frames, "longest_edge": config.max_pixels * frames},
            image_mean=config.mean,
            image_std=config.std,
            **config.model_dump(include={"patch_size", "merge_size", "temporal_patch_size"}),
        )
