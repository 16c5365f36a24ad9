"""How a dense Qwen3.5 checkpoint is exported."""

from typing import Any

import transformers

from monet_ov.errors import MonetError
from monet_ov.models.model_exporter import LayerState
from monet_ov.models.qwen2_vl.export import rope_sections
from monet_ov.models.qwen3_5.operations import CONVERSIONS
from monet_ov.models.qwen3_vl import export as qwen3_vl
from monet_ov.patchers.registry import DELTA_NET, GATED_ATTENTION, VISION_PATCHES
from monet_ov.pretrained.config import refuse_unimplemented

LAYER_TYPES = {"linear_attention", "full_attention"}


class Exporter(qwen3_vl.Exporter):
    patches = (*VISION_PATCHES, GATED_ATTENTION, DELTA_NET)
    conversions = CONVERSIONS

    def stock_settings(self) -> dict[str, Any]:
        architecture = self.architecture
        text = dict(architecture.text)
        if "qwen3_5" not in transformers.CONFIG_MAPPING:
            raise MonetError('transformers is too old for Qwen3.5. Run `pip install "transformers>=5.2"`')
        refuse_unimplemented(architecture.name, text, {"hidden_act": "silu", "attn_output_gate": True})
        if set(text.get("layer_types", LAYER_TYPES)) != LAYER_TYPES:
            raise MonetError(f"its layer_types must be of both {' and '.join(sorted(LAYER_TYPES))}, and no other")
        share = architecture.rope.get("partial_rotary_factor") or text.get("partial_rotary_factor", 0.25)
        rope = {
            "rope_type": "default",
            "rope_theta": architecture.rope_theta or 1e4,
            "partial_rotary_factor": share,
            "mrope_section": self._rope_sections(int(text.get("head_dim", 256) * share)),
            "mrope_interleaved": True,
        }
        return {"text_config": text | {"rope_parameters": rope}, "vision_config": dict(architecture.vision)}

    def layer_states(self, number: int) -> list[LayerState]:
        """A delta net keeps its convolution's last inputs, and a matrix for each head."""
        net = getattr(self.decoder.layers[number], "linear_attn", None)
        if net is None:
            return super().layer_states(number)
        shapes = {
            "conv": (net.conv_dim, net.conv_kernel_size),
            "ssm": (net.num_v_heads, net.head_k_dim, net.head_v_dim),
        }
        # OpenVINO's own transformations know them by these names.
        return [
            LayerState(f"cache_params.past.{kind}.{number}", f"cache_params.present.{kind}.{number}", shape)
            for kind, shape in shapes.items()
        ]

    def extra_embeddings(self) -> int:
        return 0

    def _rope_sections(self, rotary_size: int) -> list[int]:
        return rope_sections(self.architecture, rotary_size, usual=[11, 11, 10])
